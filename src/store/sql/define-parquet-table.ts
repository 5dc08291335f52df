import { statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import * as duck from '@duckdb/node-api';
import { isLeft, isRight, tryCatch } from 'fp-ts/lib/Either.js';
import { listedFiles, type StoredFile } from '../run/manifest.js';
import { unreadable } from '../tables/cursor.js';
import { readChecked, type StoredRun } from '../run/stored-run.js';
import { columnsOf, type TableName } from '../../events/arrow-schema.js';
import { Stop, type Failure } from '../../base/failure.js';
import { SQL_TYPES } from './arrow-columns.js';
import { filesMeeting } from './arrow-table.js';
import type { Setup } from './database.js';
import { defineGuarded, presented } from './define-table.js';
import { REHEARSING } from './plan/planner.js';

const WILDCARDS = /[*?[]/g;

/** DuckDB takes any path that it is to read as a pattern. This one matches the file alone. */
export function exactPath(path: string): string {
  const whole = resolve(path);
  const pattern = whole.replace(WILDCARDS, '[$&]');
  // In a pattern DuckDB takes a backslash for a separator on every system, and there is no escaping it.
  if (pattern === whole || sep === '\\' || !whole.includes('\\')) return pattern;
  const message =
    'Parquet cannot be read from a path with both a backslash and *, ? or [. Rename the folder.';
  throw new Stop('bad-input', [{ file: whole, message }]);
}

const sqlList = (texts: readonly string[]): string => `[${texts.map(duck.quotedString).join(', ')}]`;

/** Lets DuckDB at the files of compacted runs, and no others. It checks a pattern as well as what that matches. */
export async function allowParquet({ connection }: Setup, runs: readonly StoredRun[]): Promise<void> {
  if (runs.length === 0) return;
  const paths = runs.flatMap(({ directory, manifest }) => {
    const files = listedFiles(manifest);
    // A name in a manifest has no wildcard, so only the directory has two spellings.
    const folders = [...new Set([resolve(directory), exactPath(directory)])].map((each) => join(each, sep));
    return folders.flatMap((folder) => files.map(({ path }) => folder + path.replace('/', sep)));
  });
  // As one text, since DuckDB is slow to parse a list of thousands.
  await connection.run(`SET allowed_paths = ${duck.quotedString(JSON.stringify(paths))}::JSON::VARCHAR[]`);
}

/** Changes whenever the file does. */
function stampOf({ path }: StoredFile): string | undefined {
  const stats = tryCatch(() => statSync(path, { bigint: true }), String);
  return isRight(stats) ? `${stats.right.ino} ${stats.right.size} ${stats.right.ctimeNs}` : undefined;
}

/** Gives a way to find the first damaged file. One that was sound is read again only if it has been touched. */
function damageFinder(): (files: readonly StoredFile[]) => Failure | undefined {
  const sound = new Map<string, string | undefined>();
  return (files) => {
    for (const file of files) {
      const stamp = stampOf(file);
      if (stamp !== undefined && sound.get(file.path) === stamp) continue;
      const bytes = readChecked(file);
      if (isLeft(bytes)) return bytes.left;
      sound.set(file.path, stamp);
    }
    return undefined;
  };
}

/**
 * Makes the rows of Parquet files a view called `name`, or else says why it cannot. DuckDB reads them itself, so
 * the view begins with a guard, which checks those that a query needs, and stands in for them in a rehearsal.
 */
export async function defineParquetTable(
  setup: Setup,
  run: StoredRun,
  name: TableName,
  first: StoredFile,
): Promise<Failure | undefined> {
  const { planner } = setup;
  const damageIn = damageFinder();
  // Creating the view reads the first file.
  const early = damageIn([first]);
  if (early) return early;

  const scan = `checked_${setup.schema}_${name}`;
  const needed = (): StoredFile[] => {
    const condition = planner.conditionOn(scan);
    return condition ? filesMeeting(run, name, condition) : [];
  };
  planner.keepList(scan, () => needed().map(({ path }) => exactPath(path)));
  const columns = columnsOf(name).map((column) => ({ name: column.name, type: SQL_TYPES[column.type] }));
  const guard = { name: scan, columns, objection: () => damageIn([first, ...needed()]) };
  const shown = columnsOf(name).map(presented).join(', ');
  const idle = `(getvariable('${REHEARSING}') OR len(getvariable('${scan}')::VARCHAR[]) = 0)`;
  // DuckDB refuses a list of none, even where it will read no rows.
  const paths = `CASE WHEN ${idle} THEN ${sqlList([exactPath(first.path)])} ELSE getvariable('${scan}') END`;
  // Left to itself, DuckDB would take a folder called `combat=1` for a column.
  const sql = `
    SELECT ${shown} FROM ${scan}() WHERE ${idle}
    UNION ALL SELECT ${shown} FROM read_parquet(${paths}, hive_partitioning = false) WHERE NOT ${idle}`;
  return defineGuarded(setup, name, sql, guard).then(
    () => undefined,
    (error: unknown) => unreadable(first.path, error).failure,
  );
}
