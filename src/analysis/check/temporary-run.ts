import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { orStop } from '../../base/failure.js';
import { runBatch } from '../../batch/run-batch.js';
import type { Lab } from '../lab/lab.js';
import type { Scenario } from '../../engine/scenario.js';

/** Stores a logged run of the scenario for as long as `use` takes. */
export async function withTemporaryRun<T>(
  lab: Lab,
  scenario: Scenario,
  combats: number,
  use: (directory: string) => Promise<T>,
): Promise<T> {
  const directory = mkdtempSync(join(tmpdir(), 'tiltyard-log-'));
  const remove = (): void => rmSync(directory, { recursive: true, force: true });
  process.once('exit', remove);
  try {
    const { plugins, workers, signal } = lab.options;
    orStop(await runBatch(scenario, { plugins, workers, signal, combats, directory, seed: lab.seed }));
    return await use(directory);
  } finally {
    process.off('exit', remove);
    remove();
  }
}
