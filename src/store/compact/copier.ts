import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { quotedString, type DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';
import { checksumOf } from '../run/checksum.js';
import { twinOf, type StoredFile } from '../run/manifest.js';
import { exactPath } from '../sql/define-parquet-table.js';
import { parquetData } from '../tables/parquet-data.js';
import { messageOf, orStop, Stop } from '../../base/failure.js';
import { arrowData } from '../../events/arrow-decode.js';
import { columnsOf, type TableName } from '../../events/arrow-schema.js';
import type { Zstd } from '../../events/arrow-zstd.js';
import { fillAtomically, UNFINISHED_SUFFIX } from '../write-atomically.js';
import { writeFailure } from '../write-failure.js';
import { arrowBridge } from '../sql/arrow-bridge.js';
import type { ArrowTable } from '../sql/arrow-table.js';
import { ALWAYS } from '../sql/plan/condition.js';
import { loadZstd } from '../tables/zstd.js';
import { differenceBetween } from './same-rows.js';
import { OFFLINE } from '../sql/sandbox.js';
import { readChecked } from '../run/stored-run.js';

/** One row group to a file, which packs smaller and scans faster than several. */
const OPTIONS = 'FORMAT parquet, COMPRESSION zstd, ROW_GROUP_SIZE 1048576, USE_TMP_FILE false';

/** Gives the copy's entry for the manifest, once it is on the disk and has been read back cell for cell. */
type Copy = (table: TableName, file: StoredFile) => Promise<StoredFile>;

function copierOf(directory: string, connection: DuckDBConnection, zstd: Zstd): Copy {
  // What the bridge reads. DuckDB never forgets a table function, so one serves for every file.
  const original: ArrowTable = { columns: [], filesFor: () => [] };
  connection.registerTableFunction(
    arrowBridge('original', original, { zstd, condition: () => ALWAYS, onDamage: () => undefined }),
  );
  return async (table, file) => {
    const source = join(directory, file.path);
    const target = twinOf(source);
    // A copy that queries could not name would be of no use.
    exactPath(target);
    const bytes = orStop(readChecked({ ...file, path: source }));
    Object.assign(original, {
      columns: columnsOf(table),
      filesFor: () => [{ ...file, path: source, read: () => bytes }],
    });
    const write = (temporary: string): Promise<unknown> =>
      connection
        .run(`COPY (FROM original()) TO ${quotedString(resolve(temporary))} (${OPTIONS})`)
        .catch((error: unknown) => {
          throw writeFailure(target, error);
        });
    await fillAtomically(target, write, { temporary: target + UNFINISHED_SUFFIX });
    const written = readFileSync(target);
    const found = await parquetData(table, written, zstd).then(
      (copy) => differenceBetween(arrowData(table, bytes, zstd), copy),
      messageOf,
    );
    if (found !== undefined)
      throw new Stop('internal', [
        { file: target, message: `The copy is not true to the original: ${found}` },
      ]);
    return { ...file, path: twinOf(file.path), bytes: written.length, checksum: checksumOf([written]) };
  };
}

/** Lends `work` the way to make Parquet copies of a run's Arrow files, one at a time. */
export async function withCopier<T>(directory: string, work: (copy: Copy) => Promise<T>): Promise<T> {
  // Work on one file at a time never needs to spill. This database must not be given users' SQL.
  const instance = await DuckDBInstance.create(':memory:', { ...OFFLINE, temp_directory: '' });
  const connection = await instance.connect();
  try {
    return await work(copierOf(directory, connection, await loadZstd()));
  } finally {
    connection.closeSync();
    instance.closeSync();
  }
}
