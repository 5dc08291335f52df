import type { Either } from 'fp-ts/lib/Either.js';
import type { Scenario } from '../engine/scenario.js';
import type { Failure } from '../base/failure.js';
import { halfWidth } from '../stats/interval.js';
import { planOf, type RunPlan } from '../store/run/manifest.js';
import { flyPilot } from './pilot.js';
import { playBatch, stopIfAborted, type Playing } from './play-batch.js';
import { isInForce } from '../load/plugins/load-plugins.js';
import { combatsFor } from './precision.js';
import type { JobQueue } from './queue/job-queue.js';
import { requireVacant } from '../store/run/run-directory.js';
import { DEFAULT_COMBATS, DEFAULT_SEED, type RunOptions } from './run-options.js';
import { summarise } from '../summary/summarise.js';
import type { RunSummary } from '../summary/summary.js';
import { combatsIn, type Tally } from '../summary/tally.js';
import { withQueue } from './with-queue.js';
import { watchRules } from './watch-rules.js';

const MS_BETWEEN_PARTIALS = 250;

const loggedOf = (log: NonNullable<RunOptions['log']>, combats: number): number =>
  typeof log === 'object' ? Math.min(log.first, combats) : log ? combats : 0;

/** Tells the caller how far the run has come. */
function reporter(
  { scenario, seed, combats }: Pick<RunPlan, 'scenario' | 'seed' | 'combats'>,
  { onProgress, onPartial }: RunOptions,
): (tally: Tally) => void {
  let partialAt = -Infinity;
  onProgress?.(0, combats);
  return (tally) => {
    onProgress?.(combatsIn(tally), combats);
    if (!onPartial || performance.now() - partialAt < MS_BETWEEN_PARTIALS) return;
    onPartial(summarise(scenario, seed, tally));
    partialAt = performance.now();
  };
}

async function run(scenario: Scenario, options: RunOptions, queue?: JobQueue): Promise<RunSummary> {
  const { directory, precision, workers, signal, resume } = options;
  stopIfAborted(signal);
  // The modules that read or write a run are loaded late, because they bring Arrow with them.
  const begun =
    resume && directory !== undefined ? (await import('./resume.js')).begunIn(directory) : undefined;
  if (directory !== undefined && !begun) requireVacant(directory);

  const { seed = begun?.seed ?? DEFAULT_SEED, log = begun ? { first: begun.loggedCombats } : true } = options;
  let combats = options.combats ?? begun?.combats ?? DEFAULT_COMBATS;
  const plugins = options.plugins?.files ?? [];
  const unstored = { scenario, seed, plugins, store: null };
  const { eventsPerCombat, expected } = flyPilot(scenario, seed, combats, plugins);
  const how: Playing = { eventsPerCombat, workers, queue, signal };
  if (precision !== undefined) combats = await combatsFor(precision, unstored, how);

  const plan = { scenario, seed, combats, loggedCombats: loggedOf(log, combats) };
  const playing = { ...how, onTally: reporter(plan, options) };
  if (log === false && directory === undefined) {
    const early = Math.min(options.earlyCombats ?? 0, combats);
    const earlier = await playBatch(unstored, { first: 0, count: early }, { ...playing, workers: 1 });
    const tally = await playBatch(unstored, { first: early, count: combats - early }, playing, earlier);
    return { ...summarise(scenario, seed, tally), ...watchRules(unstored, tally), directory: null };
  }
  const { requireSpace, storeBatch } = await import('./store-batch.js');
  stopIfAborted(signal);
  const inForce = plugins.filter((plugin) => isInForce(plugin, scenario));
  const stored = planOf(plan, inForce);
  if (!begun) requireSpace(stored, eventsPerCombat, directory);
  return storeBatch(stored, options, { ...playing, expected });
}

function widestOf({ sides, drawInterval, unresolvedInterval }: RunSummary): number {
  return Math.max(
    ...[...sides.map((side) => side.interval), drawInterval, unresolvedInterval].map(halfWidth),
  );
}

/** Simulates a batch, stores it, and says what it came to. The same scenario and seed always give the same. */
export function runBatch(scenario: Scenario, options: RunOptions = {}): Promise<Either<Failure, RunSummary>> {
  return withQueue(options, async (queue) => {
    const summary = await run(scenario, options, queue);
    if (options.precision !== undefined && widestOf(summary) > options.precision) {
      options.onWarning?.(
        `By rare chance an interval is wider than the precision of ${options.precision} asked for.`,
      );
    }
    return summary;
  })();
}
