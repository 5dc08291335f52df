import { threefry } from './threefry.js';

/** Stored with every run. Any change to the faces that a seed gives needs a new name. */
export const DICE_ALGORITHM = 'threefry-2x32-20/keyed-1';

/** Where a fighter sits, which is all that their dice depend on. */
export interface Seat {
  readonly side: number;
  readonly position: number;
}

const WORD = 2 ** 32;
const ATTEMPTS = 16;

/** One fighter's rolls for one purpose. */
class Stream {
  /** The count of `begin` calls when this stream was last used, so that no reset has to visit every stream. */
  epoch = -1;
  occurrence = 0;
  /** A hash gives two words; this holds the second for the next occurrence. */
  readonly words = new Int32Array(2);
  readonly key = new Int32Array(2);
}

/**
 * Dice whose face is a hash of seed, combat, seat, purpose and occurrence. A roll added for one purpose
 * leaves all others as they were, and any combat can be played alone.
 */
export class KeyedDice {
  private readonly purposes: string[] = [];
  private readonly streams: (Stream | undefined)[][] = [];
  private readonly redraw = new Int32Array(2);
  private combat = 0;
  private epoch = 0;

  /** @param seed A whole number from 0 to 2^53 − 1. */
  constructor(
    private readonly seed: number,
    private readonly seats: readonly Seat[],
  ) {}

  begin(combat: number): void {
    this.combat = combat | 0;
    this.epoch++;
  }

  roll(sides: number, purpose: string, fighter: number): number {
    const stream = this.streamFor(purpose, fighter);
    if (stream.epoch !== this.epoch) {
      stream.epoch = this.epoch;
      stream.occurrence = 0;
    }
    const occurrence = stream.occurrence++;
    const { key, words } = stream;
    if ((occurrence & 1) === 0) threefry(key[0] ?? 0, key[1] ?? 0, this.combat, occurrence >>> 1, words);
    // Scaling, unlike a remainder, keeps a high roll high when a rule change grows the die.
    const scaled = ((words[occurrence & 1] ?? 0) >>> 0) * sides;
    const face = (scaled / WORD) | 0;
    return scaled - face * WORD >= sides ? face + 1 : this.withoutBias(sides, stream, occurrence);
  }

  /** Lemire's rejection: the few words that would favour some faces are drawn again. */
  private withoutBias(sides: number, { key, words }: Stream, occurrence: number): number {
    let word = words[occurrence & 1] ?? 0;
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const scaled = (word >>> 0) * sides;
      if (scaled % WORD >= WORD % sides) return Math.floor(scaled / WORD) + 1;
      threefry((key[0] ?? 0) ^ attempt, key[1] ?? 0, this.combat, occurrence, this.redraw);
      word = this.redraw[0] ?? 0;
    }
    throw new Error(`No fair face of a d${sides} came up in ${ATTEMPTS} attempts.`);
  }

  private streamFor(purpose: string, fighter: number): Stream {
    // A combat has few purposes and their names are interned, so a scan beats a Map.
    const { purposes } = this;
    let index = 0;
    while (index < purposes.length && purposes[index] !== purpose) index++;
    return this.streams[index]?.[fighter] ?? this.open(index, purpose, fighter);
  }

  private open(index: number, purpose: string, fighter: number): Stream {
    const seat = this.seats[fighter];
    if (seat === undefined) throw new RangeError(`A die for "${purpose}" needs a fighter to roll it.`);
    const stream = new Stream();
    const { key } = stream;
    threefry(this.seed % WORD, Math.floor(this.seed / WORD), seat.side, seat.position, key);
    for (let i = 0; i < purpose.length; i++)
      threefry(key[0] ?? 0, key[1] ?? 0, purpose.charCodeAt(i), i, key);
    this.purposes[index] = purpose;
    (this.streams[index] ??= new Array<Stream | undefined>(this.seats.length))[fighter] = stream;
    return stream;
  }
}
