import type { LoggedEvent } from '../../../events/event.js';
import { Firings } from '../../../systems/firings.js';
import { EVENT_COLUMNS, type Fold } from './fold.js';

/** The first event of each firing, under the rule that fired. */
export const FIRINGS: Fold<{ readonly event: LoggedEvent }> = {
  columns: EVENT_COLUMNS,
  follower(scenario, emit) {
    const firings = new Firings(scenario, (rule, event) => emit({ event: { ...event, rule } }));
    return () => {
      firings.beginCombat();
      return (event) => firings.hear(event);
    };
  },
};
