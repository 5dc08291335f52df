import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Crew } from '../crew.js';
import type { Batch, PlayedShard } from '../shard-player.js';
import type { JobQueue } from './job-queue.js';
import { SHARD_JOB } from './protocol.js';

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
