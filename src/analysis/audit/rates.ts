import { wilson, Z_95 } from '../../batch/intervals.js';
import type { Interval } from '../../batch/summary.js';

/** A chance, or a difference between two. */
export interface Rate {
  readonly value: number;
  /** 95% if sampled. If exact, it is the solver's error bound either side. */
  readonly interval: Interval;
}

export type Count = readonly [successes: number, trials: number];

export const rateOf = ([successes, trials]: Count, z = Z_95): Rate => ({
  value: successes / trials,
  interval: wilson(successes, trials, z),
});

/** `a` less `b`, from the two's own intervals. For independent samples this is Newcombe's interval. */
export function gapBetween(a: Rate, b: Rate): Rate {
  const value = a.value - b.value;
  const below = Math.hypot(a.value - a.interval[0], b.interval[1] - b.value);
  const above = Math.hypot(a.interval[1] - a.value, b.value - b.interval[0]);
  return { value, interval: [value - below, value + above] };
}
