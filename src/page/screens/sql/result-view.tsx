import type { VNode } from 'preact';
import { count } from '../../../base/numbers.js';
import { inReadingOrder } from '../../../base/printable.js';
import type { Question, Rows } from '../../sql/answer.js';
import { JobStatus } from '../../ui/job-status.js';
import { Problems } from '../../ui/problems.js';
import { doing, downloadCsv, isOutdated, saving, text } from './state.js';

function extent({ rows: { length }, hasMore }: Rows): string {
  if (hasMore) return `Only the first ${count(length)} rows are shown. The download has them all.`;
  return length === 0 ? 'No rows.' : `${count(length)} ${length === 1 ? 'row' : 'rows'}.`;
}

function RowsTable({ result: { columns, rows } }: { readonly result: Rows }): VNode {
  const aligned = columns.map(({ isNumeric }) => (isNumeric ? 'number' : undefined));
  return (
    <div class="sql-rows" role="region" aria-label="The rows" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ name }, at) => (
              <th key={at} scope="col" class={aligned[at]}>
                {inReadingOrder(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place}>
              {row.map((cell, at) => (
                <td key={at} class={aligned[at]}>
                  {cell === null ? <span class="null">null</span> : inReadingOrder(cell)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Outdated({ question }: { readonly question: Question }): VNode {
  const changed = isOutdated.value ? 'The fight' : question.text === text.value ? undefined : 'The question';
  return (
    <div role="status">
      {changed && (
        <p class="problem warning">{changed} has changed since these rows were found. Run it again.</p>
      )}
    </div>
  );
}

export const ResultView = ({
  question,
  result,
}: {
  readonly question: Question;
  readonly result: Rows;
}): VNode => (
  <>
    <Outdated question={question} />
    <Problems problems={result.warnings} kind="warning" />
    <RowsTable result={result} />
    <div class="row sql-extent">
      <span class="note">{extent(result)}</span>
      <button type="button" class="quiet" onClick={() => downloadCsv(question, result)}>
        Download as CSV
      </button>
    </div>
    <JobStatus job={saving} doing={doing.value} />
  </>
);
