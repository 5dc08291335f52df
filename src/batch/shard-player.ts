import type { Scenario } from '../engine/scenario.js';
import type { Outcome } from '../reducers/state.js';
import { ensureLoaded, loadSimulator, type PluginFile } from '../load/plugins/load-plugins.js';
import { isCampaign } from '../systems/campaign/campaign.js';
import { courseOf } from '../systems/campaign/course.js';
import { countCampaign } from '../summary/campaign/tally.js';
import type { Range, Shard } from '../store/run/manifest.js';
import { FateCounter } from '../summary/fate-counter.js';
import { ownMeasuresOf, type OwnMeasure } from '../summary/own-measures.js';
import { stopInCombat } from '../base/failure.js';
import { countCombat, countLog, countMeasure, emptyTally, type Tally } from '../summary/tally.js';
import type { RowRecorder } from '../store/tables/row-recorder.js';
import type { ShardStore } from '../store/tables/shard-writer.js';

/** What all the shards of a batch have in common. It is plain data, for sending to a worker. */
export interface Batch {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly plugins: readonly PluginFile[];
  /** Where to write, if anywhere. */
  readonly store: ShardStore | null;
}

export interface ShardRange extends Range {
  /** The shard's place in the run, which names its files. */
  readonly index: number;
}

export interface PlayedShard {
  readonly tally: Tally;
  /** Null if nothing is stored. */
  readonly files: Shard['files'] | null;
}

/** Throws a `Stop` if it cannot go on, and must not be used after that. */
export type ShardPlayer = (range: ShardRange) => PlayedShard;

/** Plays combats and counts them, and gives their rows to `rows`. It throws as a `ShardPlayer` does. */
export function rangePlayer(
  { scenario, seed, plugins }: Omit<Batch, 'store'>,
  rows: RowRecorder | undefined,
): (range: Range) => Tally {
  const campaign = isCampaign(scenario) ? scenario.campaign : undefined;
  const simulate = loadSimulator(scenario, seed, plugins);
  const measures = ownMeasuresOf(scenario);

  return ({ first, count }) => {
    const tally = emptyTally(scenario.fighters.length);
    const fates = new FateCounter(scenario, tally);
    for (let combat = first; combat < first + count; combat++) {
      try {
        const recorder = rows?.beginCombat(combat);
        const last = simulate(combat, recorder);
        countCombat(tally, combat, last.outcome as Outcome, last.round);
        fates.count(last);
        for (let at = 0; at < measures.length; at++)
          countMeasure(tally, at, (measures[at] as OwnMeasure).of(last));
        const course = campaign && courseOf(campaign, last);
        if (course) countCampaign(tally.campaign, course);
        if (recorder) countLog(tally, recorder.seq);
        rows?.addCombat(combat, last, recorder?.seq ?? null, course);
      } catch (error) {
        throw stopInCombat(error, combat, seed);
      }
    }
    fates.finish();
    return tally;
  };
}

export async function createShardPlayer(batch: Batch): Promise<ShardPlayer> {
  const { scenario, plugins, store } = batch;
  await ensureLoaded(plugins);
  // Arrow takes longer to load than a small batch takes to play.
  const writer = store && new (await import('../store/tables/shard-writer.js')).ShardWriter(scenario, store);
  const play = rangePlayer(batch, writer?.rows);
  return (range) => {
    writer?.begin(range.index);
    return { tally: play(range), files: writer?.finish() ?? null };
  };
}
