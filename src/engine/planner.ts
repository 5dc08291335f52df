import type { Cup } from '../dice/keyed-dice.js';
import type { Someone } from '../events/create.js';
import { Tale } from '../events/tale.js';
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

interface Question {
  readonly fact: Fact<Someone>;
  readonly name: string;
}

/**
 * Remembers what some work between two fighters came to for each fall of its dice, as a tree. Where the work changed no
 * state, and read none but through facts, the same dice and facts must give the same events again.
 */
export class Planner<Outcome> {
  private readonly tree = new PlanTree();
  /** The sources of forks. */
  private readonly cups: Cup[] = [];
  private readonly questions: Question[] = [];
  /** For each end: its outcome, and how often the work went through a stage in thought. */
  private readonly outcomes: Outcome[] = [];
  private readonly musings: number[] = [];
  private readonly ends = new Map<string, number>();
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
    if (next <= FIRST_END && (listener === undefined || this.tell(listener, slot, next, first, second)))
      return this.outcomes[FIRST_END - next] as Outcome;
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

  private tell(listener: Listener, slot: number, end: number, first: Someone, second: Someone): boolean {
    const tale = this.tales[slot];
    if (tale === undefined) return false;
    if (tale.events.length > 0) this.driver.tell(tale, first, second);
    if (listener.mused !== undefined)
      for (let left = this.musings[FIRST_END - end] as number; left > 0; left--) listener.mused();
    return true;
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
    const isPlannable = witness.isPlannable && version === haste.live.version;
    const [way, forks] = route(witness.forks);
    const slot = this.grow((plan.root ||= tree.add(2)) + way, forks);
    if (slot === undefined) return outcome;
    tree.cells[slot] = isPlannable ? this.endWith(outcome, witness.musings) : UNPLANNABLE;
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

  private endWith(outcome: Outcome, musings: number): number {
    const key = `${this.keyOf(outcome)} ${musings}`;
    if (!this.ends.has(key)) {
      this.ends.set(key, FIRST_END - this.outcomes.length);
      this.outcomes.push(outcome);
      this.musings.push(musings);
    }
    return this.ends.get(key) as number;
  }
}
