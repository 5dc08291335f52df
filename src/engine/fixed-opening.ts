import type { CombatEvent } from '../events/event.js';
import type { CombatState } from '../reducers/state.js';
import { Driver } from './driver.js';
import type { Procedure } from './procedure.js';

/** What every combat begins with, where no die is rolled before the first round. */
export interface FixedOpening {
  readonly state: CombatState;
  readonly events: readonly { readonly event: CombatEvent; readonly rule: string }[];
}

const MAX_TASKS = 1_000_000;

class WithoutDice extends Driver {
  face(): number {
    throw new Error('The opening is not fixed.');
  }
}

/** Plays a procedure's opening once, so that a batch need not. Undefined if it rolls a die, or fails. */
export function fixedOpeningOf(
  procedureFor: (driver: Driver) => Procedure<unknown>,
): FixedOpening | undefined {
  const driver = new WithoutDice();
  const events: FixedOpening['events'][number][] = [];
  driver.listener = { record: (event, rule) => void events.push({ event, rule }) };
  const procedure = procedureFor(driver);
  const agenda = [...procedure.opening];
  try {
    for (let tasks = 0; agenda.length > 0 && driver.state.outcome === null; tasks++) {
      if (tasks > MAX_TASKS) return undefined;
      procedure.perform(agenda.pop(), agenda);
    }
  } catch {
    // A rule's own error comes up again in the first combat, where it can be reported.
    return undefined;
  }
  return driver.state.round === 0 ? { state: driver.state, events } : undefined;
}
