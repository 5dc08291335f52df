import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Job } from '../work/job.js';
import { Problems } from './problems.js';

interface Props<Input, Output> {
  readonly job: Job<Input, Output>;
  /** Such as "Comparing". */
  readonly doing: string;
}

/** It goes when the job ends, and then leaves the focus on the words beside it. */
function StopButton({ onStop }: { readonly onStop: () => void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const [own, words] = [button.current, button.current?.parentElement?.querySelector('span')];
    return () => {
      if (document.activeElement === own) words?.focus();
    };
  }, []);
  return (
    <button ref={button} type="button" onClick={onStop}>
      Stop
    </button>
  );
}

/** A job's progress with a button to stop it, or else why it gave no answer. */
export function JobStatus<Input, Output>({ job, doing }: Props<Input, Output>): VNode {
  const { status, progress, problems } = job.state.value;
  return (
    <>
      <div class="job-status">
        <span role="status" tabIndex={-1}>
          {status === 'running' ? `${doing}…` : status === 'stopped' ? 'Stopped.' : ''}
        </span>
        {status === 'running' && (
          <>
            {progress ? <progress aria-label={doing} value={progress} /> : <progress aria-label={doing} />}
            <StopButton onStop={() => job.stop()} />
          </>
        )}
      </div>
      <Problems problems={problems} />
    </>
  );
}
