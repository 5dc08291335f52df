import type { Sight } from '../../engine/sight.js';
import { reduce } from '../../reducers/reduce.js';
import type { CombatState } from '../../reducers/state.js';
import { NEGLIGIBLE_ROLLS } from './limits.js';
import { MAX_CERTAIN_TASKS } from './state-space.js';
import type { TaskBook, TaskFan } from './task-book.js';
import { checkRising } from './widen-sight.js';

export interface Ending {
  readonly state: CombatState;
  readonly probability: number;
}

/**
 * The ways that a fight can be wound up when it has run out of rounds. Their chances add up to less than 1 by any
 * runs of dice that were cut. Nothing is left to win, so decisions go by the fighters' tactics.
 */
export function timeUpEndings(book: TaskBook<unknown>, sight: Sight, from: CombatState): Ending[] {
  const endings: Ending[] = [];
  const waiting = [{ state: from, probability: 1, agenda: [book.numberOf(book.procedure.timeUp)], done: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { state, probability, agenda, done } = next;
    const task = agenda.pop();
    if (state.outcome) endings.push({ state, probability });
    else if (task === undefined || done > MAX_CERTAIN_TASKS)
      throw new Error('The fight does not end when its time is up.');
    else if (probability >= NEGLIGIBLE_ROLLS) {
      const spread = (fan: TaskFan, chance: number): void => {
        for (const result of fan.results.values()) {
          for (const event of result.events) checkRising(sight, from, event);
          waiting.push({
            state: result.events.reduce((before, event) => reduce(before, event), state),
            probability: chance * result.probability,
            agenda: [...agenda, ...result.value],
            done: done + 1,
          });
        }
        for (const fork of fan.forks.values()) spread(fork.branches[0] as TaskFan, chance * fork.probability);
      };
      spread(book.fanOf(state, task, sight), probability);
    }
  }
  return endings;
}
