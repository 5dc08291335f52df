import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { storeBatch } from '../../../src/batch/store-batch.js';
import { compactRun } from '../../../src/store/compact/compact-run.js';
import { planOf } from '../../../src/store/run/manifest.js';
import { openDatabase } from '../../../src/store/sql/open-database.js';
import { CHANGEABLE } from '../../../src/store/sql/plan/planner.js';
import { duel, left, manifestIn, right } from '../../batch/helpers.js';
import { sized } from '../../support/size.js';
import { newFolder, rowsOf } from './hand-made-run.js';

/** Combats 0 to 15, in shards of the given size. */
async function stored(seed, shardSize, compact) {
  const directory = newFolder();
  const plan = planOf({ scenario: duel, seed, combats: 16, loggedCombats: 16 }, []);
  await storeBatch(plan, { directory }, { eventsPerCombat: 1_000_000 / shardSize, expected: {}, workers: 1 });
  if (compact) right(await compactRun(directory));
  return directory;
}

const sorted = (result) =>
  rowsOf(result)
    .map((row) => JSON.stringify(row))
    .sort();
/** Nothing is skipped for SQL of two statements. */
const unskipped = (database, sql) => database.query(`SELECT 1; ${sql}`);

const number = fc.integer({ min: -1, max: 17 });
const { filter } = fc.letrec((tie) => ({
  filter: fc.oneof(
    { maxDepth: 3 },
    fc
      .tuple(fc.constantFrom('=', '=', '<', '<=', '>', '>=', '<>', 'IS DISTINCT FROM'), number)
      .map(([is, n]) => `combat ${is} ${n}`),
    fc.tuple(number, fc.constantFrom('<', '>=', '.5 >')).map(([n, is]) => `${n}${is} combat`),
    fc.tuple(number, number).map(([from, to]) => `combat BETWEEN ${from} AND ${to}`),
    fc
      .tuple(fc.constantFrom('IN', 'NOT IN'), fc.array(number, { minLength: 1, maxLength: 9 }))
      .map(([is, list]) => `combat ${is} (${list.join()})`),
    fc.constantFrom(
      ...[
        'combat + 4 = 7',
        'combat % 5 = 1',
        "combat::VARCHAR < '3'",
        'combat = NULL',
        'seq = 7',
        'round IN (1, 2)',
      ],
      ...["type = 'die-rolled'", "purpose = 'attack'", "purpose IN ('hit', 'dead')", 'purpose IS NULL'],
      ...["type COLLATE NOCASE = 'DIE-ROLLED'", "purpose IN ('a', 'b', 'c', 'd', 'e', 'f', 'damage')"],
      'combat = (SELECT max(combat) FROM combats WHERE combat < 6)',
    ),
    fc
      .tuple(tie('filter'), fc.constantFrom('AND', 'OR'), tie('filter'))
      .map((parts) => `(${parts.join(' ')})`),
    tie('filter').map((inner) => `NOT (${inner})`),
  ),
}));

const TOTALS = 'SELECT count(*), sum(combat * 1000 + seq), count(purpose)';
const SHAPES = [
  (a) => `SELECT combat, seq, type, actor, purpose, sides, value FROM events WHERE ${a}`,
  (a, b) => `${TOTALS} FROM (FROM events WHERE ${a} UNION ALL FROM events WHERE ${b})`,
  (a) => `${TOTALS}, (SELECT count(*) FROM events) FROM events WHERE ${a}`,
  (a) => `${TOTALS}, sum(rounds) FROM events JOIN combats USING (combat) WHERE ${a}`,
  (a, b) => `${TOTALS} FROM (FROM events WHERE ${a}) FULL JOIN fates USING (combat) WHERE ${b}`,
  (a) =>
    `SELECT count(*), count(seq) FROM (SELECT combat AS c FROM combats) LEFT JOIN events ON c = combat AND ${a}`,
  (a, b) => `${TOTALS} FROM events WHERE ${a} AND combat - 4 IN (SELECT combat FROM events WHERE ${b})`,
  (a) => `SELECT combat FROM combats c WHERE NOT EXISTS (FROM events WHERE combat = c.combat AND ${a})`,
  (a) => `SELECT sum(n) FROM (SELECT *, count(*) OVER () AS n FROM events) WHERE ${a}`,
  (a) => `${TOTALS} FROM (FROM events ORDER BY combat, seq, value, type, purpose LIMIT 300) WHERE ${a}`,
  (a) =>
    `${TOTALS} FROM (SELECT * REPLACE (seq AS combat, combat AS seq, rule AS type) FROM events) WHERE ${a}`,
  (a, b) =>
    `WITH e AS MATERIALIZED (FROM events) ${TOTALS} FROM e WHERE ${a} UNION ALL ${TOTALS} FROM e WHERE ${b}`,
  (a) => `${TOTALS} FROM (SELECT *, weapon AS type, natural_roll::VARCHAR AS purpose FROM blows) WHERE ${a}`,
  (a) => `SELECT sum(value) FROM (SELECT *, score AS type, source AS purpose FROM scores) WHERE ${a}`,
];

