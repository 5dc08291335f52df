import type { Scenario } from '../engine/scenario.js';
import { fighterAt } from '../reducers/selectors.js';
import type { Outcome } from '../reducers/state.js';
import { expeditionEnd } from '../rules/shared/expedition.js';
import { loadSimulator } from './load-simulator.js';
import { countLosses } from './losses.js';
import type { Range, Shard } from './manifest.js';
import { ownMeasuresOf } from './own-measures.js';
import { ensureLoaded, type PluginFile } from './plugins/load-plugins.js';
import { stopInCombat } from './stop.js';
import { countCombat, countFate, countLog, countMeasure, emptyTally, type Tally } from './tally.js';

/** What all the shards of a batch have in common. It is plain data, for sending to a worker. */
export interface Batch {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly plugins: readonly PluginFile[];
  /** Where to write, if anywhere. */
  readonly store: {
    readonly directory: string;
    readonly loggedCombats: number;
    /** A folder for unfinished files, where two workers may be playing the same shard. */
    readonly scratch?: string;
  } | null;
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

export async function createShardPlayer({ scenario, seed, plugins, store }: Batch): Promise<ShardPlayer> {
  await ensureLoaded(plugins);
  const simulate = loadSimulator(scenario, seed, plugins);
  // Arrow takes longer to load than a small batch takes to play.
  const writer =
    store &&
    new (await import('./shard-writer.js')).ShardWriter(
      store.directory,
      scenario,
      store.loggedCombats > 0,
      store.scratch,
    );
  const loggedCombats = store?.loggedCombats ?? 0;
  const fighters = scenario.fighters.length;
  const measures = ownMeasuresOf(scenario);

  return ({ index, first, count }) => {
    const tally = emptyTally(fighters);
    writer?.begin(index);
    for (let combat = first; combat < first + count; combat++) {
      try {
        const recorder = combat < loggedCombats ? writer?.recorder : undefined;
        recorder?.begin(combat);
        const last = simulate(combat, recorder);
        countCombat(tally, combat, last.outcome as Outcome, last.round);
        for (let id = 0; id < fighters; id++) countFate(tally, id, fighterAt(last, id).status);
        countLosses(
          tally.losses,
          scenario,
          (id) => fighterAt(last, id).status,
          expeditionEnd(scenario, last),
        );
        measures.forEach(({ of }, at) => countMeasure(tally, at, of(last)));
        if (recorder) countLog(tally, recorder.seq);
        writer?.addCombat(combat, last, recorder?.seq ?? null);
      } catch (error) {
        throw stopInCombat(error, combat, seed);
      }
    }
    return { tally, files: writer?.finish() ?? null };
  };
}
