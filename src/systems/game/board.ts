import type { Driver } from '../../engine/driver.js';
import type { Table } from '../../engine/table.js';
import { event, hitPointsGained, hitPointsLost, statusChanged } from '../../events/create.js';
import { isHelpless, type Status } from '../../events/event.js';
import { HP } from '../../language/game.js';
import { scoreCounter } from '../../language/logged.js';
import { fold } from '../../base/spelling.js';
import { conditionOf, counterOf } from '../../reducers/live-fighter.js';
import { fighterAt, fighterBeforeStep, isStanding, standingOnSide } from '../../reducers/selectors.js';
import type { FighterState } from '../../reducers/state.js';
import type { Book } from './book.js';
import type { Figure } from './figure.js';
import type { Frame } from './frame.js';
import { Gauge, MARKED, STANDING, STATUS } from './gauge.js';
import type { Question } from './sources.js';
import type { Machine } from './machine.js';

export class Score extends Gauge {
  readonly isShown: boolean;
  /** Whether `out` turns on it. */
  readonly isVital: boolean;

  constructor(
    readonly name: string,
    { watched, vital, game }: Book,
  ) {
    const number = game.scores.findIndex((key) => key.name === name);
    super(name === HP ? 'hp' : 'counter', scoreCounter(name), number, watched.has(fold(name)));
    this.isShown = game.shows.includes(name);
    this.isVital = vital.has(fold(name));
  }
}

/** Not a fighter's, but how many of a side are standing. */
const SIDE = -2;

/** Where a go keeps its changes to one gauge of one fighter, or of one side. */
const keyOf = (gauge: number, id: number): number => gauge * 2 ** 13 + id;

/**
 * Reads and changes the state. In a shared step a fighter sees it as the step found it, with their own go's changes.
 * It tells a lesson what it reads, and steps that read the state in any other way are never planned.
 */
export class Board {
  private counted: { readonly version: unknown; readonly bySide: number[] } | undefined = undefined;

  private readonly standing: Question = {
    heeds: 'status',
    answer: (side) => standingOnSide(this.driver.state, side),
  };
  private readonly stoodBeforeStep: Question = {
    heeds: 'none',
    answer: (side) => this.standingBeforeStep()[side] ?? 0,
  };

  constructor(
    private readonly book: Book,
    private readonly driver: Driver,
    private readonly machine: Machine,
  ) {}

  score(name: string): Score {
    return new Score(name, this.book);
  }

  private stateOf({ id, live }: Figure): FighterState {
    return live ?? fighterAt(this.driver.state, id);
  }

  /** A gauge as it is. */
  read(gauge: Gauge, who: Figure): number {
    this.machine.lesson?.look(gauge, who);
    return gauge.of(this.stateOf(who));
  }

  counter(who: Figure, name: string): number {
    this.machine.lesson?.look(new Gauge('counter', name), who);
    return counterOf(this.stateOf(who), name);
  }

  condition(who: Figure, name: string): number {
    this.machine.lesson?.look(new Gauge('condition', name), who);
    return conditionOf(this.stateOf(who), name);
  }

  status(who: Figure): Status {
    this.machine.lesson?.look(STATUS, who);
    return this.stateOf(who).status;
  }

  ask(question: Question, first: number, second = 0): number {
    const { lesson } = this.machine;
    return lesson === undefined ? question.answer(first, second) : lesson.ask(question, first, second);
  }

  /** Whether a fighter is known at a glance to have no condition. A lesson must see what would be looked for. */
  isUnmarked({ live }: Figure): boolean {
    return live !== undefined && this.machine.lesson === undefined && MARKED.of(live) === 0;
  }

  stands(who: Figure): boolean {
    const { id, live } = who;
    this.machine.lesson?.look(STANDING, who);
    return live === undefined ? isStanding(this.driver.state, id) : live.status === 'standing';
  }

  /** Whether a fighter stands, or lies helpless and was aimed at as such. */
  reaches(who: Figure, frame: Frame): boolean {
    return this.stands(who) || (frame.fallen === who.id && isHelpless(this.status(who)));
  }

  seen(gauge: Gauge, who: Figure, frame: Frame): number {
    return this.seesAll(frame) ? this.read(gauge, who) : this.seenLate(gauge, who);
  }

  /** Whether some steps see things as they are. */
  seesAll(frame: Frame): boolean {
    return !this.machine.go.isLate || frame.live;
  }

  private seenLate(gauge: Gauge, who: Figure): number {
    const { id, live } = who;
    this.machine.lesson?.look(gauge, who, 'before-step');
    const before = live?.asStepBegan ?? fighterBeforeStep(this.driver.state, id);
    return gauge.of(before) + this.changeAt(keyOf(gauge.number, id));
  }

  private changeAt(key: number): number {
    return this.machine.go.changes?.get(key) ?? 0;
  }

  seemsToStand(who: Figure, frame: Frame): boolean {
    return this.machine.go.isLate ? this.seen(STANDING, who, frame) > 0 : this.stands(who);
  }

  /** How many seem to be standing on a side. */
  standingOn(side: number, frame: Frame): number {
    if (this.seesAll(frame)) return this.ask(this.standing, side);
    return this.ask(this.stoodBeforeStep, side) + this.changeAt(keyOf(SIDE, side));
  }

  standingAgainst(side: number, frame: Frame): number {
    let count = 0;
    for (let other = 0; other < this.book.scenario.sides.length; other++)
      if (other !== side) count += this.standingOn(other, frame);
    return count;
  }

  private standingBeforeStep(): readonly number[] {
    const { state, stepVersion: version } = this.driver;
    if (this.counted === undefined || this.counted.version !== version) {
      const bySide = this.book.scenario.sides.map(() => 0);
      for (const chunk of state.beforeStep ?? state.fighters)
        for (const each of chunk) bySide[each.side] = (bySide[each.side] ?? 0) + STANDING.of(each);
      this.counted = { version, bySide };
    }
    return this.counted.bySide;
  }

  /** Notes a change for the go under way to see. */
  noteChange(gauge: Gauge, who: Figure, by: number): void {
    if (by !== 0 && gauge.isWatched && this.machine.go.isLate) this.note(keyOf(gauge.number, who.id), by);
  }

  private note(key: number, by: number): void {
    (this.machine.go.changes ??= new Map()).set(key, this.changeAt(key) + by);
  }

  change(score: Score, who: Figure, by: number, cause: Figure, table: Table, source = table.rule): void {
    if (by === 0) return;
    if (score.kind === 'hp')
      table.emit(by < 0 ? hitPointsLost(who, -by, source, cause) : hitPointsGained(who, by, source, cause));
    else {
      const was = this.read(score, who);
      table.emit(event('counter-set', cause, who, score.mark, was + by, 0, score.isShown ? source : ''));
    }
    this.noteChange(score, who, by);
  }

  setStatus(who: Figure, status: Status, cause: Figure, table: Table): void {
    const by = this.machine.go.isLate ? Number(status === 'standing') - Number(this.stands(who)) : 0;
    table.emit(statusChanged(who, status, cause));
    if (by === 0) return;
    this.noteChange(STANDING, who, by);
    this.note(keyOf(SIDE, who.side), by);
  }
}
