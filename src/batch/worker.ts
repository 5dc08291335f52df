import type { Failure } from '../base/failure.js';
import {
  createShardPlayer,
  type Batch,
  type PlayedShard,
  type ShardPlayer,
  type ShardRange,
} from './shard-player.js';
import type { Either } from 'fp-ts/lib/Either.js';
import { internAll } from '../base/interned.js';
import { attempt } from '../base/attempt.js';

export interface Job extends Batch {
  /** The same for every job of one batch, so that a worker compiles the rules once. */
  readonly batchId: string;
  readonly range: ShardRange;
}

/** A failure comes back as data, since an error loses its fields between threads. */
export type Reply = Either<Failure, PlayedShard>;

let current: { readonly batchId: string; readonly play: ShardPlayer } | undefined;

function playerFor(job: Job): Promise<ShardPlayer> {
  internAll(job.scenario);
  return createShardPlayer(job);
}

export default function playJob(job: Job): Promise<Reply> {
  return attempt(async () => {
    const play = current?.batchId === job.batchId ? current.play : await playerFor(job);
    // A player that has thrown must not be used again.
    current = undefined;
    const played = play(job.range);
    current = { batchId: job.batchId, play };
    return played;
  })();
}
