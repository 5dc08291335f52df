import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { formatProblem, type Problem } from '../../base/failure.js';
import { Filling, forms } from '../state/forms.js';
import { complain } from '../state/notice.js';
import { isReadingFresh, reading } from '../state/reading.js';
import { draft } from '../state/scenario.js';
import type { Job } from '../work/job.js';
import type { Analysed, AnalysisRequest } from '../worker/tasks/analyse.js';
import { BlankField } from './blank-field.js';
import { DocumentView } from './document-view.js';
import { JobStatus } from './job-status.js';
import { Problems } from './problems.js';
import { ReportButton } from './report-button.js';
import './analysis-screen.css';

interface Props<Result> {
  readonly job: Job<AnalysisRequest, Analysed<Result>>;
  /**
   * What the screen's own controls now ask. Every declared option that is not a key of it goes under "More options",
   * so give a key as undefined to keep it out.
   */
  readonly request: AnalysisRequest;
  /** The controls are catching up with the scenario, so `request` is not yet what the user means. A start waits for them. */
  readonly isPending?: boolean;
  /** Why it cannot be started yet. */
  readonly hindrance?: string | false | undefined;
  /** On the button, such as "Compare". */
  readonly action: string;
  /** Such as "Comparing". */
  readonly doing: string;
  /** More buttons, beside that one. */
  readonly buttons?: ComponentChildren;
  /** Draws the answer, in place of its document. */
  readonly answer?: (analysed: Analysed<Result>, asked: AnalysisRequest) => ComponentChildren;
  /** More buttons, beside that for the report. */
  readonly downloads?: (analysed: Analysed<Result>) => ComponentChildren;
  /** The screen's own controls. */
  readonly children?: ComponentChildren;
}

/** The Rules screen does what this option does. */
const ELSEWHERE = 'rule';

const changedKeys = (was: AnalysisRequest, is: AnalysisRequest): string[] =>
  Object.keys({ ...was, ...is }).filter(
    (key) => was[key] !== is[key] && JSON.stringify(was[key]) !== JSON.stringify(is[key]),
  );

function untold({ warnings, document }: Analysed<unknown>): Problem[] {
  // The scenario's own are at the top of the page.
  const told = JSON.stringify([document, reading.value?.warnings.map(formatProblem)]);
  return warnings.filter((warning) => !told.includes(JSON.stringify(formatProblem(warning))));
}

/** The frame of a screen that asks one analysis of the registry, and shows its answer. */
export function AnalysisScreen<Result>(props: Props<Result>): VNode {
  const {
    job,
    request,
    isPending = false,
    hindrance,
    action,
    doing,
    buttons,
    answer,
    downloads,
    children,
  } = props;
  const { status, input, output } = job.state.value;
  const form = useRef<HTMLFormElement>(null);
  const filling = Filling.of(request.kind);
  const filled = filling.filled.value;
  const blanks = (forms.value.find(({ name }) => name === request.kind)?.blanks ?? []).filter(
    ({ key }) => !(key in request) && key !== ELSEWHERE,
  );
  const [needed, optional] = [true, false].map((wanted) =>
    blanks
      .filter(({ isNeeded }) => isNeeded === wanted)
      .map((blank) => <BlankField key={blank.key} blank={blank} filling={filling} />),
  ) as [VNode[], VNode[]];
  const set = blanks.filter(({ key, isNeeded }) => !isNeeded && filling.typed.value[key]?.trim()).length;
  const differing = input && filled ? changedKeys(input, { ...filled.values, ...request }) : [];
  const isOfOtherScenario = differing.some((key) => request[key] === draft.text.value);
  const isOutdated = isOfOtherScenario || (differing.length > 0 && !isPending && reading.value !== undefined);
  const isWaiting = isPending || !isReadingFresh.value;
  const shown = !isPending && reading.value && hindrance;
  const [isWanted, setWanted] = useState(false);

  const start = async (): Promise<void> => {
    const whole = await filling.completed(request);
    if (whole) {
      job.start(whole);
      return;
    }
    form.current?.querySelector('.more-options')?.setAttribute('open', '');
    form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    setWanted(true);
  };
  useEffect(() => {
    if (!isWanted || isWaiting) return;
    setWanted(false);
    if (!hindrance) start().catch(complain);
  });
  const wasRunning = useRef(false);
  useEffect(() => {
    // The answer may begin below the edge of the pane. The button stays in sight, since it has the focus.
    if (
      wasRunning.current &&
      status === 'done' &&
      !document.activeElement?.matches('input, select, textarea')
    )
      form.current?.lastElementChild?.scrollIntoView({ block: 'start' });
    wasRunning.current = status === 'running';
  }, [status]);

  return (
    <div class="analysis">
      <form ref={form} onSubmit={onSubmit} noValidate>
        {children}
        {needed.length > 0 && <div class="fields roomy">{needed}</div>}
        {optional.length > 0 && (
          <details class="more-options">
            <summary>More options{set > 0 && ` (${set} set)`}</summary>
            <div class="fields roomy">{optional}</div>
          </details>
        )}
        <div class="row">
          <button type="submit" class="primary" aria-disabled={Boolean(shown)}>
            {action}
          </button>
          {buttons}
          <span class="note" role="status">
            {shown}
          </span>
        </div>
      </form>
      {(status !== 'failed' || !isOutdated) && <JobStatus job={job} doing={doing} />}
      {output && input && (
        <div class="analysis-answer">
          {isOutdated && (
            <p class="problem warning outdated" role="status">
              {isOfOtherScenario ? 'The scenario has' : 'The choices above have'} changed since this answer.
            </p>
          )}
          <Problems problems={untold(output)} kind="warning" />
          {answer ? answer(output, input) : <DocumentView document={output.document} />}
          <div class="row">
            {downloads?.(output)}
            <ReportButton document={output.document} />
          </div>
        </div>
      )}
    </div>
  );
}
