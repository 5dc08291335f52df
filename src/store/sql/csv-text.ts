import { DuckDBTypeId as Id, type DuckDBType } from '@duckdb/node-api';
import { csvLine } from './cells.js';
import { jsonRows } from './json-value.js';
import type { ResultStream } from './result-stream.js';

const NUMERIC = new Set([
  ...[Id.TINYINT, Id.SMALLINT, Id.INTEGER, Id.BIGINT, Id.HUGEINT, Id.BIGNUM],
  ...[Id.UTINYINT, Id.USMALLINT, Id.UINTEGER, Id.UBIGINT, Id.UHUGEINT],
  ...[Id.FLOAT, Id.DOUBLE, Id.DECIMAL],
]);

export const isNumeric = (type: DuckDBType): boolean => NUMERIC.has(type.typeId);

/** The result as RFC 4180 CSV with a header, a piece at a time. */
export async function* csvText({ columns, types, chunks }: ResultStream): AsyncIterable<string> {
  const numeric = types.map(isNumeric);
  yield csvLine(columns, []);
  for await (const chunk of chunks)
    yield jsonRows(chunk)
      .map((row) => csvLine(row, numeric))
      .join('');
}
