import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { answerOf } from '../../../analysis/run/verdict.js';
import { failureOf, type Problem } from '../../../base/failure.js';
import { inReadingOrder } from '../../../base/printable.js';
import type { RunSummary } from '../../../summary/summary.js';
import { workInHand } from '../../state/open-work.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { download } from '../../ui/download.js';
import { Problems } from '../../ui/problems.js';
import { dateOf, labelOf, sizeOf } from '../../ui/words.js';
import { type Activity, call, fetchJson, isUnderWay } from '../../work/service.js';
import './past.css';

const MS_BETWEEN_LOOKS = 700;

interface StoredRun extends Activity {
  readonly date: string;
  readonly bytes: number;
  readonly summary: RunSummary | null;
  readonly partial?: Pick<RunSummary, 'name'>;
}

const nameOf = ({ summary, partial, id }: StoredRun): string =>
  inReadingOrder((summary ?? partial)?.name ?? id);
const pathOf = ({ id }: StoredRun): string => `runs/${encodeURIComponent(id)}`;

/** The runs in the service's folder, whoever made them. */
export function StoredRuns(): VNode {
  const runs = useSignal<readonly StoredRun[]>([]);
  const problems = useSignal<readonly Problem[]>([]);
  const start = useRef<HTMLButtonElement>(null);
  const refreshAfter = (work?: Promise<unknown>): void => {
    if (work) problems.value = [];
    Promise.resolve(work)
      .then(async () => (runs.value = (await fetchJson<{ runs: StoredRun[] }>('GET', 'runs')).runs))
      .catch((error: unknown) => (problems.value = failureOf(error).problems));
  };
  const change = (method: 'POST' | 'DELETE', path: string): void => {
    start.current?.focus();
    refreshAfter(call(method, path));
  };
  const report = async (run: StoredRun): Promise<void> =>
    download(nameOf(run), 'html', await (await call('GET', `${pathOf(run)}/report`)).blob());
  useEffect(() => refreshAfter(), []);
  useEffect(() => {
    const timer = runs.value.some(isUnderWay) ? setTimeout(refreshAfter, MS_BETWEEN_LOOKS) : undefined;
    return () => clearTimeout(timer);
  }, [runs.value]);
  return (
    <>
      <h3>Stored on the server</h3>
      <p class="note">
        A stored run keeps every roll on disk, for the tiltyard command and other programs to read.
      </p>
      <div class="row">
        <button ref={start} type="button" onClick={() => refreshAfter(call('POST', 'runs', workInHand()))}>
          Play and store this scenario
        </button>
      </div>
      <Problems problems={problems.value} />
      <ul class="shelf">
        {runs.value.map((run) => (
          <li key={run.id} class="card stored-run">
            <div>
              <b>{nameOf(run)}</b>
              <p>
                {inReadingOrder(run.summary ? answerOf(run.summary) : (run.error ?? labelOf(run.status)))}
              </p>
              {isUnderWay(run) && <progress aria-label={nameOf(run)} value={run.progress} />}{' '}
              <small>
                {dateOf(run.date)} · {sizeOf(run.bytes)} · {inReadingOrder(run.id)}
              </small>
            </div>
            {isUnderWay(run) && (
              <button type="button" class="quiet" onClick={() => change('POST', `${pathOf(run)}/cancel`)}>
                Stop<span class="unseen"> {nameOf(run)}</span>
              </button>
            )}
            {run.summary && (
              <button type="button" class="quiet" onClick={() => refreshAfter(report(run))}>
                Report<span class="unseen"> on {nameOf(run)}</span>
              </button>
            )}
            <ConfirmButton
              label="Delete"
              what={nameOf(run)}
              onConfirm={() => change('DELETE', pathOf(run))}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
