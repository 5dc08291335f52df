import { interned } from '../../base/interned.js';
import { fold } from '../../base/spelling.js';
import { boundsOf } from '../../dice/bounds.js';
import { type Dice, MAX_TOTAL } from '../../dice/expression.js';
import { reading } from '../../dice/compile-formula.js';
import { isPlain } from '../../dice/faces.js';
import type { Driver } from '../../engine/driver.js';
import { Table } from '../../engine/table.js';
import type { Carried } from '../../engine/troupe.js';
import { counterSet, fighterJoined, hitPointsLost } from '../../events/create.js';
import { AMOUNT, DEALT, HP, type Key, turnStepsOf } from '../../language/game.js';
import { OLD_WOUNDS, scoreCounter, scoreIn } from '../../language/logged.js';
import { allSteps, type Step } from '../../language/step.js';
import { nameOfRule, namesChangedIn, type WrittenRule } from '../../language/written-rule.js';
import type { FighterState } from '../../reducers/state.js';
import { type Action, actionsOf } from './actions.js';
import { Foes } from './attacks.js';
import { BlowLog } from './blows.js';
import { Board, type Score } from './board.js';
import type { Book } from './book.js';
import { type Condition, conditionsOf } from './condition.js';
import { HURT } from './deeds.js';
import { Fates } from './fates.js';
import { type Build, Cast, type Figure } from './figure.js';
import { Frame, NO_STEPS, type Reading, Routine } from './frame.js';
import { HIT_POINTS, STARTING_HP } from './gauge.js';
import { Machine } from './machine.js';
import { Moment } from './moment.js';
import { Saves } from './saves.js';
import { hitPointsOfLevel } from './scenario.js';
import { Scope } from './scope.js';
import { Sheets } from './sheets.js';
import { AT_SELF, StepCompiler } from './steps.js';
import { Trials } from './trials.js';
import { vitalOf } from './vital.js';

/** A game made ready to be played through one driver. Everything is compiled when it is first needed. */
export class Play {
  readonly table: Table;
  readonly machine: Machine;
  readonly board: Board;
  readonly cast: Cast;
  readonly blows: BlowLog;
  readonly sheets: Sheets;
  readonly saves: Saves;
  readonly fates: Fates;
  readonly foes: Foes;
  /** By folded name. */
  readonly conditions: ReadonlyMap<string, Condition>;
  /** Whether the game's `hurt` says for itself how much was dealt. */
  readonly setsDealt: boolean;
  /** Whether harm lowers the score that it is measured in. */
  readonly countsDown: boolean;
  readonly actions: (build: Build) => readonly Action[];
  /** The game's steps for a turn, an attack and a wound. */
  readonly usualTurn: (build: Build) => Routine;
  readonly attack: (build: Build) => Routine;
  readonly hurt: (build: Build) => Routine;
  private readonly tables = new Map<string, Table>();
  private readonly moments = new Map<string, Moment>();
  private readonly vital: Score | undefined;
  private readonly starts: (build: Build) => { hp: Reading; others: { counter: string; start: Reading }[] };
  private readonly levelGain: (build: Build) => Reading;
  private tried: Trials | undefined = undefined;

  constructor(
    readonly book: Book,
    readonly driver: Driver,
  ) {
    const { game } = book;
    this.table = new Table(driver, interned(book.scenario.system));
    this.machine = new Machine(driver);
    this.board = new Board(book, driver, this.machine);
    this.cast = new Cast(book, driver.live);
    this.blows = new BlowLog(driver, this.machine, this.table, (fighter) => this.healthOf(fighter));
    this.sheets = new Sheets(this);
    this.saves = new Saves(this);
    this.fates = new Fates(this);
    this.conditions = conditionsOf(book, this.cast.builds, this.board);
    this.foes = new Foes(this);
    const vital = vitalOf(game);
    this.vital = vital && this.board.score(vital.name);
    this.countsDown = vital?.countsDown ?? true;
    this.setsDealt = allSteps(game.hurt).flatMap(namesChangedIn).includes(DEALT);

    this.actions = this.lazily((build) => actionsOf(this, build));
    this.usualTurn = this.lazily((build) =>
      this.compiled(game.attack ? 'turn' : 'attacks', turnStepsOf(game), build),
    );
    this.attack = this.lazily((build) => this.attackOf(build));
    this.hurt = this.lazily((build) => {
      const scope = new Scope(this, build, { given: [DEALT] }, new Routine(HURT));
      scope.routine.slot(AMOUNT, book.passed.has(AMOUNT), -1);
      new StepCompiler(scope).steps(game.hurt, AT_SELF);
      return scope.routine;
    });
    this.levelGain = this.lazily((build) =>
      new Scope(this, build, { isStart: true }).amount(hitPointsOfLevel(game), { purpose: 'hit-points' }),
    );
    this.starts = this.lazily((build) => {
      const start = (key: Key): Reading => reading(this.sheets.start(key, build));
      const hp = game.scores.find(({ name }) => name === HP);
      const kept = game.scores.filter(
        (key) => key !== hp && this.sheets.fixedValue(key, build) === undefined,
      );
      return {
        hp: hp ? start(hp) : () => 0,
        others: kept.map((key) => ({ counter: scoreCounter(key.name), start: start(key) })),
      };
    });
  }

