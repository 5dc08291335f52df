import {
  arrowData,
  decodeEvents,
  decodeRows,
  type Decoded,
  type StoredEvent,
  type TableData,
} from '../../events/arrow-decode.js';
import type { Row, TableName } from '../../events/arrow-schema.js';
import {
  isParquet,
  rowsIn,
  type RunPlan,
  type Shard,
  type ShardTable,
  type StoredFile,
} from '../run/manifest.js';
import { corruptFile, messageOf, orStop, Stop } from '../../base/failure.js';
import { filesOf, filesOfShard, readChecked, type StoredRun } from '../run/stored-run.js';
import { parquetData } from './parquet-data.js';
import { loadZstd } from './zstd.js';

export function unreadable(path: string, error: unknown): Stop {
  if (error instanceof Stop) return error;
  const kind = isParquet(path) ? 'Parquet' : 'Arrow';
  return corruptFile(path, `The file is not the ${kind} table that it should be. ${messageOf(error)}`);
}

/** The columns of a file from `filesOf`. It rejects with a `Stop` that names the file if it is damaged. */
async function readTable(table: TableName, file: StoredFile): Promise<TableData> {
  const bytes = orStop(readChecked(file));
  try {
    const data = await (isParquet(file.path) ? parquetData : arrowData)(table, bytes, await loadZstd());
    if (data.rows !== file.rows)
      throw new Error(`It has ${data.rows} rows, and the manifest says ${file.rows}.`);
    return data;
  } catch (error) {
    throw unreadable(file.path, error);
  }
}

/** Reads a table's rows in order, holding one file at a time. It throws a `Stop` that names any damaged file. */
export class Cursor<Item> {
  private index = 0;
  private row = 0;
  private open: Decoded<Item> | undefined;

  constructor(
    private readonly table: TableName,
    private readonly files: readonly StoredFile[],
    private readonly decode: (data: TableData) => Decoded<Item>,
  ) {}

  /** The file that the last row came from. */
  get path(): string {
    return this.files[this.index]?.path ?? '';
  }

  get done(): boolean {
    return this.row >= rowsIn(this.files.slice(this.index));
  }

  /** Files that are skipped whole are never read. */
  skip(rows: number): this {
    this.row += rows;
    return this;
  }

  /** The next row, if its file is open. A loop over many rows says `take() ?? (await next())`, and seldom waits. */
  take(): Item | undefined {
    if (this.open === undefined || this.row >= this.open.rows) return undefined;
    try {
      return this.open.at(this.row++);
    } catch (error) {
      throw unreadable(this.path, error);
    }
  }

  async next(): Promise<Item> {
    if (this.open === undefined || this.row >= this.open.rows) this.open = await this.load();
    return this.take() as Item;
  }

  private async load(): Promise<Decoded<Item>> {
    if (this.done) throw corruptFile(this.path, 'The rows end too soon.');
    let file = this.files[this.index] as StoredFile;
    for (; this.row >= file.rows; file = this.files[++this.index] as StoredFile) this.row -= file.rows;
    return this.decode(await readTable(this.table, file));
  }
}

export function rowsOf<Table extends TableName>(run: StoredRun, table: Table): Cursor<Row<Table>> {
  return new Cursor(table, filesOf(run, table), (data) => decodeRows(table, data));
}

export function rowsOfShard<Table extends ShardTable>(
  run: StoredRun<RunPlan>,
  table: Table,
  shard: Shard,
): Cursor<Row<Table>> {
  return new Cursor(table, filesOfShard(run, table, shard), (data) => decodeRows(table, data));
}

export function eventsOf(run: StoredRun<RunPlan>, shard: Shard): Cursor<StoredEvent> {
  return new Cursor('events', filesOfShard(run, 'events', shard), decodeEvents);
}
