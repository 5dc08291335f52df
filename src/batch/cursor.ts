import * as E from 'fp-ts/lib/Either.js';
import { decodeEvents, decodeRows, type Decoded, type StoredEvent } from '../events/arrow-decode.js';
import type { Row, TableName } from '../events/arrow-schema.js';
import { messageOf } from '../scenario/failure.js';
import type { RunPlan, Shard, ShardTable, StoredFile } from './manifest.js';
import { damage, Stop } from './stop.js';
import { filesOf, filesOfShard, readChecked, type StoredRun } from './stored-run.js';

/** Reads a table's rows in order, holding one file at a time. It throws a `Stop` that names any damaged file. */
export class Cursor<Item> {
  private index = 0;
  private row = 0;
  private open: Decoded<Item> | undefined;

  constructor(
    private readonly files: readonly StoredFile[],
    private readonly decode: (bytes: Uint8Array) => Decoded<Item>,
  ) {}

  /** The file that the last row came from. */
  get path(): string {
    return this.files[this.index]?.path ?? '';
  }

  get done(): boolean {
    return this.row >= this.files.slice(this.index).reduce((sum, file) => sum + file.rows, 0);
  }

  /** Files that are skipped whole are never read. */
  skip(rows: number): this {
    this.row += rows;
    return this;
  }

  next(): Item {
    if (this.open === undefined || this.row >= this.open.rows) this.open = this.load();
    try {
      return this.open.at(this.row++);
    } catch (error) {
      throw this.unreadable(error);
    }
  }

  private load(): Decoded<Item> {
    if (this.done) throw damage(this.path, 'The rows end too soon.');
    let file = this.files[this.index] as StoredFile;
    for (; this.row >= file.rows; file = this.files[++this.index] as StoredFile) this.row -= file.rows;
    const bytes = readChecked(file);
    if (E.isLeft(bytes)) throw new Stop('damaged', bytes.left.problems);
    try {
      const decoded = this.decode(bytes.right);
      if (decoded.rows !== file.rows)
        throw new Error(`It has ${decoded.rows} rows, and the manifest says ${file.rows}.`);
      return decoded;
    } catch (error) {
      throw this.unreadable(error);
    }
  }

  private unreadable(error: unknown): Stop {
    return damage(this.path, `The file is not the Arrow table that it should be. ${messageOf(error)}`);
  }
}

export function rowsOf<Table extends TableName>(run: StoredRun, table: Table): Cursor<Row<Table>> {
  return new Cursor(filesOf(run, table), (bytes) => decodeRows(table, bytes));
}

export function rowsOfShard<Table extends ShardTable>(
  run: StoredRun<RunPlan>,
  table: Table,
  shard: Shard,
): Cursor<Row<Table>> {
  return new Cursor(filesOfShard(run, table, shard), (bytes) => decodeRows(table, bytes));
}

export function eventsOf(run: StoredRun<RunPlan>, shard: Shard): Cursor<StoredEvent> {
  return new Cursor(filesOfShard(run, 'events', shard), decodeEvents);
}
