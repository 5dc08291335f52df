import { availableParallelism } from 'node:os';
import { queueCrew, thisThread, workerPool, type Crew } from './crew.js';
import type { Range } from '../store/run/manifest.js';
import type { JobQueue } from './queue/job-queue.js';
import type { Batch, PlayedShard, ShardRange } from './shard-player.js';
import { Stop } from '../base/failure.js';
import { tallyMonoid, type Tally } from '../summary/tally.js';

/** Making a shard's files takes as long as playing about 15,000 events, and a file holds a few more than this. */
const EVENTS_A_SHARD = 1_000_000;
/** Keeps the manifest and the directory of an enormous run to a readable size. */
const MAX_SHARDS = 10_000;
/** About as many as this thread plays in the time that workers take to start and warm up. */
const BRIEF_EVENTS = 4_000_000;

const LONG_EVENTS = 50 * BRIEF_EVENTS;

export interface Playing {
  /** The pilot's estimate, which sets the size of a shard. */
  readonly eventsPerCombat: number;
  readonly workers?: number | undefined;
  /** If there is one, its workers play the shards. */
  readonly queue?: JobQueue | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onShard?: (range: ShardRange, played: PlayedShard) => void;
  /** Called after each shard with the tally of all those finished. */
  readonly onTally?: (tally: Tally) => void;
}

/** Cuts combats into shards. The number of workers has no say, so it cannot change what is stored. */
export function shardRanges(
  { first, count }: Range,
  eventsPerCombat: number,
  begun: readonly Range[] = [],
): ShardRange[] {
  let size = 1;
  while (2 * size * eventsPerCombat <= EVENTS_A_SHARD || size * MAX_SHARDS < count) size *= 2;
  // A run that was begun keeps the size that it has. Only its last shard may be short.
  const whole = begun.find((shard) => shard.first === first || shard.first + shard.count < first + count);
  if (whole && whole.count * MAX_SHARDS >= count) size = whole.count;
  return Array.from({ length: Math.ceil(count / size) }, (_, index) => ({
    index,
    first: first + index * size,
    count: Math.min(size, count - index * size),
  }));
}

async function hire(
  batch: Batch,
  ranges: readonly Range[],
  { workers, eventsPerCombat, queue }: Playing,
): Promise<Crew> {
  if (queue) return queueCrew(batch, queue);
  const shardEvents = (ranges[0]?.count ?? 0) * eventsPerCombat;
  const wanted = workers ?? (shardEvents * ranges.length <= BRIEF_EVENTS ? 1 : availableParallelism());
  const threads = Math.min(wanted, ranges.length);
  // A long shard goes to a worker even when there is only one, because only there can it be interrupted.
  return threads === 1 && shardEvents <= BRIEF_EVENTS ? thisThread(batch) : workerPool(batch, threads);
}

export function stopIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new Stop('interrupted', 'The run was interrupted.');
}

/** Plays shards and adds their tallies to an earlier one. When it settles, no worker is left running. */
export async function playShards(
  batch: Batch,
  ranges: readonly ShardRange[],
  playing: Playing,
  earlier?: Tally,
): Promise<Tally> {
  const { signal, onShard } = playing;
  const monoid = tallyMonoid(batch.scenario.fighters.length);
  let tally = earlier ?? monoid.empty;
  if (ranges.length === 0) return tally;
  const crew = await hire(batch, ranges, playing);
  let next = 0;

  const lane = async (): Promise<void> => {
    for (let range = ranges[next++]; range; range = ranges[next++]) {
      stopIfAborted(signal);
      const played = await crew.play(range);
      tally = monoid.concat(tally, played.tally);
      onShard?.(range, played);
      playing.onTally?.(tally);
    }
  };

  let onAbort = (): void => undefined;
  const aborted = new Promise<void>((resolve) => (onAbort = resolve)).then(() => stopIfAborted(signal));
  signal?.addEventListener('abort', onAbort);
  try {
    await Promise.race([Promise.all(Array.from({ length: crew.lanes }, lane)), aborted]);
    return tally;
  } finally {
    next = ranges.length;
    signal?.removeEventListener('abort', onAbort);
    await crew.dismiss();
  }
}

export function playBatch(batch: Batch, combats: Range, playing: Playing, earlier?: Tally): Promise<Tally> {
  const { eventsPerCombat } = playing;
  // Nothing is stored, so a long batch can have longer shards, and spend less on handing them out.
  const stretch = combats.count * eventsPerCombat >= LONG_EVENTS ? BRIEF_EVENTS / EVENTS_A_SHARD : 1;
  return playShards(batch, shardRanges(combats, eventsPerCombat / stretch), playing, earlier);
}
