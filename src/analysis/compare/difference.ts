import type { Interval } from '../../batch/summary.js';
import type { Scenario } from '../../engine/scenario.js';
import { ownNameOf, type Measure } from '../lab/measures.js';
import { matchMeasures, measuresIn, type Scope } from './match-sides.js';
import type { MeasureSums, Sums } from './sums.js';

/** How the mean of one measure moved. `side` is a number of the before. */
export interface Difference extends Pick<Measure, 'kind' | 'id' | 'label' | 'side'> {
  readonly before: number;
  readonly after: number;
  /** After less before. */
  readonly difference: number;
  /** 0 if no pair differed, though the interval never has zero width. */
  readonly standardError: number;
  readonly interval: Interval;
}

/** `entangled` samples are not paired, yet share dice, and so may lean together or apart. */
export type Design = 'paired' | 'independent' | 'entangled';

/** All that a sample says of one measure, from which an interval at any level follows. */
export interface Evidence extends Omit<Difference, 'interval'> {
  /** How far one more combat that differed might move the mean. */
  readonly step: number;
  /** The least and the greatest difference possible. */
  readonly bounds: Interval;
}

const mean = ({ sum, count }: Sums): number => sum / count;
const rootMeanSquare = ({ squares, count }: Sums): number => Math.sqrt(squares / count);
const errorOf = (sums: Sums): number =>
  Math.sqrt(Math.max(0, sums.squares - sums.sum * mean(sums)) / Math.max(1, sums.count - 1) / sums.count);

export function evidenceOf(
  was: Scenario,
  is: Scenario,
  all: readonly MeasureSums[],
  design: Design,
  scope: Scope = 'all',
): Evidence[] {
  const [order, theirs] = [matchMeasures(was, is, scope), measuresIn(scope, is)];
  return measuresIn(scope, was).map(({ most, ...measure }, index) => {
    const { before, after, change } = all[index] as MeasureSums;
    const paired = design === 'paired';
    const difference = paired ? mean(change) : mean(after) - mean(before);
    const apart =
      design === 'independent'
        ? Math.hypot(errorOf(before), errorOf(after))
        : errorOf(before) + errorOf(after);
    // A change that has not been seen is taken to be as large as those that have, or as the measure itself.
    const jump = Math.max(
      1,
      rootMeanSquare(before),
      rootMeanSquare(after),
      change.squares / Math.max(1, change.sizes),
    );
    return {
      ...measure,
      before: mean(before),
      after: mean(after),
      difference,
      standardError: paired ? errorOf(change) : apart,
      step: (jump + Math.abs(difference)) / Math.min(before.count, after.count),
      bounds: [-most, (theirs[order[index] as number] as Measure).most],
    };
  });
}

/**
 * A score interval: the truth is h away only if there are changes that the sample missed, and they would add
 * `step * h` to the variance. So h² = z²(error² + step h). That is the usual z errors when many pairs differ,
 * and z²/n for a rate when none does, much as Wilson's is. `times` asks what that many times the sample would give.
 */
export function halfWidthOf({ standardError, step }: Evidence, z: number, times = 1): number {
  const unseen = (z * z * step) / times / 2;
  return unseen + Math.hypot(unseen, (z * standardError) / Math.sqrt(times));
}

export function intervalOf(evidence: Evidence, z: number): Interval {
  const { difference, bounds } = evidence;
  const half = halfWidthOf(evidence, z);
  return [Math.max(bounds[0], difference - half), Math.min(bounds[1], difference + half)];
}

export function differenceOf(evidence: Evidence, z: number): Difference {
  const { kind, side, before, after, difference, standardError } = evidence;
  return {
    kind,
    ...ownNameOf(evidence),
    ...(side === undefined ? {} : { side }),
    before,
    after,
    difference,
    standardError,
    interval: intervalOf(evidence, z),
  };
}
