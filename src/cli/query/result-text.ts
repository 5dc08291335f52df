import { DuckDBTypeId } from '@duckdb/node-api';
import { shownText } from '../../store/sql/cells.js';
import { isNumeric } from '../../store/sql/csv-text.js';
import { jsonRows, rowObject, type JsonValue } from '../../store/sql/json-value.js';
import type { ResultStream } from '../../store/sql/result-stream.js';
import { count } from '../../base/numbers.js';
import { printable } from '../../base/printable.js';
import { columns as aligned } from '../../views/columns.js';

const MOST_ROWS = 1000;

/** Aligned columns for reading. It stops the query once it has more rows than anyone would read. */
export async function* tableText({ columns, types, chunks }: ResultStream): AsyncIterable<string> {
  const rows: JsonValue[][] = [];
  for await (const chunk of chunks) {
    rows.push(...jsonRows(chunk));
    if (rows.length > MOST_ROWS) break;
  }
  const lines = aligned(
    rows
      .slice(0, MOST_ROWS)
      .map((row) =>
        row.map((value, column) => shownText(value, types[column]?.typeId === DuckDBTypeId.DECIMAL)),
      ),
    { header: columns, align: types.map((type) => (isNumeric(type) ? 'right' : 'left')) },
  );
  if (rows.length === 0) lines.push('(no rows)');
  if (rows.length > MOST_ROWS) {
    lines.push(`(only the first ${count(MOST_ROWS)} rows are shown; --format csv or json gives them all)`);
  }
  yield `${lines.join('\n')}\n`;
}

/** An array with a row object to a line. It is left open if the query fails, so that no parser accepts it. */
export async function* jsonText({ columns, chunks }: ResultStream): AsyncIterable<string> {
  let before = '[\n';
  for await (const chunk of chunks) {
    const rows = jsonRows(chunk).map((row) => printable(JSON.stringify(rowObject(columns, row))));
    yield `${before}  ${rows.join(',\n  ')}`;
    before = ',\n';
  }
  yield before === ',\n' ? '\n]\n' : '[]\n';
}
