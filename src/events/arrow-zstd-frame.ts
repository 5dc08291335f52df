/** The longest that one sequence may unpack to. */
export const MOST_SEQUENCE_BYTES = 2 ** 15;
/** Half of what zstd allows, since a block of very short sequences is larger than its contents. */
const MOST_BLOCK_BYTES = 2 ** 16;
/** zstd has no way to copy fewer bytes. */
export const LEAST_COPY = 3;

const MAGIC = 0xfd2fb528;
/** The frame states the size of its contents in four bytes, and has no checksum. */
const DESCRIPTOR = 0b1000_0000;
const COMPRESSED_BLOCK = 2;
/** Literals that are left as they are, with their count in 20 bits. */
const RAW_LITERALS = 0b1100;

/** How one of the three numbers of a sequence is coded: a symbol for its range, and extra bits for its place there. */
class Code {
  /** The least number of each symbol. */
  readonly bases: number[] = [];
  /** For each symbol and the state that must follow it: its own state, then the count and value of the bits that lead on. */
  private readonly steps: Int32Array;
  /** The symbol of each number. */
  private readonly symbols = new Uint8Array(MOST_BLOCK_BYTES + 1);

  /** @param shares How many states each symbol has, or -1 for a rare one. */
  constructor(
    readonly stateBits: number,
    shares: readonly number[],
    readonly extraBits: readonly number[],
    least: number,
  ) {
    extraBits.reduce((base, bits) => (this.bases.push(base), base + 2 ** bits), least);
    for (const [symbol, base] of this.bases.entries()) this.symbols.fill(symbol, Math.max(0, base));
    const size = 1 << stateBits;
    const symbols = new Array<number>(size);
    let [top, state] = [size, 0];
    for (const [symbol, share] of shares.entries()) if (share < 0) symbols[--top] = symbol;
    for (const [symbol, share] of shares.entries()) {
      for (let placed = 0; placed < share; placed++) {
        symbols[state] = symbol;
        do state = (state + (size >> 1) + (size >> 3) + 3) % size;
        while (state >= top);
      }
    }
    this.steps = new Int32Array(shares.length * size);
    const ranks = shares.map(Math.abs);
    for (const [own, symbol] of symbols.entries()) {
      const rank = (ranks[symbol] as number)++;
      const bits = stateBits - (31 - Math.clz32(rank));
      for (let value = 0; value < 1 << bits; value++)
        this.steps[symbol * size + (rank << bits) - size + value] = own | (bits << 8) | (value << 16);
    }
  }

  stepOf(symbol: number, next: number): number {
    return this.steps[(symbol << this.stateBits) + next] as number;
  }

  /** Of a number up to `MOST_BLOCK_BYTES`. */
  symbolOf(number: number): number {
    return this.symbols[number] as number;
  }
}

/** So many literals or fewer have a symbol to themselves. */
const MOST_WITHOUT_EXTRA = 15;

const stateOf = (step: number): number => step & 255;
const countOf = (step: number): number => (step >> 8) & 255;
const bitsOf = (step: number): number => step >> 16;

const times = (count: number, value: number): number[] => new Array<number>(count).fill(value);
const from = (first: number, last: number): number[] => times(last - first + 1, first).map((n, at) => n + at);

