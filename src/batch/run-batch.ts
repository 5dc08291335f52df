import * as E from 'fp-ts/lib/Either.js';
import type { Scenario } from '../engine/scenario.js';
import { failure, type Failure } from '../scenario/failure.js';
import { estimateBytes, requireSpace } from './disk-space.js';
import { halfWidth } from './intervals.js';
import { estimateEvents } from './pilot.js';
import { playBatch, stopIfAborted, type Playing } from './play-batch.js';
import { combatsFor } from './precision.js';
import type { JobQueue } from './queue/job-queue.js';
import { makeFreshDirectory, requireVacant, RUNS } from './run-directory.js';
import { checkOptions, DEFAULT_COMBATS, DEFAULT_SEED, type RunOptions } from './run-options.js';
import { failureOf } from './stop.js';
import { summarise } from './summarise.js';
import type { RunSummary } from './summary.js';

export type { RunOptions };

const MS_BETWEEN_PARTIALS = 250;

async function run(scenario: Scenario, options: RunOptions, queue?: JobQueue): Promise<RunSummary> {
  const { seed = DEFAULT_SEED, log = true, precision, workers, signal, onProgress, onPartial } = options;
  stopIfAborted(signal);
  if (options.directory !== undefined) requireVacant(options.directory);

  let combats = options.combats ?? DEFAULT_COMBATS;
  const plugins = options.plugins?.files ?? [];
  const unstored = { scenario, seed, plugins, store: null };
  const eventsPerCombat = estimateEvents(scenario, seed, combats, plugins);
  const how: Playing = { eventsPerCombat, workers, queue, signal };
  if (precision !== undefined) combats = await combatsFor(precision, unstored, how);

  let done = 0;
  let partialAt = -Infinity;
  const playing: Playing = {
    ...how,
    onShard: ({ count }) => onProgress?.((done += count), combats),
    onTally: (tally) => {
      if (!onPartial || performance.now() - partialAt < MS_BETWEEN_PARTIALS) return;
      onPartial(summarise(scenario, seed, tally));
      partialAt = performance.now();
    },
  };
  if (!log && options.directory === undefined) {
    onProgress?.(0, combats);
    const tally = await playBatch(unstored, { first: 0, count: combats }, playing);
    return { ...summarise(scenario, seed, tally), directory: null };
  }

  const bytes = estimateBytes(combats, scenario, log ? eventsPerCombat : 0);
  requireSpace(options.directory ?? RUNS, bytes, log);
  // Loaded here because it brings Arrow with it.
  const { storeBatch } = await import('./store-batch.js');
  stopIfAborted(signal);
  const directory = options.directory ?? makeFreshDirectory(scenario.name);
  onProgress?.(0, combats);
  return { ...(await storeBatch({ scenario, seed, plugins, combats, log, directory }, playing)), directory };
}

function widestOf({ sides, drawInterval, unresolvedInterval }: RunSummary): number {
  return Math.max(
    ...[...sides.map((side) => side.interval), drawInterval, unresolvedInterval].map(halfWidth),
  );
}

/** Simulates a batch, stores it, and says what it came to. The same scenario and seed always give the same. */
export async function runBatch(
  scenario: Scenario,
  options: RunOptions = {},
): Promise<E.Either<Failure, RunSummary>> {
  const problems = checkOptions(options);
  if (problems.length > 0) return E.left(failure('bad-input', problems));
  let queue: JobQueue | undefined;
  try {
    // Before anything is written, so that a wrong URL leaves nothing behind.
    if (options.redis !== undefined)
      queue = await (await import('./queue/job-queue.js')).JobQueue.open(options.redis, options);
    const summary = await run(scenario, options, queue);
    if (options.precision !== undefined && widestOf(summary) > options.precision) {
      options.onWarning?.(
        `By rare chance an interval is wider than the precision of ${options.precision} asked for.`,
      );
    }
    return E.right(summary);
  } catch (error) {
    return E.left(failureOf(error));
  } finally {
    await queue?.close();
  }
}
