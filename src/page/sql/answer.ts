import type { AsyncDuckDB } from '@duckdb/duckdb-wasm';
import { DataType, type Table } from 'apache-arrow';
import { isLeft } from 'fp-ts/lib/Either.js';
import { Stop, type Problem } from '../../base/failure.js';
import { count } from '../../base/numbers.js';
import { csvLine, shownText } from '../../store/sql/cells.js';
import { sqlFor } from '../../store/sql/named-queries.js';
import { EMPTY_QUERY } from '../../store/sql/sandbox.js';
import type { Batch } from '../worker/tasks/odds.js';
import { BatchDatabase, type OnStage } from './batch-database.js';
import { connectAfresh, startDuckDb } from './duckdb.js';
import { MOST_CSV_ROWS, MOST_ROWS_SHOWN } from './limits.js';
import type { Mistake } from './mistake.js';
import { isSameBatch } from './same-batch.js';
import { isNumeric, rowsIn } from './values.js';

export interface Question {
  readonly batch: Batch;
  /** SQL, or the name of a named query. */
  readonly text: string;
  /** Asks for the CSV, however many rows there are. */
  readonly whole?: true;
}

export interface Rows {
  readonly columns: readonly { readonly name: string; readonly isNumeric: boolean }[];
  /** As they are to be read. */
  readonly rows: readonly (readonly (string | null)[])[];
  readonly hasMore: boolean;
  /** Of every row, if they have all been fetched. */
  readonly csv: Blob | undefined;
  readonly warnings: readonly Problem[];
}

export type Answer = Rows | { readonly mistake: Mistake };

let duckDb: AsyncDuckDB | undefined;
let held: { readonly batch: Batch; readonly database: BatchDatabase } | undefined;

async function databaseOf(batch: Batch, onStage: OnStage): Promise<BatchDatabase> {
  if (held && isSameBatch(held.batch, batch)) return held.database;
  held = undefined;
  duckDb ??= await startDuckDb((share) =>
    share < 1 ? onStage('Fetching SQL', share) : onStage('Starting SQL'),
  );
  held = { batch, database: await BatchDatabase.open(await connectAfresh(duckDb), batch) };
  return held.database;
}

function csvOf(result: Table, columns: Rows['columns']): Blob {
  const numeric = columns.map((column) => column.isNumeric);
  const header = csvLine(
    columns.map(({ name }) => name),
    [],
  );
  return new Blob([
    header,
    ...Array.from(rowsIn(result), (rows) => rows.map((row) => csvLine(row, numeric)).join('')),
  ]);
}

export async function answer({ batch, text, whole }: Question, onStage: OnStage): Promise<Answer> {
  if (text.trim() === '') return { mistake: { message: EMPTY_QUERY } };
  const asked = sqlFor(text);
  // Only a shell needs SQL in quotes.
  if (isLeft(asked))
    return { mistake: { message: asked.left.message.replace(' in quotes', ''), at: text.search(/\S/) } };
  const [sql, most] = [asked.right, whole ? MOST_CSV_ROWS : MOST_ROWS_SHOWN];
  const database = await databaseOf(batch, onStage);
  const result = await database.select(sql, most + 1, onStage);
  if ('message' in result) return { mistake: sql === text ? result : { message: result.message } };
  if (whole && result.numRows > most)
    throw new Stop(
      'too-large',
      `The result is over the limit of ${count(most)} rows. Add a LIMIT, or group the rows.`,
    );
  const { fields } = result.schema;
  const columns = fields.map(({ name, type }) => ({ name, isNumeric: isNumeric(type as DataType) }));
  const values = [];
  for (const rows of rowsIn(result)) if (values.push(...rows) >= MOST_ROWS_SHOWN) break;
  return {
    columns,
    rows: values
      .slice(0, MOST_ROWS_SHOWN)
      .map((row) =>
        row.map((value, at) =>
          value === null ? null : shownText(value, DataType.isDecimal(fields[at]?.type)),
        ),
      ),
    hasMore: result.numRows > MOST_ROWS_SHOWN,
    csv: result.numRows > most ? undefined : csvOf(result, columns),
    warnings: database.warningsFor(sql),
  };
}
