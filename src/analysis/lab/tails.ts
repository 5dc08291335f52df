import jStat from 'jstat';

/** The number of standard errors that leaves this much chance in the two tails together: 1.96 for 0.05. */
export const zFor = (alpha: number): number => -jStat.normal.inv(alpha / 2, 0, 1);

/** The chance of a standard normal at least this far from 0. */
export const twoTails = (z: number): number => Math.min(1, 2 * jStat.normal.cdf(-Math.abs(z), 0, 1));

export const chiSquaredTail = (statistic: number, degrees: number): number =>
  Math.max(0, 1 - jStat.chisquare.cdf(statistic, degrees));

/** Clopper and Pearson's interval for a proportion, which misses at most `alpha` of the time however small that is. */
export function exactInterval(successes: number, trials: number, alpha: number): [number, number] {
  const lower = (count: number): number =>
    count === 0 ? 0 : jStat.beta.inv(alpha / 2, count, trials - count + 1);
  return [lower(successes), 1 - lower(trials - successes)];
}

/** The chance of a split at least this uneven when each of `a + b` things falls either way alike. */
export function signTest(a: number, b: number): number {
  const [fewer, all] = [Math.min(a, b), a + b];
  // The continued fraction behind the exact tail does not settle for large counts, where the normal one is as good.
  if (all > 2000) return twoTails(Math.max(0, Math.abs(a - b) - 1) / Math.sqrt(all));
  return all === 0 ? 1 : Math.min(1, 2 * jStat.beta.cdf(0.5, all - fewer, fewer + 1));
}
