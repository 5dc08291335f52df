import type { CombatEvent, EventType } from '../events/event.js';

/**
 * A system's own reducers. Each gives the counters that one of its events changes on the event's target, with
 * their new values. It is handed a way to read the target's present counters.
 */
export type Slice = {
  readonly [Type in EventType]?: (
    event: CombatEvent,
    counter: (name: string) => number,
  ) => Readonly<Record<string, number>>;
};
