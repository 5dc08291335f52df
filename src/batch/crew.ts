import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import type { ResourceLimits } from 'node:worker_threads';
import { createShardPlayer, type Batch, type PlayedShard, type ShardRange } from './shard-player.js';
import { orStop } from '../base/failure.js';
import type { Job, Reply } from './worker.js';
import type { JobQueue } from './queue/job-queue.js';
import { SHARD_JOB } from './queue/protocol.js';

/** Whoever plays a batch's shards: this thread, a pool of workers, or other machines. */
export interface Crew {
  /** How many shards to keep in play at once. */
  readonly lanes: number;
  play(range: ShardRange): Promise<PlayedShard>;
  /** Stops any work in hand. Nothing more is written once this has settled. */
  dismiss(): Promise<void>;
}

/** The same file from `src/batch` as from `dist/batch`, since a worker cannot run TypeScript. */
export const WORKER = new URL('../../dist/batch/worker.js', import.meta.url).href;

const WORKER_HEAP_MB = 2000;
const MOST_FIGHTERS_IN_THAT_HEAP = 500;

/**
 * Allowed 2,048 MB, V8 lets a heap grow to four times what is in use before it collects it, so that a long run takes more
 * memory than a short one. Below that it collects at twice. An army may need all that it can have.
 */
function limitsFor({ scenario }: Batch): ResourceLimits {
  const usual = getHeapStatistics().heap_size_limit / 2 ** 20;
  return usual > WORKER_HEAP_MB && scenario.fighters.length <= MOST_FIGHTERS_IN_THAT_HEAP
    ? { maxOldGenerationSizeMb: WORKER_HEAP_MB }
    : {};
}

export async function thisThread(batch: Batch): Promise<Crew> {
  const play = await createShardPlayer(batch);
  return {
    lanes: 1,
    play: async (range) => {
      const played = play(range);
      // Signals and timers get their turn between shards.
      await nextTurn();
      return played;
    },
    dismiss: () => Promise.resolve(),
  };
}

export async function workerPool(batch: Batch, threads: number): Promise<Crew> {
  const { Piscina } = await import('piscina');
  // A worker refuses some of the flags that its parent may have been started with, such as --input-type.
  const pool = new Piscina<Job, Reply>({
    filename: WORKER,
    minThreads: threads,
    maxThreads: threads,
    execArgv: [],
    resourceLimits: limitsFor(batch),
  });
  const batchId = randomUUID();
  let crash: Error | undefined;
  // A worker that dies between jobs is reported here, and unheard it would bring the process down.
  pool.on('error', (error: Error) => (crash ??= error));
  return {
    // One job waits for each worker, so that none stands idle while this thread merges.
    lanes: 2 * threads,
    play: async (range) => {
      if (crash) throw crash;
      return orStop(await pool.run({ ...batch, batchId, range }));
    },
    dismiss: () => pool.destroy(),
  };
}

/**
 * Where workers write a batch's files before moving them into place. It lasts only as long as the batch, so it
 * proves to a worker that it sees the right directory, and a worker that is late can no longer write there.
 */
export const scratchOf = (directory: string, batchId: string): string => join(directory, `.queue-${batchId}`);

export function queueCrew({ plugins, ...batch }: Batch, queue: JobQueue): Crew {
  const batchId = randomUUID();
  const scratch = batch.store && scratchOf(batch.store.directory, batchId);
  if (scratch) mkdirSync(scratch);
  return {
    lanes: queue.window,
    play: (range) => queue.ask(SHARD_JOB, { ...batch, batchId, range }, plugins) as Promise<PlayedShard>,
    dismiss: () => {
      if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
      return Promise.resolve();
    },
  };
}