// The predefined codes of RFC 8878, section 3.1.1.3.2.
const LITERAL_LENGTHS = new Code(
  6,
  [4, 3, ...times(11, 2), 1, 1, 1, ...times(9, 2), 3, 2, ...times(5, 1), ...times(4, -1)],
  [...times(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, ...from(6, 16)],
  0,
);
const COPY_LENGTHS = new Code(
  6,
  [1, 4, 3, ...times(6, 2), ...times(37, 1), ...times(7, -1)],
  [...times(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, ...from(7, 16)],
  LEAST_COPY,
);
/** So many numbers stand for recent distances, which are not used here. */
const RECENT_DISTANCES = 3;
const DISTANCES = new Code(
  5,
  [...times(6, 1), 2, 2, 2, ...times(15, 1), ...times(5, -1)],
  from(0, 28),
  1 - RECENT_DISTANCES,
);

/**
 * Writes a zstd frame for a caller who knows what repeats, and so needs no search for it. Its contents are
 * sequences: some literal bytes, and then a copy of earlier ones.
 */
export class FrameWriter {
  private bytes = new Uint8Array(2 ** 12);
  private view = new DataView(this.bytes.buffer);
  private end = 0;
  /** Bits that are short of a byte, and how many. */
  private spare = 0;
  private spareBits = 0;
  /** Of the open block: where it begins, what it unpacks to so far, and three numbers for each of its sequences. */
  private block = 0;
  private unpacked = 0;
  private readonly sequences: Int32Array;
  private count = 0;
  private literals = 0;

  /**
   * @param size Of the contents, in bytes.
   * @param copies The most that there will be.
   */
  constructor(size: number, copies: number) {
    this.sequences = new Int32Array(3 * Math.min(copies, Math.ceil(MOST_BLOCK_BYTES / LEAST_COPY)));
    const windowBits = Math.max(17, Math.ceil(Math.log2(size)));
    this.addBytes(MAGIC, 4);
    this.addBytes(DESCRIPTOR | ((windowBits - 10) << 11), 2);
    this.addBytes(size, 4);
    this.openBlock();
  }

  /** Comes before each stretch of literals and copies, which must unpack to no more than `MOST_SEQUENCE_BYTES`. */
  expect(bytes: number): void {
    if (this.unpacked + bytes > MOST_BLOCK_BYTES) {
      this.closeBlock(false);
      this.openBlock();
    }
    this.unpacked += bytes;
  }

  /** The lowest `count` bytes of a number, lowest first. */
  literal(number: number, count: number): void {
    this.addBytes(number, count);
    this.literals += count;
  }

  copy(distance: number, length: number): void {
    const { sequences } = this;
    const at = 3 * this.count++;
    sequences[at] = this.literals;
    sequences[at + 1] = length;
    sequences[at + 2] = distance;
    this.literals = 0;
  }

  finish(): Uint8Array {
    this.closeBlock(true);
    return this.bytes.subarray(0, this.end);
  }

  private openBlock(): void {
    this.block = this.end;
    this.addBytes(0, 6);
    this.unpacked = this.count = this.literals = 0;
  }

  private closeBlock(isLast: boolean): void {
    const { block, count } = this;
    this.setBytes(block + 3, RAW_LITERALS | ((this.end - block - 6) << 4), 3);
    if (count < 128) this.addBytes(count, 1);
    else this.addBytes(((count >> 8) + 128) | ((count & 255) << 8), 2);
    if (count > 0) {
      // All three codes are the predefined ones.
      this.addBytes(0, 1);
      this.addSequences();
    }
    this.setBytes(block, Number(isLast) | (COMPRESSED_BLOCK << 1) | ((this.end - block - 3) << 3), 3);
  }

  /** The bits are read from their end, so everything goes in backwards. */
  private addSequences(): void {
    const { sequences } = this;
    let literalState = 0;
    let copyState = 0;
    let distanceState = 0;
    const last = 3 * this.count - 3;
    for (let at = last; at >= 0; at -= 3) {
      const literals = sequences[at] as number;
      const length = sequences[at + 1] as number;
      const distance = sequences[at + 2] as number;
      const literalSymbol = LITERAL_LENGTHS.symbolOf(literals);
      const copySymbol = COPY_LENGTHS.symbolOf(length);
      const distanceSymbol = 31 - Math.clz32(distance + RECENT_DISTANCES);
      const distanceStep = DISTANCES.stepOf(distanceSymbol, distanceState);
      const copyStep = COPY_LENGTHS.stepOf(copySymbol, copyState);
      const literalStep = LITERAL_LENGTHS.stepOf(literalSymbol, literalState);
      distanceState = stateOf(distanceStep);
      copyState = stateOf(copyStep);
      literalState = stateOf(literalStep);
      // The last sequence leads to no other.
      if (at < last) {
        const lengthBits = bitsOf(copyStep) | (bitsOf(literalStep) << countOf(copyStep));
        const count = countOf(distanceStep) + countOf(copyStep) + countOf(literalStep);
        this.addBits(bitsOf(distanceStep) | (lengthBits << countOf(distanceStep)), count);
      }
      if (literals > MOST_WITHOUT_EXTRA) this.addExtra(LITERAL_LENGTHS, literalSymbol, literals);
      this.addExtra(COPY_LENGTHS, copySymbol, length);
      this.addBits(distance + RECENT_DISTANCES - (1 << distanceSymbol), distanceSymbol);
    }
    this.addBits(copyState, COPY_LENGTHS.stateBits);
    this.addBits(distanceState, DISTANCES.stateBits);
    this.addBits(literalState, LITERAL_LENGTHS.stateBits);
    this.addBits(1, 8 - this.spareBits);
  }

  private addExtra({ bases, extraBits }: Code, symbol: number, number: number): void {
    this.addBits(number - (bases[symbol] as number), extraBits[symbol] as number);
  }

  /** At most 23 at a time. */
  private addBits(value: number, count: number): void {
    const bits = this.spare | (value << this.spareBits);
    const total = this.spareBits + count;
    this.addBytes(bits, total >> 3);
    this.spare = bits >> (total & ~7);
    this.spareBits = total & 7;
  }

  private addBytes(number: number, count: number): void {
    if (this.end + 8 > this.bytes.length) this.grow();
    // Four are written whatever the count, which spares a branch that could not be predicted.
    this.view.setInt32(this.end, number, true);
    this.end += count;
  }

  private setBytes(at: number, number: number, count: number): void {
    for (let byte = 0; byte < count; byte++) this.bytes[at + byte] = number >> (8 * byte);
  }

  private grow(): void {
    const held = this.bytes;
    this.bytes = new Uint8Array(4 * held.length);
    this.bytes.set(held);
    this.view = new DataView(this.bytes.buffer);
  }
}
