import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { NamedQuery } from '../../../store/sql/named-queries.js';
import type { Listing } from '../../sql/listing.js';
import { complain } from '../../state/notice.js';
import { batch } from '../../state/odds.js';
import { reading } from '../../state/reading.js';
import { JobStatus } from '../../ui/job-status.js';
import { labelOf } from '../../ui/words.js';
import { askForNow } from '../../work/ask-for-now.js';
import { ResultView } from './result-view.js';
import { SqlEditor } from './sql-editor.js';
import { asking, doing, run, text } from './state.js';
import { TableList } from './table-list.js';
import './sql.css';

const textOf = ({ summary, sql }: NamedQuery): string => `-- ${summary}\n${sql}`;

function askIn(sql: string): void {
  text.value = sql;
  run();
}

/** While the scenario cannot be played, it stays as it was. */
function useListing(): Listing | undefined {
  const listing = useSignal<Listing | undefined>(undefined);
  useSignalEffect(() => {
    const scenario = reading.value?.scenario;
    return (
      scenario &&
      askForNow('sqlListing', scenario, { onAnswer: (found) => (listing.value = found), onFailure: complain })
    );
  });
  return listing.value;
}

export default function SqlScreen(): VNode {
  const listing = useListing();
  const runButton = useRef<HTMLButtonElement>(null);
  const { input, output } = asking.state.value;
  const showTable = (sql: string): void => {
    askIn(sql);
    runButton.current?.focus();
  };
  return (
    <div class="sql">
      <div class="row sql-questions" role="group" aria-label="Common questions">
        {listing?.questions.map((question) => (
          <button
            key={question.name}
            type="button"
            title={question.summary}
            aria-pressed={text.value === textOf(question)}
            onClick={() => askIn(textOf(question))}
          >
            {labelOf(question.name)}
          </button>
        ))}
      </div>
      <SqlEditor tables={listing?.tables} />
      <div class="row">
        <button ref={runButton} type="button" class="primary" aria-disabled={!batch.value} onClick={run}>
          Run
        </button>
        <span class="note">
          {batch.value || !reading.value
            ? 'or press Ctrl+Enter'
            : 'There is nothing to ask about until the scenario can be played.'}
        </span>
      </div>
      <JobStatus job={asking} doing={doing.value} />
      {input && output && 'rows' in output && <ResultView question={input} result={output} />}
      {listing && <TableList tables={listing.tables} onAsk={showTable} />}
    </div>
  );
}
