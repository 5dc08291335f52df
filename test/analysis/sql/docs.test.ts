import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { EVENT_MEANINGS } from '../../../src/events/event.js';

it('mentions every event type in docs/tables.md', () => {
  const text = readFileSync(new URL('../../../docs/tables.md', import.meta.url), 'utf8');
  const missing = Object.keys(EVENT_MEANINGS).filter((type) => !text.includes(`\`${type}\``));
  expect(missing).toEqual([]);
});
