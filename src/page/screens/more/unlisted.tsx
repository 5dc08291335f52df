import type { VNode } from 'preact';
import { unsound } from '../../state/playable.js';
import { draft } from '../../state/scenario.js';
import { AnalysisScreen } from '../../ui/analysis-screen.js';
import { analysisJob } from '../../work/analysis-job.js';
import type { Form } from '../../worker/tasks/forms.js';

const jobs = new Map<string, ReturnType<typeof analysisJob<object>>>();

/** An analysis that has no screen of its own. The first scenario that it takes is the one on the bench. */
export function Unlisted({ form: { name, summary, blanks } }: { readonly form: Form }): VNode {
  const job = jobs.get(name) ?? analysisJob(name);
  jobs.set(name, job);
  const key = blanks.find(({ control }) => control === 'scenario')?.key;
  return (
    <AnalysisScreen
      job={job}
      request={{ kind: name, ...(key !== undefined && { [key]: draft.text.value }) }}
      hindrance={key !== undefined && unsound.value}
      action="Start"
      doing="Working"
    >
      <p>{summary}.</p>
    </AnalysisScreen>
  );
}