  /** Makes something once for each build that is asked about. */
  lazily<T>(make: (build: Build) => T): (build: Build) => T {
    const made: (T | undefined)[] = [];
    return (build) => (made[build.number] ??= make(build));
  }

  get trials(): Trials {
    return (this.tried ??= new Trials(this));
  }

  roll(dice: Dice, purpose: string, { self, target }: Frame, table: Table): number {
    const { machine } = this;
    if (typeof machine.reroll === 'number')
      return Math.max(-MAX_TOTAL, Math.min(MAX_TOTAL, boundsOf(dice)[machine.reroll]));
    this.noteThrow();
    return table.rollTotal(dice, purpose, self, target);
  }

  /** `roll`, made ready for dice that are always the same. */
  rolling(dice: Dice, purpose: string, shared: Table): Reading {
    const { driver, machine } = this;
    // A table finds its dice at once if it has only one purpose.
    const table = new Table(driver, shared.rule);
    const [pool, plus] =
      dice.kind === '+' && dice.right.kind === 'constant' ? [dice.left, dice.right.value] : [dice, 0];
    if (driver.total || pool.kind !== 'pool' || pool.explodes || pool.keep < pool.count || !isPlain(pool))
      return (frame) => this.roll(dice, purpose, frame, table);
    const { count, sides } = pool;
    return (frame) => {
      if (typeof machine.reroll === 'number') return this.roll(dice, purpose, frame, table);
      this.noteThrow();
      let total = plus;
      for (let die = 0; die < count; die++) total += table.roll(sides, purpose, frame.self, frame.target);
      return total;
    };
  }

  private noteThrow(): void {
    this.machine.hasBranched = true;
    this.blows.rolls++;
  }

  tableOf(rule: WrittenRule | undefined): Table {
    if (!rule) return this.table;
    const table = this.tables.get(rule.id) ?? new Table(this.driver, interned(rule.id));
    this.tables.set(rule.id, table);
    return table;
  }

  moment(name: string): Moment {
    const moment = this.moments.get(name) ?? new Moment(this, name);
    this.moments.set(name, moment);
    return moment;
  }

  /** Undefined for one that is not in force. */
  conditionNamed(name: string): Condition | undefined {
    return this.conditions.get(fold(name));
  }

  /** Undefined for a rule of another kind. */
  conditionOf(rule: WrittenRule): Condition | undefined {
    return rule.kind === 'condition' ? this.conditionNamed(nameOfRule(rule)) : undefined;
  }

  /** The score that harm is measured in, turned so that more is better. */
  healthOf(fighter: FighterState): number {
    const value = this.vital?.of(fighter) ?? 0;
    return this.countsDown ? value : -value;
  }

  /** The share of their hit points that a fighter has. */
  shareLeft(who: Figure): number {
    const hp = this.board.read(HIT_POINTS, who);
    const startingHp = this.board.read(STARTING_HP, who);
    return this.board.stands(who) ? (startingHp > 0 ? hp / startingHp : 1) : -1;
  }

  /** Brings a fighter into the combat, and rolls whatever scores they roll. */
  join(figure: Figure): void {
    const { table } = this;
    const { hp, others } = this.starts(figure.build);
    const frame = new Frame(NO_STEPS, figure, undefined, undefined);
    frame.live = true;
    const carried = this.cast.players?.[figure.id]?.carried;
    if (carried) frame.given = givenBy(carried);
    const brought = carried && Object.keys(carried.counters).length > 0 ? carried.counters : undefined;
    const gain = carried?.hasRisen ? Math.max(1, this.levelGain(figure.build)(frame)) : 0;
    const full = carried?.full ?? hp(frame) + (figure.sheet.hpBonus ?? 0);
    table.emit(fighterJoined(figure, figure.side, full + gain));
    if (carried?.wounds) table.emit(hitPointsLost(figure, carried.wounds, OLD_WOUNDS));
    for (const { counter, start } of others) {
      const value = brought?.[counter] ?? start(frame);
      if (value !== 0) table.setCounter(figure, counter, value);
    }
    for (const counter in brought)
      if (scoreIn(counter) === undefined) table.emit(counterSet(figure, counter, brought[counter] ?? 0));
  }

  private compiled(name: string, steps: readonly Step[], build: Build): Routine {
    const scope = new Scope(this, build, {}, new Routine(name));
    new StepCompiler(scope).steps(steps);
    return scope.routine;
  }

  private attackOf(build: Build): Routine {
    const { book, blows } = this;
    const scope = new Scope(this, build, {}, new Routine(book.game.attack ? 'attack' : 'turn'));
    const { routine } = scope;
    routine.standsAlone = true;
    new StepCompiler(scope).steps(book.game.attack ?? book.game.turn);
    const infers = book.strikes && !book.raised.has('miss');
    routine.atEnd = (frame) => blows.endAttack(frame, infers);
    return routine;
  }
}

/** What is carried, as the start of another score reads it. */
function givenBy({ full, counters }: Carried): Record<string, number> {
  const given: Record<string, number> =
    full === undefined ? {} : ({ hp: full } satisfies Record<typeof HP, number>);
  for (const counter in counters) given[fold(scoreIn(counter) ?? counter)] = counters[counter] ?? 0;
  return given;
}
