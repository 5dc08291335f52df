import { accessSync, constants, mkdirSync } from 'node:fs';
import { isIPv6, type AddressInfo } from 'node:net';
import type { Either } from 'fp-ts/lib/Either.js';
import { RUNS } from '../store/run/run-directory.js';
import { messageOf, Stop, type Failure } from '../base/failure.js';
import { buildApp } from './app.js';
import { isLoopback } from './guards.js';
import { Jobs } from './jobs.js';
import { LIMITS, type Limits } from './limits.js';
import type { Context } from './routes/context.js';
import { Runs } from './runs.js';
import { Lane } from './work/lane.js';
import type { Example } from '../analysis/rules/list-everything.js';
import type { Machines } from './work/task.js';
import { attempt } from '../base/attempt.js';

export interface ServiceOptions extends Machines {
  /** With 0, any free one. */
  readonly port: number;
  readonly host?: string | undefined;
  readonly token?: string | undefined;
  /** The folder that holds the runs' directories. */
  readonly runs?: string | undefined;
  readonly examples?: readonly Example[];
  readonly limits?: Partial<Limits>;
  readonly onWarning?: (message: string) => void;
}

export interface Service {
  readonly url: string;
  /** Ends all work. Unfinished runs are taken up by the next service on the same folder. */
  readonly stop: () => Promise<void>;
}

function lanesFor(limits: Limits): Context['lanes'] {
  const usual = { atOnce: limits.atOnce, waiting: limits.waiting, megabytes: limits.processMegabytes };
  const { jobSeconds, querySeconds, questionSeconds, queryMegabytes } = limits;
  return {
    runs: new Lane({ ...usual, name: 'runs', background: true }),
    jobs: new Lane({ ...usual, name: 'jobs', background: true, seconds: jobSeconds }),
    queries: new Lane({ ...usual, name: 'queries', seconds: querySeconds, megabytes: queryMegabytes }),
    reading: new Lane({ ...usual, name: 'replays and reports', seconds: questionSeconds }),
    scenarios: new Lane({ ...usual, name: 'scenarios', seconds: questionSeconds }),
  };
}

async function tryRedis(url: string): Promise<void> {
  const { Link } = await import('../batch/queue/link.js');
  const link = new Link(url);
  await link.open().finally(() => link.end());
}

function refuse(message: string): never {
  throw new Stop('bad-input', message);
}

async function start(options: ServiceOptions): Promise<Service> {
  const { port, host = '127.0.0.1', token, runs: folder = RUNS, workers, redis, examples = [] } = options;
  if (token !== undefined && !/^[!-~]+$/.test(token))
    refuse('A token must be one word of ASCII letters, digits and punctuation.');
  if (token === undefined && !isLoopback(host))
    refuse(`Other machines could reach "${host}", so it needs a token. Add --token with a long secret.`);
  if (redis !== undefined) await tryRedis(redis);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.R_OK);
  } catch (error) {
    refuse(`Runs cannot be kept in ${folder}: ${messageOf(error)}`);
  }

  const limits = { ...LIMITS, ...options.limits };
  const lanes = lanesFor(limits);
  const warn = (message: string): void => options.onWarning?.(message);
  const runs = new Runs(folder, lanes.runs, { workers, redis }, warn);
  const jobs = new Jobs(lanes.jobs, limits, { workers, redis }, warn);
  const app = await buildApp({ limits, lanes, runs, jobs, examples }, host, token);
  // Runs are taken up only once the port is ours, and no request is answered before they have been.
  let open = (): void => undefined;
  const resumed = new Promise<void>((resolve) => (open = resolve));
  app.addHook('preHandler', () => resumed);
  const stop = async (): Promise<void> => {
    runs.stop();
    await Promise.all([app.close(), ...Object.values(lanes).map((lane) => lane.close())]);
  };
  try {
    await app.listen({ port, host });
    await runs.resume();
    open();
  } catch (error) {
    await stop();
    const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (taken) refuse(`Port ${port} is in use. Choose another with --port.`);
    refuse(`The service cannot start: ${messageOf(error)}`);
  }
  const address = app.server.address() as AddressInfo;
  return { url: `http://${isIPv6(host) ? `[${host}]` : host}:${address.port}`, stop };
}

export const startService = (options: ServiceOptions): Promise<Either<Failure, Service>> =>
  attempt(() => start(options))();
