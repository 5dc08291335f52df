import type { VNode } from 'preact';
import { openWork } from '../../state/open-work.js';
import type { PastWork } from '../../state/past.js';
import { Dialog } from '../../ui/dialog.js';
import { DocumentView } from '../../ui/document-view.js';
import { Problems } from '../../ui/problems.js';
import { ReportButton } from '../../ui/report-button.js';

interface Props {
  readonly name: string;
  readonly work: PastWork;
  readonly onClose: () => void;
}

const numberOr = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

export function PastResult({ name, work: { request, answer }, onClose }: Props): VNode {
  const scenario = request['after'] ?? request['scenario'] ?? request['party'];
  const reopen = (text: string): void => {
    openWork(
      { scenario: text, combats: numberOr(request['combats']), seed: numberOr(request['seed']) },
      'its scenario',
    );
    onClose();
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="row">
        {typeof scenario === 'string' && (
          <button type="button" onClick={() => reopen(scenario)}>
            Open its scenario
          </button>
        )}
        {answer && <ReportButton document={answer.document} />}
      </div>
      {answer ? (
        <>
          <Problems problems={answer.warnings} kind="warning" />
          <DocumentView document={answer.document} />
        </>
      ) : (
        <p>It has no answer yet. It carries on in the tab that began it, if that is still open.</p>
      )}
    </Dialog>
  );
}
