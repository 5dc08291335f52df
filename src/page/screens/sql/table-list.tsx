import type { VNode } from 'preact';
import { count } from '../../../base/numbers.js';
import { MOST_EVENTS } from '../../sql/limits.js';
import type { ListedTable } from '../../sql/listing.js';

interface Props {
  readonly tables: readonly ListedTable[];
  readonly onAsk: (sql: string) => void;
}

export const TableList = ({ tables, onAsk }: Props): VNode => (
  <>
    <h3>The tables</h3>
    <div class="sql-tables">
      {tables.map(({ name, about, columns }) => (
        <details key={name}>
          <summary>
            <code>{name}</code> <span class="note">{about}</span>
          </summary>
          <dl>
            {columns.map((column) => (
              <div key={column.name}>
                <dt>
                  <code>{column.name}</code>
                </dt>
                <dd>{column.about}</dd>
              </div>
            ))}
          </dl>
          <button type="button" class="quiet" onClick={() => onAsk(`SELECT * FROM ${name}`)}>
            Show the rows of {name}
          </button>
        </details>
      ))}
    </div>
    <p class="note">
      Events are kept for as many of the first combats as fit in {count(MOST_EVENTS)} events. An answer says
      so if that is not all of them.
    </p>
  </>
);
