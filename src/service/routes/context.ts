import type { FastifyReply } from 'fastify';
import type { Jobs } from '../jobs.js';
import type { Limits } from '../limits.js';
import type { Runs } from '../runs.js';
import type { Lane } from '../work/lane.js';
import type { Example } from '../../analysis/rules/list-everything.js';
import type { Task } from '../work/task.js';

export interface Context {
  readonly limits: Limits;
  readonly runs: Runs;
  readonly jobs: Jobs;
  readonly examples: readonly Example[];
  readonly lanes: Readonly<Record<'runs' | 'jobs' | 'queries' | 'reading' | 'scenarios', Lane>>;
}

export interface ById {
  Params: { id: string };
}

export const JSON_TYPE = 'application/json; charset=utf-8';
export const HTML_TYPE = 'text/html; charset=utf-8';
export const ARROW = 'application/vnd.apache.arrow.';
export const ARROW_TYPE = `${ARROW}file`;
export const PARQUET_TYPE = 'application/vnd.apache.parquet';

/** Does a task that a request is waiting for, and drops it if the caller hangs up. */
export function awaited(lane: Lane, task: Task, reply: FastifyReply): Promise<Buffer> {
  lane.requireRoom();
  const controller = new AbortController();
  // A short task is left to finish, as that costs less than starting another process.
  reply.raw.once('close', () => setTimeout(() => controller.abort(), 1000).unref());
  return lane.perform(task, { signal: controller.signal });
}

/** The same, and sends the task's answer as the reply. */
export async function relay(lane: Lane, task: Task, reply: FastifyReply, type = JSON_TYPE): Promise<Buffer> {
  const answer = await awaited(lane, task, reply);
  reply.type(type);
  return answer;
}
