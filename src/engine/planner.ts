import type { Cup } from '../dice/keyed-dice.js';
import type { Someone } from '../events/create.js';
import { playerOf, Tale, type Told } from '../events/tale.js';
import { fold, withCondition, withCounter } from '../reducers/reduce.js';
import type { Driver, Haste, Listener } from './driver.js';
import { BEFORE, FIRST_END, NOWHERE, PART, PlanTree, SIDES, SOURCE, UNPLANNABLE } from './plan-tree.js';
import { type Fact, type Fork, Witness } from './witness.js';

/** What is known of one piece of work between two kinds of fighter. */
export class Plan {
  /** The first of two slots in its planner's tree: two ways into the work, which the caller chooses between. */
  root: number = NOWHERE;
  /** How often it has not known what follows. */
  gaps = 0;
}

/** Of cells and events together. It keeps a planner to about 20 MB. */
const MOST_KEPT = 200_000;

interface End<Outcome> {
  readonly outcome: Outcome;
  /** The conditions and counters that the work set, if it set any. */
  readonly changes: readonly Told[] | undefined;
  /** How often it went through a stage in thought. */
  readonly musings: number;
}

interface Question {
  readonly fact: Fact<Someone>;
  readonly name: string;
}

/**
 * Remembers what some work between two fighters came to for each fall of its dice, as a tree. Where the work read the
 * state only through facts, and changed only the marks of the two, the same dice and facts must give the same events again.
 */
export class Planner<Outcome> {
  private readonly tree = new PlanTree();
  /** The sources of forks. */
  private readonly cups: Cup[] = [];
  private readonly questions: Question[] = [];
  private readonly ends: End<Outcome>[] = [];
  private readonly endsByKey = new Map<string, number>();
  /** For each slot that ends the work, all its events, if anyone has listened for them. */
  private readonly tales: (Tale | undefined)[] = [];
  private events = 0;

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
  follow(plan: Plan, way: number, first: Someone, second: Someone): Outcome | boolean {
    const { tree } = this;
    const { cells } = tree;
    let slot = plan.root + way;
    let fork = 0;
    let next = cells[slot] as number;
    while (next > 0) {
      fork = next;
      const sides = cells[fork + SIDES] as number;
      const source = cells[fork + SOURCE] as number;
      const one = cells[fork + PART] === 0 ? first : second;
      slot =
        sides > 0
          ? tree.slotOfFace(fork, (this.cups[source] as Cup).roll(sides, this.seatOf(one)))
          : this.inquire(fork, source, one, one === first ? second : first);
      next = cells[slot] as number;
    }
    const { listener } = this.driver;
    if (next <= FIRST_END) {
      const end = this.ends[FIRST_END - next] as End<Outcome>;
      if (listener === undefined || this.tell(listener, slot, end.musings, first, second)) {
        if (end.changes !== undefined) this.change(end.changes, first, second);
        return end.outcome;
      }
    }
    this.takeBack(fork, first, second);
    return next !== UNPLANNABLE && this.wantsLesson(plan);
  }

  private inquire(fork: number, source: number, one: Someone, other: Someone): number {
    const { fact, name } = this.questions[source] as Question;
    return this.tree.slotOfValue(fork, fact(one, other, name));
  }

  private seatOf({ id }: Someone): number {
    const { seats } = this.haste;
    return seats === undefined ? id : (seats[id] as number);
  }

  private tell(listener: Listener, slot: number, musings: number, first: Someone, second: Someone): boolean {
    const tale = this.tales[slot];
    if (tale === undefined) return false;
    if (tale.events.length > 0) this.driver.tell(tale, first, second);
    if (listener.mused !== undefined) for (let left = musings; left > 0; left--) listener.mused();
    return true;
  }

  /** Their events have been told already. */
  private change(changes: readonly Told[], first: Someone, second: Someone): void {
    const { live } = this.haste;
    for (const { type, target, purpose, value } of changes)
      (type === 'counter-set' ? withCounter : withCondition)(
        live.state,
        playerOf(target, first.id, second.id),
        purpose,
        value,
        live,
      );
  }

  private takeBack(last: number, first: Someone, second: Someone): void {
    const { cells } = this.tree;
    for (let fork = last; fork !== 0; fork = cells[fork + BEFORE] as number)
      if (cells[fork + SIDES] !== 0)
        this.cups[cells[fork + SOURCE] as number]?.takeBack(
          this.seatOf(cells[fork + PART] === 0 ? first : second),
        );
  }

  private wantsLesson(plan: Plan): boolean {
    return this.tree.size + this.events < MOST_KEPT && plan.gaps++ >= this.haste.patience;
  }

  /**
   * Does the work, and adds what it came to to the plan.
   * @param route Given the forks that the work came to, the way in and the forks to keep.
   */
  learn(
    plan: Plan,
    pair: readonly [Someone, Someone],
    work: () => Outcome,
    route: (forks: readonly Fork[]) => readonly [number, readonly Fork[]],
  ): Outcome {
    const { driver, haste, tree, tales } = this;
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
    const { changes } = witness;
    const isPlannable =
      witness.isPlannable &&
      version + changes.length === haste.live.version &&
      (changes.length === 0 || driver.fold === fold);
    const [way, forks] = route(witness.forks);
    const slot = this.grow((plan.root ||= tree.add(2)) + way, forks);
    if (slot === undefined) return outcome;
    tree.cells[slot] = isPlannable ? this.endWith(outcome, witness) : UNPLANNABLE;
    while (listener !== undefined && tales.length < tree.size) tales.push(undefined);
    if (isPlannable && listener !== undefined) {
      tales[slot] = new Tale(witness.told);
      this.events += witness.told.length;
    }
    return outcome;
  }

  /** Extends a plan as far as these forks lead, and gives the last slot. If a fact has too many values, it gives that up. */
  private grow(first: number, forks: readonly Fork[]): number | undefined {
    const { tree } = this;
    let [slot, fork] = [first, 0];
    for (const each of forks) {
      fork = tree.forkAt(slot, each.sides, each.part, this.sourceOf(each), fork);
      const next = each.fact
        ? tree.slotOfValue(fork, each.value) || tree.addCase(fork, each.value)
        : tree.slotOfFace(fork, each.value);
      if (next === undefined) {
        tree.cells[slot] = UNPLANNABLE;
        return undefined;
      }
      slot = next;
    }
    return slot;
  }

  private sourceOf({ fact, name }: Fork): number {
    const { cups, questions } = this;
    const place = fact
      ? questions.findIndex((each) => each.fact === fact && each.name === name)
      : cups.findIndex(({ purpose }) => purpose === name);
    if (place >= 0) return place;
    return (
      (fact
        ? questions.push({ fact: fact as Fact<Someone>, name })
        : cups.push(this.haste.dice.cupFor(name))) - 1
    );
  }

  private endWith(outcome: Outcome, { changes, musings }: Witness): number {
    const key = `${this.keyOf(outcome)} ${musings} ${JSON.stringify(changes)}`;
    if (!this.endsByKey.has(key)) {
      this.endsByKey.set(key, FIRST_END - this.ends.length);
      this.ends.push({ outcome, changes: changes.length > 0 ? changes : undefined, musings });
    }
    return this.endsByKey.get(key) as number;
  }
}
