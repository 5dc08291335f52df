import { jobCalled, type Job } from '../../../analysis/lab/job.js';
import type { Order } from '../../../analysis/lab/worker.js';
import { ANALYSES } from '../../../analysis/registry/analyses.js';
import { attempt } from '../../../base/attempt.js';
import playShard, { type Job as ShardJob } from '../../../batch/worker.js';
import { BUILT_IN_RULES } from '../../../systems/catalogue.js';

/** A share of another worker's task: a shard of a batch, or a job of a lab. */
export function piece(order: ShardJob | Order): Promise<unknown> {
  if ('range' in order) return playShard(order);
  return attempt(async () => {
    if (!jobCalled(order.name)) await Promise.all(ANALYSES.map((analysis) => analysis.load()));
    return (jobCalled(order.name) as Job<unknown, unknown>).run(order.input, BUILT_IN_RULES);
  })();
}
