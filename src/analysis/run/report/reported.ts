import type { RunPlan } from '../../../store/run/manifest.js';
import type { StoredSummary } from '../../../summary/summary.js';

/** A finished run, stored or not. */
export type Reported = RunPlan & { readonly summary: StoredSummary };
