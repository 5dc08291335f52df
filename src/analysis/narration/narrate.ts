import { NOBODY, type LoggedEvent } from '../../events/event.js';
import { reduce } from '../../reducers/reduce.js';
import { fighterAt } from '../../reducers/selectors.js';
import { initialState } from '../../reducers/state.js';
import { narrateEvent } from './narrate-event.js';
import type { Names } from './words.js';

export interface NarratedEvent extends LoggedEvent {
  /** The event as a sentence. */
  readonly text: string;
}

/** Gives a sentence to each event of a combat's log, or of the start of one. */
export function narrate(events: readonly LoggedEvent[], names: Names): NarratedEvent[] {
  let state = initialState;
  return events.map((event) => {
    const before = state;
    state = reduce(state, event);
    const touched = state !== before && event.target !== NOBODY;
    return {
      ...event,
      text: narrateEvent(event, names, touched ? fighterAt(state, event.target).hp : undefined),
    };
  });
}
