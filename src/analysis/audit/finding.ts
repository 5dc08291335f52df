export type Verdict = 'pass' | 'warn' | 'fail';

/** What one check of an audit found. A check adds its own figures to these. */
export interface Finding {
  readonly check: string;
  readonly verdict: Verdict;
  /** The finding in plain words. */
  readonly detail: string;
}

export const worstOf = (findings: readonly Pick<Finding, 'verdict'>[]): Verdict =>
  (['fail', 'warn'] as const).find((verdict) => findings.some((each) => each.verdict === verdict)) ?? 'pass';
