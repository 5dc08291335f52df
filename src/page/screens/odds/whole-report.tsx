import type { VNode } from 'preact';
import { download } from '../../ui/download.js';
import { JobStatus } from '../../ui/job-status.js';
import { ask } from '../../work/ask.js';
import { Job } from '../../work/job.js';
import type { Played } from '../../worker/tasks/whole-report.js';

const writing = new Job<Played, true>(async (played, { signal, tell }) => {
  const html = await ask('wholeReport', played, { signal, tell: ({ progress = 0 }) => tell({ progress }) });
  download(played.summary.name, 'html', html);
  return true;
});

/** The report goes beyond the summary, to survival, damage, rules and stories, so its combats are played again. */
export const WholeReportButton = (played: Played): VNode => (
  <button type="button" onClick={() => writing.start(played)}>
    Download the report
  </button>
);

/** It outlasts the button, since an edit does not call off a report that was asked for. */
export const WholeReportStatus = (): VNode => <JobStatus job={writing} doing="Writing the report" />;
