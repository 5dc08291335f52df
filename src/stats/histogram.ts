import type { Sums } from './mean.js';

/** How often each value came up, in rising order of value. */
export type Histogram = readonly (readonly [value: number, count: number])[];

export function sumsOf(histogram: Histogram): Sums {
  const total = (power: number): number =>
    histogram.reduce((sum, [value, count]) => sum + value ** power * count, 0);
  return { count: total(0), sum: total(1), squares: total(2) };
}

/** The least value that at least this many in a hundred do not exceed. */
export function percentile(histogram: Histogram, percent: number): number {
  const wanted = percent * sumsOf(histogram).count;
  let seen = 0;
  for (const [value, count] of histogram) if ((seen += count) * 100 >= wanted) return value;
  return NaN;
}

/** How many values lie from `from` to `to`, both included. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const MOST_BINS = 60;

/** Whole numbers in bins of one width, from the least of them. Empty bins are left out. */
export function binsOf(histogram: Histogram): Bin[] {
  const [least, most] = [histogram[0]?.[0] ?? 0, histogram.at(-1)?.[0] ?? 0];
  const step = Math.ceil((most - least + 1) / MOST_BINS);
  const counts = new Map<number, number>();
  for (const [value, count] of histogram) {
    const from = least + Math.floor((value - least) / step) * step;
    counts.set(from, (counts.get(from) ?? 0) + count);
  }
  return [...counts].map(([from, count]) => ({ from, to: from + step - 1, count }));
}
