import type { DuckDBConnection } from '@duckdb/node-api';
import { streamSql, throwSqlError } from './result-stream.js';
import { sqlName, sqlString } from './sql-text.js';

/** Writes the rows of `sql` to `path` as zstd Parquet. */
export async function writeParquet(
  connection: DuckDBConnection,
  connect: () => Promise<DuckDBConnection>,
  sql: string,
  path: string,
): Promise<void> {
  const copy = (source: string): string =>
    `COPY (FROM ${source}) TO ${sqlString(path)} (FORMAT parquet, COMPRESSION zstd)`;
  const direct = await connection.prepare(copy(`query(${sqlString(sql)})`)).catch(() => undefined);
  if (direct) {
    await direct
      .run()
      .catch(throwSqlError)
      .finally(() => direct.destroySync());
    return;
  }
  // query() takes one plain SELECT. The rows of anything else, such as a PIVOT, wait in a table.
  const writer = await connect();
  try {
    await streamSql(connection, sql, async ({ columns, types, chunks }) => {
      const fields = columns.map((name, index) => `${sqlName(name)} ${String(types[index])}`);
      await writer.run(`CREATE TEMP TABLE staged (${fields.join(', ')})`).catch(throwSqlError);
      const appender = await writer.createAppender('staged', 'main', 'temp');
      try {
        for await (const chunk of chunks) appender.appendDataChunk(chunk);
      } finally {
        appender.closeSync();
      }
    });
    await writer.run(copy('staged')).catch(throwSqlError);
  } finally {
    writer.closeSync();
  }
}
