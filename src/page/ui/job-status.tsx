import type { VNode } from 'preact';
import type { Job } from '../work/job.js';
import { PassingButton } from './passing-button.js';
import { Problems } from './problems.js';

interface Props<Input, Output> {
  readonly job: Job<Input, Output>;
  /** Such as "Comparing". */
  readonly doing: string;
}

/** A job's progress with a button to stop it, or else why it gave no answer. */
export function JobStatus<Input, Output>({ job, doing }: Props<Input, Output>): VNode {
  const { status, progress, problems } = job.state.value;
  return (
    <>
      <div class="job-status" tabIndex={-1}>
        <span role="status">
          {status === 'running' ? `${doing}…` : status === 'stopped' ? 'Stopped.' : ''}
        </span>
        {status === 'running' && (
          <>
            {progress ? <progress aria-label={doing} value={progress} /> : <progress aria-label={doing} />}
            <PassingButton label="Stop" onClick={() => job.stop()} />
          </>
        )}
      </div>
      <Problems problems={problems} />
    </>
  );
}
