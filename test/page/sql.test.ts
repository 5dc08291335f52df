import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { underline } from '../../src/page/screens/sql/underline.js';
import { MOST_EVENTS } from '../../src/page/sql/limits.js';
import { listingOf } from '../../src/page/sql/listing.js';
import { mistakeIn } from '../../src/page/sql/mistake.js';
import { Replay } from '../../src/page/sql/replay.js';
import { read } from '../../src/page/worker/tasks/read.js';
import { runBatch } from '../../src/batch/run-batch.js';
import { queryRun } from '../../src/store/sql/query-run.js';
import { newFolder } from '../store/sql/hand-made-run.js';

const example = (name) =>
  read(readFileSync(new URL(`../../scenarios/${name}.yaml`, import.meta.url), 'utf8')).scenario;

it.each([
  ['cairn', ['measures']],
  ['shield-duel', []],
  ['campaign', ['measures', 'downtimes', 'levels', 'ledger', 'careers', 'fights']],
])('lists the tables of %s with the columns that DuckDB finds', async (name, special) => {
  const [scenario, directory] = [example(name), newFolder()];
  await runBatch(scenario, { combats: 1, workers: 1, directory });
  const { rows } = (await queryRun(directory)).right;
  const always =
    'combats fates fighters sheets rules events rolls decisions blows scores round_states firings'.split(' ');
  const listed = listingOf(scenario).tables.flatMap((table) =>
    table.columns.map((each) => [table.name, each.name, each.about]),
  );
  const found = rows.filter(({ table }) => [...always, ...special].includes(table));
  expect(listed).toEqual(
    found.map(({ table, column, about }) => [table, column, about.replace(/,? for replay --\w+/, '')]),
  );
});

describe('a batch too large for a browser', () => {
  const replay = new Replay({ scenario: example('barrow'), combats: 10_000_000, seed: 1 });

  it('keeps the events of whole combats, nearly up to the limit', () => {
    const pieces = replay.table('events', () => undefined);
    const events = pieces.reduce((sum, { rows }) => sum + rows, 0);
    expect(events).toBeLessThanOrEqual(MOST_EVENTS);
    expect(events).toBeGreaterThan(0.99 * MOST_EVENTS);
    expect(pieces.at(-1).columns[0].values.at(-1)).toBe(replay.loggedCombats - 1);
  });

  it('refuses a table of too many rows without playing', () => {
    expect(() => replay.table('fates', () => expect.unreachable())).toThrow(
      /fates would have more than 5,000,000 rows/,
    );
  });
});

it.each([
  // In bytes, é is 2 and 😀 is 4.
  ["SELECT 'é😀', b.nope FROM b", { position: '17' }, 'b.nope'],
  ["SELECT 'é😀' FROM WHERE", { position: '17', error_subtype: 'SYNTAX_ERROR' }, 'WHERE'],
  ['SELECT 1 FROM\n', { position: '14', error_subtype: 'SYNTAX_ERROR' }, 'FROM'],
  ['SELECT a_macro(1)', { position: '6000' }, ''],
])('underlines the word at fault in %j', (sql, report, word) => {
  const { from, to } = underline(
    sql,
    mistakeIn(sql, JSON.stringify({ ...report, exception_message: 'No.' })),
  );
  expect(sql.slice(from, to)).toBe(word);
});
