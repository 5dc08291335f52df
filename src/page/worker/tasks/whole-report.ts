import type { Scenario } from '../../../engine/scenario.js';
import type { RunSummary } from '../../../summary/summary.js';
import type { Errand } from '../protocol.js';
import { report } from './report.js';

export interface Played {
  readonly scenario: Scenario;
  readonly summary: RunSummary;
}

/** The page that `tiltyard report` writes. */
export async function wholeReport({ scenario, summary }: Played, { signal, tell }: Errand): Promise<string> {
  const { reportPlayed } = await import('../../../analysis/run/report-played.js');
  return report(
    await reportPlayed(scenario, summary, { signal, onProgress: (progress) => tell({ progress }) }),
  );
}
