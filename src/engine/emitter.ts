import { NumberTooLarge } from '../base/failure.js';
import {
  counterSet,
  event,
  fighterJoined,
  hitPointsLost,
  nobody,
  roundStarted,
  type Someone,
  stepEnded,
} from '../events/create.js';
import type { CombatEvent, EventType } from '../events/event.js';
import {
  withCondition,
  withCounter,
  withHitPoints,
  withJoiner,
  withNextRound,
  withoutStep,
  withStep,
} from '../reducers/reduce.js';
import type { CombatState } from '../reducers/state.js';
import type { Driver } from './driver.js';
import { ANYONE, UsualTales } from './usual-tales.js';

function unloggable(rule: string, type: EventType, value: number, basis: number): RangeError {
  const outsized = [value, basis].find((number) => Math.abs(number) >= 2 ** 31);
  if (outsized !== undefined) {
    return new NumberTooLarge(
      `The rule ${rule} came to ${outsized} in a ${type} event, past the limit of 2 billion either side of 0. ` +
        'Use smaller dice or multipliers.',
    );
  }
  return new RangeError(
    `The rule ${rule} put ${value} and ${basis} in a ${type} event, which holds only whole numbers.`,
  );
}

/** The part of a table that reads the state and emits events. */
export class Emitter {
  private usualTales: UsualTales | undefined = undefined;

  /** @internal */
  constructor(
    /** @internal */
    protected readonly driver: Driver,
    /** @internal */
    readonly rule: string,
  ) {}

  /** @internal */
  get state(): CombatState {
    return this.driver.state;
  }

  emit(happening: CombatEvent): void {
    this.check(happening.type, happening.value, happening.basis);
    this.driver.apply(happening, this.rule);
  }

  // The commonest changes. Each does what `emit` would, but in a batch without the cost of making an event.

  /** At strength 0 it is lost. @internal */
  setCondition(fighter: Someone, name: string, strength: number): void {
    const type = strength === 0 ? 'condition-lost' : 'condition-gained';
    const live = this.driver.direct;
    if (live === undefined) {
      this.emit(event(type, nobody, fighter, name, strength));
      return;
    }
    withCondition(live.state, fighter.id, name, strength | 0, live);
    this.note(type, nobody, fighter, name, strength, 0, '');
  }

  /** @internal */
  setCounter(fighter: Someone, name: string, value: number): void {
    const live = this.driver.direct;
    if (live === undefined) {
      this.emit(counterSet(fighter, name, value));
      return;
    }
    withCounter(live.state, fighter.id, name, value | 0, live);
    this.note('counter-set', nobody, fighter, name, value, 0, '');
  }

  /** @internal */
  takeHitPoints(fighter: Someone, loss: number, source: string, by: Someone): void {
    const { driver } = this;
    const live = driver.direct;
    if (live === undefined || (loss | 0) !== loss || source !== 'blow') {
      this.emit(hitPointsLost(fighter, loss, source, by));
      return;
    }
    withHitPoints(live.state, fighter.id, 0 - loss, live);
    if (driver.listener !== undefined) driver.tell(this.tales.blow, by, fighter, loss);
  }

  /** @internal */
  join(fighter: Someone, side: number, hp: number): void {
    const { driver } = this;
    const live = driver.direct;
    if (live === undefined || (hp | 0) !== hp) {
      this.emit(fighterJoined(fighter, side, hp));
      return;
    }
    withJoiner(live.state, fighter.id, side, hp | 0, live);
    if (driver.listener !== undefined) driver.tell(this.tales.joining(side), fighter, nobody, hp);
  }

  /** @internal */
  startRound(): void {
    const { driver } = this;
    const live = driver.direct;
    if (live === undefined) {
      this.emit(roundStarted);
      return;
    }
    withNextRound(live.state, live);
    if (driver.listener !== undefined) driver.tell(this.tales.round, ANYONE, nobody);
  }

  /** @internal */
  startStep(first: Someone, purpose: string, size: number): void {
    const { driver } = this;
    const live = driver.direct;
    if (live === undefined) {
      this.emit(event('step-started', first, nobody, purpose, size));
      return;
    }
    withStep(live.state, size, live);
    if (driver.listener === undefined) return;
    if (purpose === '') driver.tell(this.tales.step, first, nobody, size);
    else this.log('step-started', first, nobody, purpose, size, 0, '', 0);
  }

  /** @internal */
  endStep(): void {
    const { driver } = this;
    const live = driver.direct;
    if (live === undefined) {
      this.emit(stepEnded);
      return;
    }
    withoutStep(live.state, live);
    if (driver.listener !== undefined) driver.tell(this.tales.stepEnd, ANYONE, nobody);
  }

  private get tales(): UsualTales {
    return (this.usualTales ??= new UsualTales(this.rule));
  }

  /**
   * Logs an event that leaves the state as it is, without the cost of making one when no log is kept.
   * @internal
   */
  note(
    type: EventType,
    actor: Someone,
    target: Someone,
    purpose: string,
    value: number,
    basis: number,
    detail: string,
  ): void {
    this.check(type, value, basis);
    if (this.driver.listener !== undefined) this.log(type, actor, target, purpose, value, basis, detail, 0);
  }

  /** @internal */
  // prettier-ignore
  protected log(type: EventType, actor: Someone, target: Someone, purpose: string, value: number, basis: number, detail: string, sides: number): void {
    this.driver.noteFields(type, actor, target, purpose, value, basis, detail, sides, this.rule);
  }

  /** The log holds 32-bit integers, and would round anything else without a word. */
  private check(type: EventType, value: number, basis: number): void {
    if ((value | 0) !== value || (basis | 0) !== basis) throw unloggable(this.rule, type, value, basis);
  }
}
