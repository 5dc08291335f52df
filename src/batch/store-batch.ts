import { resolve } from 'node:path';
import { makeFolder } from '../store/write-atomically.js';
import { estimateBytes, requireRoom } from '../store/run/disk-space.js';
import { withLock } from '../store/run/lock.js';
import { filesIn, isCompact, type RunPlan, type Shard } from '../store/run/manifest.js';
import { playShards, shardRanges, type Playing } from './play-batch.js';
import type { Pilot } from './pilot.js';
import { Progress } from '../store/run/progress.js';
import {
  makeFreshDirectory,
  makeTableFolders,
  removeLeftovers,
  requireOwnFormat,
  requireVacant,
  RUNS,
  writeManifest,
} from '../store/run/run-directory.js';
import { writeFighters } from '../store/tables/shard-writer.js';
import { failureOf, Stop } from '../base/failure.js';
import { summarise } from '../summary/summarise.js';
import type { RunSummary, StoredSummary } from '../summary/summary.js';
import { tallyMonoid, type Tally } from '../summary/tally.js';
import type { RunOptions } from './run-options.js';
import { damageIn, filesOf } from '../store/run/stored-run.js';
import { watchRules } from './watch-rules.js';

function bytesFor({ scenario, combats, loggedCombats }: RunPlan, eventsPerCombat: number): number {
  return estimateBytes(combats, scenario, (eventsPerCombat * loggedCombats) / combats);
}

async function fill(
  directory: string,
  plan: RunPlan,
  options: RunOptions,
  playing: Playing & Pilot,
): Promise<StoredSummary> {
  const plugins = options.plugins?.files ?? [];
  const { scenario, seed, combats, loggedCombats } = plan;
  const monoid = tallyMonoid(scenario.fighters.length);
  const kept = new Map<number, Shard>();
  let earlier: Tally = monoid.empty;

  // Only a run that was begun needs the readers of stored runs.
  const manifest = options.resume ? (await import('./resume.js')).begunIn(directory) : undefined;
  const ranges = shardRanges({ first: 0, count: combats }, playing.eventsPerCombat, manifest?.shards);
  if (manifest) {
    const { requireIntact, requireSamePlan, soundShards } = await import('./resume.js');
    const { checkSeed } = await import('../store/combats/check-seed.js');
    const { trueSummaryOf } = await import('../store/verify/verify-run.js');
    requireSamePlan(directory, manifest, plan);
    if (manifest.complete && isCompact(manifest)) {
      requireIntact({ directory, manifest });
      return trueSummaryOf({ directory, manifest });
    }
    for await (const { shard, tally } of soundShards({ directory, manifest }, ranges, options)) {
      if (kept.size === 0) await checkSeed({ directory, manifest }, shard);
      kept.set(shard.first, shard);
      playing.onTally?.((earlier = monoid.concat(earlier, tally)));
    }
    const written = filesIn([...kept.values()]);
    const bytes = bytesFor(plan, playing.eventsPerCombat);
    if (manifest.complete && kept.size === ranges.length) {
      const run = { directory, manifest };
      if (damageIn(filesOf(run, 'fighters')).length === 0) return trueSummaryOf(run);
    }
    requireOwnFormat(directory, manifest);
    const rest = bytes - written.reduce((sum, file) => sum + file.bytes, 0);
    requireRoom(directory, rest, 'The rest of the run', 'Make room, or move the run to another disk.');
  } else requireVacant(directory);

  const progress = new Progress(directory, plan, [...kept.values()]);
  progress.record();
  try {
    removeLeftovers(directory, progress.shards);
    makeTableFolders(directory, loggedCombats > 0);
    const fighters = writeFighters(directory, scenario);
    const tally = await playShards(
      {
        scenario,
        seed,
        plugins,
        store: { directory: resolve(directory), loggedCombats, expected: playing.expected },
      },
      ranges.filter(({ first }) => !kept.has(first)),
      {
        ...playing,
        onShard: ({ first, count }, { files }) => files && progress.add({ first, count, files }),
      },
      earlier,
    );
    const summary = {
      ...summarise(scenario, seed, tally),
      ...watchRules({ scenario, seed, plugins }, tally),
    };
    await progress.settle();
    writeManifest(directory, { ...plan, complete: true, summary, fighters, shards: progress.shards });
    return summary;
  } catch (error) {
    try {
      removeLeftovers(directory, progress.shards);
      progress.record();
    } catch {
      // An earlier manifest still stands and says incomplete, and the first error is the one to report.
    }
    const { kind, problems } = failureOf(error);
    const message = `What was finished is in ${directory}, marked incomplete. To carry on, run that directory with --resume.`;
    throw new Stop(kind, [...problems, { message }]);
  }
}

/** Refuses a new run that would not fit. One that was begun needs room only for the rest of it. */
export function requireSpace(plan: RunPlan, eventsPerCombat: number, directory = RUNS): void {
  const advice = `Play fewer combats, ${plan.loggedCombats > 0 ? 'keep no log (--no-log)' : 'store nothing'}, or store it elsewhere.`;
  requireRoom(directory, bytesFor(plan, eventsPerCombat), 'The run', advice);
}

/** Plays a batch into a directory. Its manifest says that it is incomplete until the last file is in place. */
export async function storeBatch(
  plan: RunPlan,
  options: RunOptions,
  playing: Playing & Pilot,
): Promise<RunSummary> {
  const directory = options.directory ?? makeFreshDirectory(plan.scenario.name);
  makeFolder(directory);
  return { ...(await withLock(directory, () => fill(directory, plan, options, playing))), directory };
}
