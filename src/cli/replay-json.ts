import type { CombatReplay } from '../analysis/replay/tell-combat.js';

const EVENTS_AT_ONCE = 1000;

const linesOf = (value: unknown): string[] => JSON.stringify(value, null, 2).split('\n');

/** The lines of a replay's JSON, a batch at a time, since that of a long combat is more than one string can hold. */
export function* replayJson(replay: CombatReplay): Generator<string[]> {
  const { events } = replay;
  const frame = linesOf({ ...replay, events: [] });
  const gap = frame.indexOf('  "events": [],');
  yield [...frame.slice(0, gap), '  "events": ['];
  for (let from = 0; from < events.length; from += EVENTS_AT_ONCE) {
    const to = from + EVENTS_AT_ONCE;
    const lines = linesOf({ events: events.slice(from, to) }).slice(2, -2);
    yield to < events.length ? lines.with(-1, '    },') : lines;
  }
  yield ['  ],', ...frame.slice(gap + 1)];
}
