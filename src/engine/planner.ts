import type { Cup } from '../dice/keyed-dice.js';
import type { Someone } from '../events/create.js';
import { Tale, type Told } from '../events/tale.js';
import type { Driver, Haste } from './driver.js';
import { Witness } from './witness.js';

/** A die and what follows each of its faces, or else the end of some work. One class serves, so that a walk is quick. */
class Branch<Outcome> {
  readonly next: Branch<Outcome>[] = [];
  /** For each face that ends the work, all its events, if anyone has listened for them. */
  tales: (Tale | undefined)[] | undefined = undefined;

  constructor(
    readonly outcome: Outcome | undefined,
    readonly cup?: Cup,
    readonly sides = 0,
    /** 0 if the first fighter rolls it, and 1 if the second does. */
    readonly roller = 0,
    readonly before?: Branch<Outcome>,
  ) {}

  /** Makes room for what follows each face. */
  opened(): this {
    while (this.next.length <= this.sides) this.next.push(UNKNOWN);
    return this;
  }
}

const UNKNOWN = new Branch<never>(undefined);
const UNPLANNABLE = new Branch<never>(undefined);

/** What is known of one piece of work between two kinds of fighter. */
export class Plan<Outcome> {
  /** The work begins at its face 0. */
  readonly root = new Branch<Outcome>(undefined).opened();
  /** The kinds of mark that it has looked for. It holds only while the two have none of those. */
  looksFor = 0;
  /** How often it has not known what follows. */
  gaps = 0;
}

/** Of faces and events together. It keeps a planner to about 20 MB. */
const MOST_KEPT = 200_000;

/**
 * Remembers what some work between two fighters came to for each fall of its dice, as a tree. Where the work read and
 * changed no state, the same dice must give the same events again, so only the dice need be rolled.
 */
export class Planner<Outcome> {
  /** Whether `follow` last failed for want of a lesson. */
  isCurious = false;
  private readonly ends = new Map<string, Branch<Outcome>>();
  private kept = 0;

  /** @param keyOf Text that is the same for two outcomes only if they are. */
  constructor(
    private readonly driver: Driver,
    private readonly haste: Haste,
    private readonly keyOf: (outcome: Outcome) => string,
  ) {}

  /** Rolls the dice, logs what they lead to and gives the outcome. If that is not known, nothing has happened. */
  follow(plan: Plan<Outcome>, first: Someone, second: Someone): Outcome | undefined {
    let die = plan.root;
    let face = 0;
    let next = die.next[0] as Branch<Outcome>;
    while (next.cup !== undefined) {
      die = next;
      face = next.cup.roll(next.sides, this.seatOf(next.roller === 0 ? first : second));
      next = next.next[face] as Branch<Outcome>;
    }
    const { outcome } = next;
    if (outcome !== undefined && (this.driver.listener === undefined || this.tell(die, face, first, second)))
      return outcome;
    this.giveUp(plan, die, next, first, second);
    return undefined;
  }

  private seatOf({ id }: Someone): number {
    const { seats } = this.haste;
    return seats === undefined ? id : (seats[id] as number);
  }

  private tell({ tales }: Branch<Outcome>, face: number, first: Someone, second: Someone): boolean {
    const tale = tales?.[face];
    if (tale === undefined) return false;
    this.driver.tell(tale, first, second);
    return true;
  }

  private giveUp(
    plan: Plan<Outcome>,
    last: Branch<Outcome>,
    found: Branch<Outcome>,
    first: Someone,
    second: Someone,
  ): void {
    for (let die: Branch<Outcome> | undefined = last; die?.cup; die = die.before)
      die.cup.takeBack(this.seatOf(die.roller === 0 ? first : second));
    this.isCurious = found !== UNPLANNABLE && this.kept < MOST_KEPT && plan.gaps++ >= this.haste.patience;
  }

  /**
   * Does the work, and adds what it came to to the plan.
   * @param marks The kinds of mark that the two have.
   */
  learn(plan: Plan<Outcome>, first: Someone, second: Someone, marks: number, work: () => Outcome): Outcome {
    const { driver, haste } = this;
    const { listener } = driver;
    const { version } = haste.live;
    const witness = (driver.listener = new Witness(driver, listener, first.id, second.id));
    driver.marksRead = 0;
    driver.hasLooked = false;
    const outcome = work();
    driver.listener = listener;
    plan.looksFor |= driver.marksRead;
    if ((driver.marksRead & marks) !== 0) return outcome;
    const [die, face] = this.grow(plan, witness.told);
    const isPlannable = witness.isPlannable && version === haste.live.version;
    die.next[face] = isPlannable ? this.endWith(outcome) : UNPLANNABLE;
    if (isPlannable && listener !== undefined) {
      (die.tales ??= die.next.map(() => undefined))[face] = new Tale(witness.told);
      this.kept += witness.told.length;
    }
    return outcome;
  }

  /** Extends the plan as far as these dice lead, and gives the last with its face. */
  private grow({ root }: Plan<Outcome>, told: readonly Told[]): [Branch<Outcome>, number] {
    let [die, face] = [root, 0];
    for (const event of told) {
      if (event.type !== 'die-rolled') continue;
      if (!die.next[face]?.cup) {
        const cup = this.haste.dice.cupFor(event.purpose);
        die.next[face] = new Branch(undefined, cup, event.sides, event.actor, die).opened();
        this.kept += event.sides;
      }
      [die, face] = [die.next[face] as Branch<Outcome>, event.value];
    }
    return [die, face];
  }

  private endWith(outcome: Outcome): Branch<Outcome> {
    const key = this.keyOf(outcome);
    let end = this.ends.get(key);
    if (!end) this.ends.set(key, (end = new Branch(outcome)));
    return end;
  }
}
