import type { Cup } from '../dice/keyed-dice.js';
import type { Someone } from '../events/create.js';
import { Tale } from '../events/tale.js';
import type { Driver, Haste, Listener } from './driver.js';
import { type Fact, type Fork, Witness } from './witness.js';

/** A fact with more values than this is left to the work itself. */
const MOST_VALUES = 24;

/** A die or a fact and what follows each of its faces, or else the end of some work. One class serves, so that a walk is quick. */
class Branch<Outcome> {
  readonly next: Branch<Outcome>[] = [];
  /** Of a fact: the value that each face but the last stands for. */
  readonly values: number[] = [];
  /** For each face that ends the work, all its events, if anyone has listened for them. */
  tales: (Tale | undefined)[] | undefined = undefined;
  /** How often the work went through a stage in thought on its way to this end. */
  musings = 0;

  constructor(
    readonly outcome: Outcome | undefined,
    readonly before?: Branch<Outcome>,
    readonly cup?: Cup,
    readonly sides = 0,
    readonly part = 0,
    readonly fact?: Fact,
    readonly name = '',
  ) {}

  /** Makes room for what follows each face up to this one. */
  opened(last: number): this {
    while (this.next.length <= last) this.next.push(UNKNOWN);
    return this;
  }

  /** The last face is for any value that is new. */
  faceOf(value: number): number {
    const { values } = this;
    let face = 0;
    while (face < values.length && values[face] !== value) face++;
    return face;
  }
}

const UNKNOWN = new Branch<never>(undefined);
const UNPLANNABLE = new Branch<never>(undefined);

/** What is known of one piece of work between two kinds of fighter. */
export class Plan<Outcome> {
  /** Its two faces are two ways into the work, which the caller chooses between. */
  readonly root = new Branch<Outcome>(undefined).opened(1);
  /** How often it has not known what follows. */
  gaps = 0;
}

/** Of faces and events together. It keeps a planner to about 20 MB. */
const MOST_KEPT = 200_000;

/**
 * Remembers what some work between two fighters came to for each fall of its dice, as a tree. Where the work changed no
 * state, and read none but through facts, the same dice and facts must give the same events again.
 */
export class Planner<Outcome> {
  private readonly ends = new Map<string, Branch<Outcome>>();
  private kept = 0;

  /** @param keyOf Text that is the same for two outcomes only if they are. */
  constructor(
    private readonly driver: Driver,
    private readonly haste: Haste,
    private readonly keyOf: (outcome: Outcome) => string,
  ) {}

  /**
   * Rolls the dice, logs what they lead to and gives the outcome. If that is not known, nothing has happened, and it
   * says whether the work is worth a lesson.
   */
  follow(plan: Plan<Outcome>, way: number, first: Someone, second: Someone): Outcome | boolean {
    let fork = plan.root;
    let face = way;
    let next = fork.next[face] as Branch<Outcome>;
    while (next.before !== undefined) {
      fork = next;
      const one = next.part === 0 ? first : second;
      face =
        next.cup !== undefined
          ? next.cup.roll(next.sides, this.seatOf(one))
          : this.inquire(next, one, one === first ? second : first);
      next = next.next[face] as Branch<Outcome>;
    }
    const { outcome } = next;
    const { listener } = this.driver;
    if (outcome !== undefined && (listener === undefined || this.tell(listener, fork, face, first, second)))
      return outcome;
    return this.giveUp(plan, fork, next, first, second);
  }

  private inquire(fork: Branch<Outcome>, one: Someone, other: Someone): number {
    return fork.faceOf((fork.fact as Fact<Someone>)(one, other, fork.name));
  }

  private seatOf({ id }: Someone): number {
    const { seats } = this.haste;
    return seats === undefined ? id : (seats[id] as number);
  }

  private tell(
    listener: Listener,
    fork: Branch<Outcome>,
    face: number,
    first: Someone,
    second: Someone,
  ): boolean {
    const tale = fork.tales?.[face];
    if (tale === undefined) return false;
    if (tale.events.length > 0) this.driver.tell(tale, first, second);
    if (listener.mused !== undefined)
      for (let left = (fork.next[face] as Branch<Outcome>).musings; left > 0; left--) listener.mused();
    return true;
  }

  private giveUp(
    plan: Plan<Outcome>,
    last: Branch<Outcome>,
    found: Branch<Outcome>,
    first: Someone,
    second: Someone,
  ): boolean {
    for (let fork: Branch<Outcome> | undefined = last; fork !== undefined; fork = fork.before)
      fork.cup?.takeBack(this.seatOf(fork.part === 0 ? first : second));
    return found !== UNPLANNABLE && this.kept < MOST_KEPT && plan.gaps++ >= this.haste.patience;
  }

  /**
   * Does the work, and adds what it came to to the plan.
   * @param route Given the forks that the work came to, the way in and the forks to keep.
   */
  learn(
    plan: Plan<Outcome>,
    pair: readonly [Someone, Someone],
    work: () => Outcome,
    route: (forks: readonly Fork[]) => readonly [number, readonly Fork[]],
  ): Outcome {
    const { driver, haste } = this;
    const { listener } = driver;
    const { version } = haste.live;
    const witness = (driver.listener = driver.witness = new Witness(driver, listener, pair));
    driver.hasLooked = false;
    let outcome: Outcome;
    try {
      outcome = work();
    } finally {
      driver.listener = listener;
      driver.witness = undefined;
    }
    const [fork, face] = this.grow(plan, ...route(witness.forks));
    const isPlannable =
      witness.isPlannable && version === haste.live.version && fork.values.length < MOST_VALUES;
    fork.next[face] = isPlannable ? this.endWith(outcome, witness.musings) : UNPLANNABLE;
    if (isPlannable && listener !== undefined) {
      fork.tales ??= [];
      while (fork.tales.length < fork.next.length) fork.tales.push(undefined);
      fork.tales[face] = new Tale(witness.told);
      this.kept += witness.told.length;
    }
    return outcome;
  }

  /** Extends the plan as far as these forks lead, and gives the last with its face. */
  private grow({ root }: Plan<Outcome>, way: number, forks: readonly Fork[]): [Branch<Outcome>, number] {
    let [fork, face] = [root, way];
    for (const { fact, name, sides, part, value } of forks) {
      if (!fork.next[face]?.before) {
        const cup = fact ? undefined : this.haste.dice.cupFor(name);
        fork.next[face] = new Branch(undefined, fork, cup, sides, part, fact, name).opened(sides);
        this.kept += sides + 1;
      }
      fork = fork.next[face] as Branch<Outcome>;
      face = fact ? fork.faceOf(value) : value;
      if (!fact || face < fork.values.length) continue;
      if (face === MOST_VALUES) break;
      fork.opened(fork.values.push(value));
    }
    return [fork, face];
  }

  private endWith(outcome: Outcome, musings: number): Branch<Outcome> {
    const key = `${this.keyOf(outcome)} ${musings}`;
    let end = this.ends.get(key);
    if (!end) {
      this.ends.set(key, (end = new Branch(outcome)));
      end.musings = musings;
      this.kept++;
    }
    return end;
  }
}
