import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { reportPlayed } from '../../../src/analysis/run/report-played.js';
import { reportRun } from '../../../src/analysis/run/report-run.js';
import { runBatch } from '../../../src/batch/run-batch.js';
import { readAndTry } from '../../../src/load/load-scenario.js';
import { VERSION } from '../../../src/load/version.js';
import { toHtml } from '../../../src/views/html/to-html.js';
import { newFolder } from '../../store/sql/hand-made-run.js';
import { right } from '../../support/solver.js';

const OPTIONS = { combats: 12, seed: 3, workers: 1, log: false };

async function played(name) {
  const text = readFileSync(join(import.meta.dirname, `../../../scenarios/${name}.yaml`), 'utf8');
  const { scenario } = right(readAndTry(text));
  return { scenario, summary: right(await runBatch(scenario, OPTIONS)) };
}

test.each(['shield-duel', 'barrow', 'cairn', 'campaign'])(
  'the report of %s is the same whether its run was stored or is played again',
  async (name) => {
    const { scenario, summary } = await played(name);
    const { directory } = right(await runBatch(scenario, { ...OPTIONS, directory: newFolder() }));
    const page = toHtml(await reportPlayed(scenario, summary), { version: VERSION });
    expect(page).toContain('Where the damage goes');
    expect(page).toBe(right(await reportRun(directory)));
  },
);

test('it tells its progress, and can be stopped among the events', async () => {
  const { scenario, summary } = await played('shield-duel');
  const [stop, shares] = [new AbortController(), []];
  const onProgress = (share) => shares.push(share) === 4 && stop.abort();
  await expect(reportPlayed(scenario, summary, { signal: stop.signal, onProgress })).rejects.toThrow(
    /interrupted/,
  );
  // Each of the twelve is played again for its events.
  expect(shares).toEqual([0, 1, 2, 3].map((done) => done / 12));
});
