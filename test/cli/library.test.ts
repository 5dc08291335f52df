import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inEmptyDirectory } from './tiltyard.js';

const { cwd } = inEmptyDirectory();

const PROGRAM = `
  import { createRequire } from 'node:module';
  import { queryRun, readScenario, replay, replayCombat, runBatch, verifyRun } from 'tiltyard';
  const hasDuckDb = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes('duckdb'));
  const directory = ${JSON.stringify(join(cwd, 'run'))};
  const { scenario } = readScenario('sides: [{ fighters: [{ weapon: sword }] }, { fighters: [{ hp: 3 }] }]').right;
  const summary = (await runBatch(scenario, { combats: 20, workers: 1, directory })).right;
  const combat = (await replayCombat(directory, 19)).right;
  const loaded = [hasDuckDb()];
  const { rows } = (await queryRun(directory, 'SELECT count(*) AS events FROM events')).right;
  loaded.push(hasDuckDb());
  const sound = (await verifyRun(directory)).right.passed;
  console.log(JSON.stringify({ summary, combat, refolded: replay(combat.events), rows, loaded, sound }));
`;

it('does the whole job as a library, and loads DuckDB only to query', () => {
  const root = join(import.meta.dirname, '../..');
  const output = execFileSync(process.execPath, ['--input-type=module'], { cwd: root, input: PROGRAM });
  const { summary, combat, refolded, rows, loaded, sound } = JSON.parse(output.toString());
  expect(rows).toEqual([{ events: summary.events }]);
  expect(refolded).toEqual(combat.state);
  expect(loaded).toEqual([false, true]);
  expect(sound).toBe(true);
});
