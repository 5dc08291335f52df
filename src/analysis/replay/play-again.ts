import { Stop } from '../../base/failure.js';
import { count } from '../../base/numbers.js';
import type { LoggedEvent } from '../../events/event.js';
import { loadSimulator } from '../../load/plugins/load-plugins.js';
import { EventLog } from '../../systems/simulator.js';
import type { Source } from './tell-combat.js';

/** A browser's tab must hold them all, with their words. */
const MOST_EVENTS = 500_000;

/** The log of a combat that was never stored. */
export function playAgain({ scenario, seed, plugins }: Source, combat: number): LoggedEvent[] {
  const log = new EventLog();
  loadSimulator(
    scenario,
    seed,
    plugins,
  )(combat, {
    record(event, rule, round) {
      if (log.events.length === MOST_EVENTS)
        throw new Stop(
          'bad-input',
          `Number ${combat} is too long to tell here: it has more than ${count(MOST_EVENTS)} events.`,
        );
      log.record(event, rule, round);
    },
  });
  return log.events;
}
