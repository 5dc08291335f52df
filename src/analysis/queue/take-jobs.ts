import { availableParallelism, hostname } from 'node:os';
import { Worker } from 'bullmq';
import * as E from 'fp-ts/lib/Either.js';
import { Piscina } from 'piscina';
import type { PluginFile, PluginOptions } from '../../batch/plugins/load-plugins.js';
import { Link } from '../../batch/queue/link.js';
import { pack, QUEUE_NAME, type Answer } from '../../batch/queue/protocol.js';
import { checkOptions } from '../../batch/run-options.js';
import { failureOf } from '../../batch/stop.js';
import type { Reply as ShardReply } from '../../batch/worker.js';
import { failure, messageOf, type Failure } from '../../scenario/failure.js';
import type { Reply as LabReply } from '../lab/worker.js';
import { taskFor, type Task } from './tasks.js';

/** Jobs run on other threads, so this one is always free to renew a lock, and a short one is safe. */
const RECOVERY = { lockDuration: 5000, stalledInterval: 1000, maxStalledCount: 5 };

export interface TakeOptions extends PluginOptions {
  /** How many jobs to do at once. The default is one for each core. */
  readonly workers?: number | undefined;
  /** Ends the work, once the jobs in hand are finished. */
  readonly signal: AbortSignal;
  readonly onReady: (address: string, threads: number) => void;
  readonly onWarning: (message: string) => void;
}

type Pool = Piscina<Task['order'], ShardReply | LabReply>;

async function answer(pool: Pool, name: string, data: unknown, own: readonly PluginFile[]): Promise<Answer> {
  const who = `The worker on ${hostname()} (process ${process.pid})`;
  let task: Task;
  try {
    task = taskFor(name, data, own);
  } catch (error) {
    return { failure: failure('bad-input', `${who} refused a job: ${messageOf(error)}`) };
  }
  const reply = await pool
    .run(task.order, { filename: task.filename })
    .catch((error: unknown) => ({ failure: failureOf(error) }));
  if (!('failure' in reply)) return { output: pack('output' in reply ? reply.output : reply) };
  const { kind, problems } = reply.failure;
  return { failure: failure(kind, [...problems, { message: `${who} could not finish that job.` }]) };
}

async function take(link: Link, options: TakeOptions): Promise<void> {
  const { workers: threads = availableParallelism(), signal, plugins } = options;
  const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
  await link.open();
  const pool: Pool = new Piscina({ minThreads: threads, maxThreads: threads, execArgv: [] });
  // A thread that dies fails its job; between jobs, the unheard event would bring the process down.
  pool.on('error', () => undefined);
  let ending = false;
  const worker = new Worker<unknown, Answer>(
    QUEUE_NAME,
    async ({ name, data }) => {
      const result = await answer(pool, name, data, plugins?.files ?? []);
      if ('failure' in result && !ending) options.onWarning(result.failure.message);
      return result;
    },
    { connection: link.redis, concurrency: threads, ...RECOVERY },
  );
  // A lost lock means only that another worker has the job. Whether Redis is there is for the link to say.
  worker.on('error', () => undefined);
  worker.on('ioredis:close', () => {
    if (!signal.aborted) link.fail('it closed the connection');
  });
  try {
    await link.guard(worker.waitUntilReady());
    options.onReady(link.address, threads);
    await link.guard(stopped.then(() => worker.close()));
  } finally {
    ending = true;
    // Without Redis this may never settle.
    worker.close(true).catch(() => undefined);
    await pool.destroy();
  }
}

/** Does jobs from the queue until the signal comes or Redis is lost. */
export async function takeJobs(url: string, options: TakeOptions): Promise<E.Either<Failure, void>> {
  const problems = checkOptions({ workers: options.workers });
  if (problems.length > 0) return E.left(failure('bad-input', problems));
  let link: Link | undefined;
  try {
    link = new Link(url);
    await take(link, options);
    return E.right(undefined);
  } catch (error) {
    return E.left(failureOf(error));
  } finally {
    link?.end();
  }
}
