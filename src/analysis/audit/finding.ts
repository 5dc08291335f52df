export type Verdict = "pass" | "warn" | "fail";

/** What one check of an audit found. A check adds its own figures to these. */
export interface Finding {
  readonly check: string;
  readonly verdict: Verdict;
  /** The finding in plain words. */
  readonly detail: string;
}
