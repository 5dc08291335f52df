import {
  describerFor,
  fighterDescriberFor,
  isSeenWhole,
  seesBeforeStep,
  type RelevantState,
} from '../engine/relevant-state.js';
import { itemAt, withItem, type Chunked } from '../reducers/chunked.js';
import { field } from '../reducers/field.js';
import { withCounters } from '../reducers/fighter.js';
import { standing } from '../reducers/standing.js';
import { initialState, type CombatState, type FighterState } from '../reducers/state.js';
import { BYTES, type Budget } from './limits.js';
import { Rows } from './numbering.js';

/** A state as a row of numbers: its progress, its roll call, each fighter, and each as a shared step found them. */
export type Row = Int32Array;

/** The column for all that is no fighter's: the round, the encounter, the outcome and whether a step is shared. */
export const PROGRESS = 0;
/** The column for everyone's status and post together, from which the state's indexes follow. */
export const ROLL_CALL = 1;
/** The first fighter's column. */
export const FIGHTERS = 2;

/** The part of one who has not joined. */
const ABSENT = 0;

type Indexes = Pick<CombatState, 'standing' | 'field'>;

/** Numbers the parts that states are made of, counting as one those that look the same in this relevant state. */
export class StateParts {
  readonly width: number;
  /** The first column for a fighter as a shared step found them. It is `width` if no rule looks at that. */
  readonly before: number;
  /** For each number, the first that was given it. A progress is a state with no fighters. */
  readonly fighters: (FighterState | undefined)[] = [undefined];
  readonly progresses: CombatState[] = [];
  /** For each fighter's part, what the roll call holds of it. */
  readonly answers: number[] = [ABSENT];
  /** For each fighter's part, the first that differs from it only in hit points. */
  readonly apartFromHp: number[] = [ABSENT];
  private readonly asFound: number[] = [ABSENT];
  private readonly numbers = new Map<string, number>();
  private readonly rollCalls: Rows;
  private readonly rollCall: Row;
  private readonly indexes: (Indexes | undefined)[] = [];
  private readonly describe: (state: CombatState) => string;
  private readonly describeNow: (fighter: FighterState) => string;
  private readonly describeBefore: (fighter: FighterState) => string;

  /** @param kinds For each fighter, the id of the first of those with whom they may change places. */
  constructor(
    private readonly kinds: readonly number[],
    private readonly relevant: RelevantState,
    maxRounds: number,
    private readonly budget: Budget,
  ) {
    this.before = FIGHTERS + kinds.length;
    this.width = this.before + (seesBeforeStep(relevant) ? kinds.length : 0);
    this.rollCalls = new Rows(kinds.length);
    this.rollCall = new Int32Array(kinds.length);
    this.describe = describerFor(relevant, maxRounds);
    this.describeNow = fighterDescriberFor(relevant, 'now');
    this.describeBefore = fighterDescriberFor(relevant, 'before');
  }

  /** The fighter whom a column is about. It is negative for one that is nobody's. */
  idAt(column: number): number {
    return column - (column < this.before ? FIGHTERS : this.before);
  }

  /** The number that was first offered with this key. */
  private first(key: string, offered: number): number {
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    this.budget.spendBytes(BYTES.part + 2 * key.length);
    this.numbers.set(key, offered);
    return offered;
  }

  private heeded(fighter: FighterState): FighterState {
    const { fallenCounters } = this.relevant;
    if (!fallenCounters || isSeenWhole(fighter.status)) return fighter;
    const unread = Object.keys(fighter.counters).filter((name) => !fallenCounters.includes(name));
    return withCounters(fighter, Object.fromEntries(unread.map((name) => [name, 0])));
  }

  numberOfFighter(id: number, whole: FighterState | undefined): number {
    if (!whole) return ABSENT;
    const fighter = this.heeded(whole);
    const [kind, { status, post }, next] = [this.kinds[id], fighter, this.fighters.length];
    const part = this.first(`now ${kind} ${this.describeNow(fighter)}`, next);
    if (part < next) return part;
    this.fighters.push(fighter);
    this.answers.push(this.first(`answer ${kind} ${status} ${status === 'standing' ? post : ''}`, part));
    this.apartFromHp.push(
      this.first(`but hp ${kind} ${this.describeNow({ ...fighter, hp: 0, startingHp: 0 })}`, part),
    );
    this.asFound.push(
      this.first(`before ${kind} ${isSeenWhole(status)} ${this.describeBefore(fighter)}`, part),
    );
    return part;
  }

  numberOfProgress(state: CombatState): number {
    const progress = { ...state, fighters: [], beforeStep: state.beforeStep && [] };
    const part = this.first(`progress ${this.describe(progress)}`, this.progresses.length);
    this.progresses[part] ??= progress;
    return part;
  }

  /** Brings a row's roll call up to date with its fighters. */
  callRoll(row: Row): void {
    const { rollCall, answers } = this;
    for (let id = 0; id < rollCall.length; id++)
      rollCall[id] = answers[row[FIGHTERS + id] as number] as number;
    row[ROLL_CALL] = this.rollCalls.numberOf(rollCall);
  }

  /** Notes the fighters as a shared step finds them, or forgets that. */
  noteStep(row: Row, isShared: boolean): void {
    for (let column = this.before; column < this.width; column++)
      row[column] = isShared
        ? (this.asFound[row[column - this.before + FIGHTERS] as number] as number)
        : ABSENT;
  }

  rowOf(state: CombatState): Row {
    const row = new Int32Array(this.width);
    const fill = (fighters: Chunked<FighterState>): void =>
      this.kinds.forEach((_, id) => (row[FIGHTERS + id] = this.numberOfFighter(id, itemAt(fighters, id))));
    if (state.beforeStep) fill(state.beforeStep);
    this.noteStep(row, state.beforeStep !== null);
    fill(state.fighters);
    row[PROGRESS] = this.numberOfProgress(state);
    this.callRoll(row);
    return row;
  }

  /** Only what is relevant in it is meaningful: the rest is from one of the states that were merged. */
  stateOf(row: Row): CombatState {
    const {
      round,
      beforeStep,
      field: far,
      outcome,
    } = this.progresses[row[PROGRESS] as number] as CombatState;
    const fighters = this.fightersOf(row, FIGHTERS);
    const indexes = (this.indexes[row[ROLL_CALL] as number] ??= this.indexesOf(fighters));
    return {
      round,
      fighters,
      beforeStep: beforeStep && (this.before < this.width ? this.fightersOf(row, this.before) : fighters),
      standing: indexes.standing,
      field: { ...indexes.field, encounter: far.encounter, roundsBefore: far.roundsBefore },
      outcome,
    };
  }

  private fightersOf(row: Row, from: number): Chunked<FighterState> {
    let fighters: Chunked<FighterState> = [];
    for (let id = 0; id < this.kinds.length; id++) {
      const fighter = this.fighters[row[from + id] as number];
      if (fighter) fighters = withItem(fighters, id, fighter);
    }
    return fighters;
  }

  /** The indexes as they would be if each fighter had joined and then become what they are. */
  private indexesOf(fighters: Chunked<FighterState>): Indexes {
    let [up, ground] = [initialState.standing, initialState.field];
    for (let id = 0; id < this.kinds.length; id++) {
      const now = itemAt(fighters, id);
      if (!now) continue;
      up = standing(standing(up, id, now.side, true), id, now.side, now.status === 'standing');
      ground = field(ground, id, 'standing', '', now);
    }
    this.budget.spendBytes(BYTES.part);
    return { standing: up, field: ground };
  }
}
