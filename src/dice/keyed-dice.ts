import { threefry, type Words } from './threefry.js';

/** Stored with every run. Any change to the faces that a seed gives needs a new name. */
export const DICE_ALGORITHM = 'threefry-2x32-20/keyed-1';

/** Where a fighter sits, which is all that their dice depend on. */
export interface Seat {
  readonly side: number;
  /** @internal */
  readonly position: number;
}

const WORD = 2 ** 32;
const ATTEMPTS = 16;

/** The combat that dice are being rolled for. */
interface Progress {
  combat: number;
  /** The count of `begin` calls. */
  epoch: number;
}

/** One seat's dice for one purpose. Its words are those of its latest hash. */
class Stream implements Words {
  first = 0;
  second = 0;
  key0 = 0;
  key1 = 0;
  /** That of its last roll, so that no reset has to visit every seat. */
  epoch = 0;
  rolls = 0;

  /** Its key is a hash of the seat's and of these pairs of words. */
  keyed(key0: number, key1: number, pairs: readonly (readonly [number, number])[]): this {
    [this.first, this.second] = [key0 | 0, key1 | 0];
    for (const [one, other] of pairs) threefry(this.first, this.second, one, other, this);
    [this.key0, this.key1] = [this.first, this.second];
    return this;
  }
}

/** Everyone's dice for one purpose. */
export class Cup {
  private readonly streams: (Stream | undefined)[];

  constructor(
    readonly purpose: string,
    private readonly progress: Progress,
    private readonly seats: readonly Stream[],
  ) {
    this.streams = Array.from(seats, () => undefined);
  }

  roll(sides: number, fighter: number): number {
    const { progress } = this;
    const stream = this.streams[fighter] ?? this.open(fighter);
    const occurrence = stream.epoch === progress.epoch ? stream.rolls : 0;
    stream.epoch = progress.epoch;
    stream.rolls = (occurrence + 1) | 0;
    let word = stream.second;
    if ((occurrence & 1) === 0) {
      threefry(stream.key0, stream.key1, progress.combat, occurrence >> 1, stream);
      word = stream.first;
    }
    // Only a low word under `sides`, which is under 2^14, can need rejecting.
    if (Math.imul(word, sides) >>> 14 === 0) return this.withoutBias(sides, stream, word);
    // The high word of word × sides. Unlike a remainder, it keeps a high roll high when a rule grows the die.
    return ((Math.imul(word >>> 16, sides) + (Math.imul(word & 0xffff, sides) >>> 16)) >>> 16) + 1;
  }

  /** Undoes the fighter's latest roll, so that it comes again. */
  takeBack(fighter: number): void {
    const stream = this.streams[fighter] as Stream;
    if (--stream.rolls & 1)
      threefry(stream.key0, stream.key1, this.progress.combat, stream.rolls >> 1, stream);
  }

  private open(fighter: number): Stream {
    const { purpose } = this;
    const seat = this.seats[fighter];
    if (!seat) throw new RangeError(`A die for "${purpose}" needs a fighter to roll it.`);
    const letters = Array.from({ length: purpose.length }, (_, at) => [purpose.charCodeAt(at), at] as const);
    return (this.streams[fighter] = new Stream().keyed(seat.key0, seat.key1, letters));
  }

  /** Lemire's rejection: the few words that would favour some faces are drawn again. */
  private withoutBias(sides: number, { key0, key1, rolls }: Stream, word: number): number {
    const drawn = new Stream();
    drawn.first = word;
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const scaled = (drawn.first >>> 0) * sides;
      if (scaled % WORD >= WORD % sides) return (Math.floor(scaled / WORD) + 1) | 0;
      threefry(key0 ^ attempt, key1, this.progress.combat, rolls - 1, drawn);
    }
    throw new Error(`No fair face of a d${sides} came up in ${ATTEMPTS} attempts.`);
  }
}

/**
 * Dice whose face is a hash of seed, combat, seat, purpose and occurrence. A roll added for one purpose
 * leaves all others as they were, and any combat can be played alone.
 */
export class KeyedDice {
  private readonly cups = new Map<string, Cup>();
  /** Each holds the key of a seat. */
  private readonly seats: readonly Stream[];
  private readonly progress: Progress = { combat: 0, epoch: 1 };

  /** @param seed A whole number from 0 to 2^53 − 1. */
  constructor(seed: number, seats: readonly Seat[]) {
    this.seats = seats.map(({ side, position }) =>
      new Stream().keyed(seed % WORD, Math.floor(seed / WORD), [[side, position]]),
    );
  }

  begin(combat: number): void {
    const { progress } = this;
    progress.combat = combat | 0;
    // It takes every value but 0, which marks a seat that has never rolled. No batch is long enough to come round again.
    progress.epoch = (progress.epoch + 1) | 0 || 1;
  }

  roll(sides: number, purpose: string, fighter: number): number {
    return this.cupFor(purpose).roll(sides, fighter);
  }

  cupFor(purpose: string): Cup {
    let cup = this.cups.get(purpose);
    if (!cup) this.cups.set(purpose, (cup = new Cup(purpose, this.progress, this.seats)));
    return cup;
  }
}
