import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Document } from '../../views/document.js';
import { ask } from '../work/ask.js';
import { Job } from '../work/job.js';
import { download } from './download.js';
import { JobStatus } from './job-status.js';

export function ReportButton({ document }: { readonly document: Document }): VNode {
  const job = useMemo(
    () =>
      new Job<Document, true>(async (given, { signal }) => {
        download(given.title, 'html', await ask('report', given, { signal }));
        return true;
      }),
    [],
  );
  return (
    <>
      <button type="button" onClick={() => job.start(document)}>
        Download the report
      </button>
      <JobStatus job={job} doing="Writing the report" />
    </>
  );
}
