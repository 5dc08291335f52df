import { AsyncDuckDB, VoidLogger } from '@duckdb/duckdb-wasm';
import type { Table } from 'apache-arrow';
import { Stop } from '../../base/failure.js';

/** Of the wasm, for showing progress: a host that compresses it does not say. */
declare const DUCKDB_BYTES: number;

const UNFETCHED =
  'SQL could not be fetched from this site. It is a large download, made the first time that you ask a question, ' +
  'so connect and try again. After that it works offline.';

/** DuckDB would fetch them itself, but never answers if it cannot. */
async function fetched(name: string, type: string, onBytes?: (bytes: number) => void): Promise<string> {
  try {
    const { ok, body } = await fetch(new URL(`on-demand/${name}`, location.href));
    if (!ok || !body) throw new Error(`${name} is missing.`);
    const [reader, pieces] = [body.getReader(), [] as BlobPart[]];
    for (let bytes = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      pieces.push(next.value);
      onBytes?.((bytes += next.value.length));
    }
    return URL.createObjectURL(new Blob(pieces, { type }));
  } catch {
    throw new Stop('internal', UNFETCHED);
  }
}

/** It runs in a worker of its own, which ends with the one that calls this. */
export async function startDuckDb(onProgress: (share: number) => void): Promise<AsyncDuckDB> {
  const [script, wasm] = await Promise.all([
    fetched('duckdb.js', 'text/javascript'),
    fetched('duckdb.wasm', 'application/wasm', (bytes) => onProgress(bytes / DUCKDB_BYTES)),
  ]);
  const duckDb = new AsyncDuckDB(new VoidLogger(), new Worker(script));
  await duckDb.instantiate(wasm);
  for (const url of [script, wasm]) URL.revokeObjectURL(url);
  return duckDb;
}

export interface Connection {
  query(sql: string): Promise<Table>;
  /** Adds the rows of an Arrow stream, cast to the table's types. */
  insert(table: string, stream: Uint8Array): Promise<void>;
}

/** To an empty database, which takes the place of any before it. */
export async function connectAfresh(duckDb: AsyncDuckDB): Promise<Connection> {
  await duckDb.open({});
  const connection = await duckDb.connect();
  return {
    // The build gives it our Arrow in place of its own.
    query: (sql) => connection.query(sql) as unknown as Promise<Table>,
    insert: (name, stream) => connection.insertArrowFromIPCStream(stream, { name, create: false }),
  };
}
