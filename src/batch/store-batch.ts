import { resolve } from 'node:path';
import { DICE_ALGORITHM } from '../dice/keyed-dice.js';
import type { Scenario } from '../engine/scenario.js';
import { FORMAT, hashScenario, type RunPlan, type Shard } from './manifest.js';
import { playBatch, type Playing } from './play-batch.js';
import { isInForce, type PluginFile } from './plugins/load-plugins.js';
import { claimDirectory, removeUnfinishedFiles, writeManifest } from './run-directory.js';
import { writeFighters } from './shard-writer.js';
import { failureOf, Stop } from './stop.js';
import { summarise } from './summarise.js';
import type { StoredSummary } from './summary.js';
import { VERSION } from './version.js';

export interface Storing {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly plugins: readonly PluginFile[];
  readonly combats: number;
  readonly log: boolean;
  readonly directory: string;
}

/** Plays a batch into a directory. Its manifest says that it is incomplete until the last file is in place. */
export async function storeBatch(storing: Storing, playing: Playing): Promise<StoredSummary> {
  const { scenario, seed, plugins, combats, log, directory } = storing;
  const used = plugins.filter((plugin) => isInForce(plugin, scenario));
  const scenarioHash = hashScenario(scenario);
  const plan: RunPlan = {
    format: FORMAT,
    version: VERSION,
    dice: DICE_ALGORITHM,
    seed,
    combats,
    log,
    scenarioHash,
    scenario,
    ...(used.length > 0 && { plugins: used.map(({ name, checksum, rules }) => ({ name, checksum, rules })) }),
  };
  const finished: Shard[] = [];
  const shards = (): Shard[] => finished.toSorted((a, b) => a.first - b.first);

  claimDirectory(directory, log);
  writeManifest(directory, { ...plan, complete: false, shards: [] });
  try {
    const fighters = writeFighters(directory, scenario);
    const batch = { scenario, seed, plugins, store: { directory: resolve(directory), log } };
    const onShard: Playing['onShard'] = (range, played) => {
      if (played.files) finished.push({ first: range.first, count: range.count, files: played.files });
      playing.onShard?.(range, played);
    };
    const summary = summarise(
      scenario,
      seed,
      await playBatch(batch, { first: 0, count: combats }, { ...playing, onShard }),
    );
    writeManifest(directory, { ...plan, complete: true, summary, fighters, shards: shards() });
    return summary;
  } catch (error) {
    try {
      removeUnfinishedFiles(directory);
      writeManifest(directory, { ...plan, complete: false, shards: shards() });
    } catch {
      // The first manifest still stands and says incomplete, and the first error is the one to report.
    }
    const { kind, problems } = failureOf(error);
    throw new Stop(kind, [
      ...problems,
      { message: `What was finished is in ${directory}, marked incomplete.` },
    ]);
  }
}