describe('skipping changes no answer', () => {
  const databases = {};
  beforeAll(async () => {
    const [arrow, parquet] = [await stored(1, 4, false), await stored(2, 2, true)];
    const together = [
      { name: 'a', directory: arrow },
      { name: 'b', directory: parquet },
    ];
    for (const [name, runs] of Object.entries({ arrow, parquet, together }))
      databases[name] = right(await openDatabase(runs));
  });
  afterAll(() => Promise.all(Object.values(databases).map((database) => database.close())));

  it.each(['arrow', 'parquet', 'together'])('of %s', async (name) => {
    const database = databases[name];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...SHAPES), filter, filter, async (shape, a, b) => {
        const sql = shape(a, b);
        expect(sorted(await database.query(sql)), sql).toEqual(sorted(await unskipped(database, sql)));
      }),
      { numRuns: sized(25, 300) },
    );
  });

  it('after a transaction has failed', async () => {
    const { parquet } = databases;
    await parquet.query('BEGIN');
    await parquet.query("SELECT error('no') FROM combats WHERE combat = 1");
    right(await parquet.query('ROLLBACK'));
    expect(rowsOf(await parquet.query('SELECT count(*) FROM combats'))).toEqual([[16]]);
  });

  it('that depends on the time', async () => {
    const sql =
      "SELECT DISTINCT function_name FROM duckdb_functions() WHERE stability = 'CONSISTENT_WITHIN_QUERY'";
    const names = rowsOf(await databases.arrow.query(sql)).flat();
    expect(names).toContain('now');
    expect(names.filter((name) => !CHANGEABLE.test(`"name":"${name}"`))).toEqual([]);
  });
});

describe.each(['arrow', 'parquet'])('with the %s files of combats 8 to 11 damaged', (ending) => {
  let [directory, database] = [];
  beforeAll(async () => {
    directory = await stored(1, 4, ending === 'parquet');
    for (const table of ['events', 'combats']) {
      const path = join(directory, table, `000002-0.${ending}`);
      const bytes = readFileSync(path);
      bytes[bytes.length >> 1] ^= 1;
      writeFileSync(path, bytes);
    }
    database = right(await openDatabase(directory));
  });
  afterAll(() => database.close());

  it.each([
    ['events WHERE combat = 7', [7]],
    ['events WHERE combat = 12 OR combat < 1', [0, 12]],
    ['events WHERE combat > 11 AND combat <= 12', [12]],
    ['events WHERE combat IN (0, 1, 2, 3, 5, 7, 12, 15)', [0, 1, 2, 3, 5, 7, 12, 15]],
    ['events WHERE combat = 99', []],
    ['events JOIN combats USING (combat) WHERE combats.combat = 13', [13]],
    ['blows WHERE combat BETWEEN 6 AND 7 AND natural_roll > 0', [6, 7]],
    ['scores WHERE combat = 7', [7]],
    ['round_states WHERE combat = 12', [12]],
  ])('%s reads none of them', async (rest, combats) => {
    expect(rowsOf(await database.query(`SELECT DISTINCT combat FROM ${rest} ORDER BY 1`)).flat()).toEqual(
      combats,
    );
  });

  it.each([
    'events WHERE combat = 8',
    'events WHERE combat = 11',
    'events WHERE combat = 7 OR seq = 0',
    'events WHERE combat = microsecond(now()::TIMESTAMP) % 1',
    'combats',
    'firings WHERE combat >= 11',
  ])('%s is refused', async (rest) => {
    expect(left(await database.query(`SELECT count(*) FROM ${rest}`))).toMatchObject({
      kind: 'damaged',
      message: expect.stringContaining(`000002-0.${ending}`),
    });
  });

  it('a manifest that lists files under the wrong shard is refused', async () => {
    const copy = newFolder();
    cpSync(directory, copy, { recursive: true });
    const manifest = manifestIn(copy);
    const [a, b] = manifest.shards;
    [a.files, b.files] = [b.files, a.files];
    writeFileSync(join(copy, 'manifest.json'), JSON.stringify(manifest));
    expect(left(await openDatabase(copy)).message).toContain('is listed under shard 0');
  });
});
