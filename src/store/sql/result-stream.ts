import {
  ResultReturnType,
  StatementType as Type,
  type DuckDBConnection,
  type DuckDBDataChunk,
  type DuckDBPreparedStatement,
  type DuckDBResult,
  type DuckDBType,
} from '@duckdb/node-api';
import { messageOf } from '../../base/failure.js';
import { withCaretOfSyntax, withCaretPastTabs } from './caret.js';
import { EMPTY_QUERY } from './sandbox.js';

/** The rows of a query, which are worked out as they are asked for. */
export interface ResultStream {
  /** All different: a second `n` becomes `n_1`. */
  readonly columns: readonly string[];
  readonly types: readonly DuckDBType[];
  /** Can be read once. Throws if the query fails part of the way through. */
  readonly chunks: AsyncIterable<DuckDBDataChunk>;
}

/** An error of the query's, as against one of whoever is taking its rows. */
export class SqlError extends Error {}

export function throwSqlError(error: unknown): never {
  throw new SqlError(withCaretPastTabs(messageOf(error).replace(/^Failed to extract statements: /, '')));
}

/** No statement that writes a file can be part of one of these. */
const HARMLESS = [Type.SELECT, Type.CREATE, Type.INSERT, Type.UPDATE, Type.DELETE, Type.ALTER, Type.DROP];
/** A keyword cannot be quoted, escaped or split, so a statement that uses one shows it. */
const FILE_WORDS = /copy|export|import|attach/i;
/** A log file that DuckDB has been asked for, and may not open, ends the whole process when it closes. */
const LOGGING = /enable_logging\W*\(/i;

/**
 * Why a statement of this type, among those of `sql`, may not run. DuckDB lets SQL write to any file that it may
 * read, and it must read those of a compacted run. The type is not enough to go by, since EXPLAIN ANALYZE and
 * PREPARE hide the statement inside them.
 */
function objectionTo(type: Type, sql: string): string | undefined {
  if (LOGGING.test(sql)) return "Permission Error: SQL cannot turn on DuckDB's logging.";
  if (HARMLESS.includes(type) || !FILE_WORDS.test(sql)) return undefined;
  return 'Permission Error: SQL cannot use COPY, EXPORT, IMPORT or ATTACH. To save a result, use --out.';
}

/** SQL does not tell names apart by case, so neither does this. */
export function distinctNames(names: readonly string[]): string[] {
  const asked = new Set(names.map((name) => name.toLowerCase()));
  const given = new Set<string>();
  return names.map((name) => {
    let distinct = name;
    for (let copy = 1; given.has(distinct.toLowerCase()); copy++) {
      if (!asked.has(`${name}_${copy}`.toLowerCase())) distinct = `${name}_${copy}`;
    }
    given.add(distinct.toLowerCase());
    return distinct;
  });
}

function typesOf(result: DuckDBResult): DuckDBType[] {
  return result.columnNames().map((name, column) => {
    try {
      return result.columnType(column);
    } catch {
      throw new SqlError(`The column ${name} is of a type that cannot be written. Cast it to VARCHAR.`);
    }
  });
}

async function* chunksOf(
  result: DuckDBResult,
  rerun: () => Promise<unknown>,
): AsyncIterable<DuckDBDataChunk> {
  yield* result;
  // The driver ends a failed stream as if it were whole, and drops the message. Only the return type
  // gives it away, and only running the query again, unstreamed, brings the message back.
  if (result.returnType !== ResultReturnType.INVALID) return;
  await rerun().catch(throwSqlError);
  throw new SqlError('The query failed part of the way through its rows.');
}

/** Runs the statements of `sql` in turn, and gives `consume` the rows of the last. */
export async function streamSql<T>(
  connection: DuckDBConnection,
  sql: string,
  consume: (result: ResultStream) => Promise<T>,
): Promise<T> {
  const statements = await connection.extractStatements(sql).catch(async (error: unknown) => {
    const message = messageOf(error);
    // With nothing but blanks and comments the driver has no message to give.
    if (!/Parser Error/.test(message)) throwSqlError(EMPTY_QUERY);
    throwSqlError(await withCaretOfSyntax(connection, sql, message).catch(() => message));
  });
  const prepare = async (index: number): Promise<DuckDBPreparedStatement> => {
    const statement = await statements.prepare(index).catch(throwSqlError);
    const objection = objectionTo(statement.statementType, sql);
    if (objection === undefined) return statement;
    statement.destroySync();
    throw new SqlError(objection);
  };
  let last: DuckDBPreparedStatement | undefined;
  try {
    for (let index = 0; index < statements.count - 1; index++) {
      const earlier = await prepare(index);
      await earlier
        .run()
        .catch(throwSqlError)
        .finally(() => earlier.destroySync());
    }
    const prepared = (last = await prepare(statements.count - 1));
    const result = await prepared.stream().catch(throwSqlError);
    // EXPLAIN ANALYZE keeps no rows, but can only be put before a single statement.
    const rerun = (): Promise<unknown> =>
      statements.count === 1 ? connection.run(`EXPLAIN ANALYZE ${sql}`) : prepared.run();
    return await consume({
      columns: distinctNames(result.columnNames()),
      types: typesOf(result),
      chunks: chunksOf(result, rerun),
    });
  } finally {
    // A new query ends one that was left half read. Closing with a scan still under way would
    // block this thread, which the scan needs in order to finish.
    await connection.run('SELECT 1').catch(() => undefined);
    last?.destroySync();
  }
}
