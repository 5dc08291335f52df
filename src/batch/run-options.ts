import type { Either } from 'fp-ts/lib/Either.js';
import type { Failure } from '../base/failure.js';
import { demand, gather } from '../base/validation.js';
import type { PluginOptions } from '../load/plugins/load-plugins.js';
import type { StoredSummary } from '../summary/summary.js';
import { MAX_COMBATS } from '../base/max-combats.js';

export const DEFAULT_COMBATS = 10_000;
export const DEFAULT_SEED = 1;
export const MAX_WORKERS = 256;

/** For work that can be sent to other machines. */
export interface QueueOptions {
  /** A `redis://` or `rediss://` URL. With it, `tiltyard worker` processes do the work. It changes no result. */
  readonly redis?: string | undefined;
  readonly onWarning?: ((message: string) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface RunOptions extends PluginOptions, QueueOptions {
  /** How many combats to play: 10,000 unless this or `precision` is given. */
  readonly combats?: number | undefined;
  /** A whole number from 0 to 2^53 − 1. The default is 1. */
  readonly seed?: number | undefined;
  /** The most threads to use. By default that is one for each core. It changes no result. */
  readonly workers?: number | undefined;
  /** A new or empty directory for the run. By default a logged run gets a new one under `runs`. */
  readonly directory?: string | undefined;
  /**
   * With false no events are kept, and nothing at all is written unless `directory` is given. With `{ first: 100 }`
   * events are kept for that many combats, and outcomes for all.
   */
  readonly log?: boolean | { readonly first: number } | undefined;
  /** Carries on with the run in `directory`, if one was begun. Then `combats`, `seed` and `log` default to its own. */
  readonly resume?: boolean | undefined;
  /** In place of `combats`: the half-width wanted of every rate's 95% interval. 0.005 is half a point. */
  readonly precision?: number | undefined;
  /** Called at the start, and as each shard is finished. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
  /** Called with a summary of the combats finished so far, at most four times a second. */
  readonly onPartial?: ((summary: StoredSummary) => void) | undefined;
  /** In a run that stores nothing, so many are played first and by themselves, for an early partial. @internal */
  readonly earlyCombats?: number | undefined;
}

const whole = (
  value: number | undefined,
  what: string,
  min: number,
  max: number,
  limit = String(max),
): Either<Failure, unknown> =>
  demand(
    value === undefined || (Number.isInteger(value) && value >= min && value <= max),
    `${what} must be a whole number from ${min} to the limit of ${limit}, not ${value}.`,
  );

/** Fails with everything that is wrong with the options. */
export function checkOptions(options: RunOptions): Either<Failure, unknown> {
  const { combats, seed, workers, directory, precision, log, resume } = options;
  const logged = typeof log === 'object' ? log.first : undefined;
  return gather([
    whole(combats, 'The number of combats', 1, MAX_COMBATS, '4 billion'),
    whole(logged, 'The number of combats to log', 1, MAX_COMBATS, '4 billion'),
    whole(seed, 'The seed', 0, Number.MAX_SAFE_INTEGER),
    whole(workers, 'The number of workers', 1, MAX_WORKERS),
    demand(
      precision === undefined || (precision > 0 && precision < 0.5),
      `The precision must be above 0 and below 0.5, not ${precision}. Half a percentage point is 0.005.`,
    ),
    demand(
      precision === undefined || combats === undefined,
      'A precision chooses the number of combats, so give one or the other.',
    ),
    demand(!resume || directory !== undefined, 'To resume a run, name its directory.'),
    demand(directory !== '', 'The name of the directory is empty.'),
  ]);
}
