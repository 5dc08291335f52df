import type { Driver, Haste, Listener } from '../../engine/driver.js';
import type { Table } from '../../engine/table.js';
import type { Someone } from '../../events/create.js';
import type { CombatEvent, EventType } from '../../events/event.js';
import { lasting, type LiveFighter } from '../../reducers/live-fighter.js';
import type { Fold } from '../../reducers/reduce.js';
import type { FighterState } from '../../reducers/state.js';
import type { Figure } from './figure.js';
import { type Gauge, MARKED } from './gauge.js';
import type { Question, Source, Sources } from './sources.js';

export interface Lap {
  readonly fighter: Someone;
  readonly table: Table;
  readonly laps: number;
}

const MOST_SIDES = 100;
const MOST_FINDINGS = 100;

/** After these, what a gauge shows follows from what it showed before. A system's own events can bring in others. */
const PLAIN_CHANGES: readonly EventType[] = [
  'hit-points-lost',
  'counter-set',
  'status-changed',
  'condition-gained',
  'condition-lost',
  'hit-points-gained',
];

/** Watches some steps for all that they find out and change. It stops at any look at the state that it is not told of. */
export class Lesson implements Listener {
  /** These two go together. A gauge's value is as it was before the steps began, so that a plan can look before it acts. */
  readonly found: Source[] = [];
  readonly values: number[] = [];
  readonly changes: CombatEvent[] = [];
  readonly laps: Lap[] = [];
  /** Whether it has found or changed so much that what follows is better planned apart. */
  hasBranched = false;
  private isSpoilt = false;
  private isAsking = false;
  /** Those who have been changed, as they were. */
  private readonly earlier: { readonly id: number; readonly fighter: FighterState }[] = [];

  constructor(
    private readonly driver: Driver,
    private readonly haste: Haste,
    private readonly sources: Sources,
  ) {
    driver.hasLooked = false;
  }

  get isPlannable(): boolean {
    return !this.isSpoilt && !this.driver.hasLooked;
  }

  private find(source: Source, value: number): void {
    if (source.kind !== 'die' && this.found.includes(source)) return;
    this.isSpoilt ||= this.found.length === MOST_FINDINGS || (value | 0) !== value;
    if (!this.isPlannable) return;
    this.found.push(source);
    this.values.push(value);
  }

  record({ type, purpose, sides, actor, value }: CombatEvent): void {
    if (type !== 'die-rolled') return;
    this.isSpoilt ||= sides > MOST_SIDES;
    this.find(this.sources.die(this.haste.dice.cupFor(purpose), sides, actor), value);
  }

  look(gauge: Gauge, who: Figure, when: 'now' | 'before-step' = 'now'): void {
    if (this.isAsking) return;
    const [{ kind }, live] = [gauge, who.live as LiveFighter];
    const fighter = when === 'now' ? (this.asWas(who.id) ?? live) : live.asStepBegan;
    if (kind === 'condition') {
      // One look does for every condition of those who have none.
      this.look(MARKED, who, when);
      if (MARKED.of(fighter) === 0) return;
    }
    this.hasBranched ||= kind === 'hp' || kind === 'counter' || kind === 'condition';
    this.find(this.sources.look(gauge, when, who.id, live), gauge.of(fighter));
  }

  ask(question: Question, first: number, second: number): number {
    const { driver, isAsking } = this;
    const { hasLooked } = driver;
    this.isAsking = true;
    const value = question.answer(first, second);
    this.isAsking = isAsking;
    driver.hasLooked = hasLooked;
    const { heeds } = question;
    for (const { type } of this.changes)
      this.isSpoilt ||= heeds === 'any' || (heeds === 'status' && type === 'status-changed');
    this.find(this.sources.question(question, first, second), value);
    return value;
  }

  private asWas(id: number): FighterState | undefined {
    return this.earlier.find((each) => each.id === id)?.fighter;
  }

  /** The same fold, which also tells this of each change. */
  watching(fold: Fold): Fold {
    const { live } = this.haste;
    return (state, event, editor) => {
      const { version } = live;
      const { type, target: id } = event;
      const isPlain = PLAIN_CHANGES.includes(type);
      if (isPlain) {
        if (!this.asWas(id)) this.earlier.push({ id, fighter: lasting(live.fighterAt(id)) });
        this.changes.push(event);
        this.hasBranched = true;
      }
      const next = fold(state, event, editor);
      this.isSpoilt ||= !isPlain && live.version !== version;
      return next;
    };
  }
}
