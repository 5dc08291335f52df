import { KeyedDice } from '../dice/keyed-dice.js';
import type { CombatEvent, LoggedEvent } from '../events/event.js';
import { LiveState } from '../reducers/live-state.js';
import type { CombatState } from '../reducers/state.js';
import type { Driver, Listener } from '../engine/driver.js';
import { KeyedDriver } from '../engine/keyed-driver.js';
import { PolicyDriver } from '../engine/policy.js';
import { play, type Procedure } from '../engine/procedure.js';
import { type Scenario } from '../engine/scenario.js';
import { systemOf } from './index.js';
import type { Catalogue } from './catalogue.js';

/** Compiles a scenario's rules into the procedure of its system, played through this driver. */
export function procedureFor(scenario: Scenario, catalogue: Catalogue, driver: Driver): Procedure<unknown> {
  return systemOf(scenario, catalogue).compile(scenario, driver, catalogue);
}

/** Plays the combat with this number and returns its last state, which is good until it plays another. */
export type Simulator = (combat: number, listener?: Listener) => CombatState;

/** Compiles once, for any number of combats in any order. `plainly` has it do without a batch's `Haste`. */
export function createSimulator(
  scenario: Scenario,
  catalogue: Catalogue,
  seed: number,
  { plainly, patience }: { readonly plainly?: boolean; readonly patience?: number } = {},
): Simulator {
  const { policy, fighters, maxRounds } = scenario;
  const dice = new KeyedDice(seed, fighters);
  const driver = policy
    ? new PolicyDriver(
        dice,
        policy,
        fighters.map((fighter) => fighter.side),
      )
    : new KeyedDriver(dice, plainly ? undefined : new LiveState(fighters.length), patience);
  const plain = procedureFor(scenario, catalogue, driver);
  const procedure = driver instanceof PolicyDriver ? driver.watching(plain, maxRounds) : plain;
  return (combat, listener) => {
    dice.begin(combat);
    driver.listener = listener;
    return play(procedure, driver, maxRounds);
  };
}

/** Keeps the events of one combat in memory. */
export class EventLog implements Listener {
  readonly events: LoggedEvent[] = [];

  record(event: CombatEvent, rule: string, round: number): void {
    const { type, actor, target, purpose, detail, sides, value, basis } = event;
    const seq = this.events.length;
    // A spread here takes longer than playing the event.
    this.events.push({ seq, round, rule, type, actor, target, purpose, detail, sides, value, basis });
  }
}
