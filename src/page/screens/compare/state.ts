import type { Comparison } from '../../../analysis/compare/comparison.js';
import { kept } from '../../state/kept.js';
import { analysisJob } from '../../work/analysis-job.js';
import type { AnalysisRequest } from '../../worker/tasks/analyse.js';

export type Against = 'pinned' | 'saved' | 'rule';

export const comparing = analysisJob<Comparison>('compare');

/** Where the other scenario comes from, and for the last two, which it is. */
export const chosen = kept<{ readonly against: Against; readonly saved: string; readonly rule: string }>(
  'compare',
  { against: 'pinned', saved: '', rule: '' },
);

export const comparisonOf = (before: string | undefined, after: string | undefined): AnalysisRequest => ({
  kind: 'compare',
  scenario: before,
  after,
});

export const pathOfRule = (id: string): string => `rules."${id}"`;
