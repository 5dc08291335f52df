import { wilson } from '../../batch/intervals.js';
import type { Interval } from '../../batch/summary.js';
import type { Measure } from '../lab/measures.js';
import { exactInterval, zFor } from '../lab/tails.js';

/** A figure, as it is now or as a baseline recalls it. */
export interface Reading extends Measure {
  readonly value: number;
  readonly standardError: number;
  /** Null if exact. */
  readonly combats: number | null;
}

/** From this many of each outcome, Wilson's interval holds even far out in the tails. */
const MANY = 1000;

/**
 * An interval that misses the truth at most `alpha` of the time.
 * @param stalls Whether any combat is known to last until the limit on rounds.
 */
export function bounds(
  { kind, most, value, standardError, combats }: Reading,
  alpha: number,
  stalls: boolean,
): Interval {
  if (combats === null) return [value, value];
  const z = zFor(alpha);
  if (most === 1) {
    const count = Math.min(combats, Math.round(value * combats));
    return Math.min(count, combats - count) >= MANY
      ? wilson(count, combats, z)
      : exactInterval(count, combats, alpha);
  }
  // A standard error knows nothing of outcomes too rare to have come up, so room is left for a few of them.
  const rare = kind === 'rounds' && !stalls ? Math.max(1, value) : most;
  const half = z * standardError + (z * z * rare) / combats;
  return [Math.max(0, value - half), Math.min(most, value + half)];
}

/** The same for `after` less `before`, from independent samples, by Newcombe's way of joining two intervals. */
export function differenceBounds(before: Reading, after: Reading, alpha: number, stalls: boolean): Interval {
  const [[beforeLow, beforeHigh], [afterLow, afterHigh]] = [
    bounds(before, alpha, stalls),
    bounds(after, alpha, stalls),
  ];
  const difference = after.value - before.value;
  return [
    difference - Math.hypot(after.value - afterLow, beforeHigh - before.value),
    difference + Math.hypot(afterHigh - after.value, before.value - beforeLow),
  ];
}

/** The move in a rate that samples of these sizes catch nine times in ten, at even odds, where it is hardest. */
export function detectableMove(sizes: readonly (number | null)[], alpha: number): number {
  const variance = sizes.reduce<number>((sum, combats) => sum + (combats === null ? 0 : 0.25 / combats), 0);
  return Math.min(1, (zFor(alpha) + zFor(0.2)) * Math.sqrt(variance));
}
