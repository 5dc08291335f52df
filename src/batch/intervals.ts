import type { Interval } from './summary.js';

/** The normal quantile that leaves 2.5% in each tail. */
export const Z_95 = 1.959963984540054;

/** Wilson's score interval for a proportion, which stays honest at small counts and near 0 and 1. */
export function wilson(successes: number, trials: number, z = Z_95): Interval {
  const centre = (successes + (z * z) / 2) / (trials + z * z);
  const half = (z * Math.sqrt((successes * (trials - successes)) / trials + (z * z) / 4)) / (trials + z * z);
  // The ends are exactly 0 and 1 there, which rounding would miss.
  return [successes === 0 ? 0 : centre - half, successes === trials ? 1 : centre + half];
}

export function halfWidth([low, high]: Interval): number {
  return (high - low) / 2;
}

const SMALL_T = [12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004];

/** Student's counterpart of `Z_95`. Past the table it is Fisher's series, which is right to four decimals there. */
export function student95(degrees: number): number {
  const z = Z_95;
  const s = z * z;
  const terms = [
    (s + 1) / 4,
    ((5 * s + 16) * s + 3) / 96,
    (((3 * s + 19) * s + 17) * s - 15) / 384,
    ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160,
  ];
  return SMALL_T[degrees - 1] ?? z * (1 + terms.reduceRight((sum, term) => (sum + term) / degrees, 0));
}

/** The 95% interval for the mean of whole numbers from 0 to `most`, from their sum and the sum of their squares. */
export function boundedMean(
  most: number,
  sum: number,
  squares: number,
  size: number,
  unseen = most,
): { value: number; standardError: number; interval: Interval } {
  const value = sum / size;
  const standardError = size > 1 ? Math.sqrt(Math.max(0, squares - sum * value) / (size - 1) / size) : 0;
  if (most === 1) return { value, standardError, interval: wilson(sum, size) };
  // Where every combat agreed, a rare exception could still have been missed. It is taken to differ by `unseen`.
  const half =
    standardError > 0 ? student95(size - 1) * standardError : wilson(0, size)[1] * (size > 1 ? unseen : most);
  return { value, standardError, interval: [Math.max(0, value - half), Math.min(most, value + half)] };
}

/** How often each value came up, in rising order of value. */
export type Histogram = readonly (readonly [value: number, count: number])[];

export function sizeOf(histogram: Histogram): number {
  return histogram.reduce((sum, [, count]) => sum + count, 0);
}

export function meanOf(histogram: Histogram): number {
  return histogram.reduce((sum, [value, count]) => sum + value * count, 0) / sizeOf(histogram);
}

/** Student's 95% interval for the mean, or null for a single observation. */
export function meanInterval(histogram: Histogram): Interval | null {
  const size = sizeOf(histogram);
  if (size < 2) return null;
  const mean = meanOf(histogram);
  const squares = histogram.reduce((sum, [value, count]) => sum + count * (value - mean) * (value - mean), 0);
  const half = student95(size - 1) * Math.sqrt(squares / (size - 1) / size);
  return [mean - half, mean + half];
}

/** The least value that at least this many in a hundred do not exceed. */
export function percentile(histogram: Histogram, percent: number): number {
  const wanted = percent * sizeOf(histogram);
  let seen = 0;
  for (const [value, count] of histogram) if ((seen += count) * 100 >= wanted) return value;
  return NaN;
}
