import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Scenario } from '../../engine/scenario.js';
import { TableBuffer, type ColumnBuffer, type Expected } from '../../events/arrow-buffer.js';
import { encodeTable } from '../../events/arrow-encode.js';
import { checksumOf } from '../run/checksum.js';
import {
  FIGHTERS_FILE,
  SHARD_TABLES,
  type Shard,
  type ShardTable,
  type StoredFile,
} from '../run/manifest.js';
import { ownTablesOf, RowRecorder } from './row-recorder.js';
import { fighterRows } from './rows.js';
import { makeFolder, UNFINISHED_SUFFIX, writeAtomically } from '../write-atomically.js';
import { loadZstd } from './zstd.js';

// This module is itself loaded only once there is a run to write.
const zstd = await loadZstd();

/** This bounds a writer's memory, and a reader's: a full file of events unpacks to 32 MB at most. */
const ROWS_A_FILE = 2 ** 20;

/** Where a batch's shards are written. */
export interface ShardStore {
  readonly directory: string;
  readonly loggedCombats: number;
  /** Of the events. It is the same for every shard, so that their files have the same types unless one outgrows them. */
  readonly expected?: Expected;
  /** A folder for unfinished files, where two workers may be playing the same shard. */
  readonly scratch?: string;
}

let room = new Uint8Array(0);

/** The same memory serves for each file in turn, since fresh memory brings on collections. */
function roomFor(bytes: number): Uint8Array {
  if (room.length < bytes) room = new Uint8Array(Math.ceil(1.25 * bytes));
  return room.subarray(0, bytes);
}

function writeTable(
  { directory, scratch }: Omit<ShardStore, 'loggedCombats'>,
  path: string,
  columns: readonly ColumnBuffer[],
  rows: number,
): StoredFile {
  const bytes = encodeTable(columns, rows, zstd, roomFor);
  const file = join(directory, path);
  writeAtomically(file, [bytes], {
    temporary: scratch ? join(scratch, randomUUID()) : file + UNFINISHED_SUFFIX,
    // A queue's worker may be on another machine, whose memory the run's own process cannot sync.
    syncedLater: path !== FIGHTERS_FILE && !scratch,
  });
  return { path, rows, bytes: bytes.length, checksum: checksumOf([bytes]) };
}

export function writeFighters(directory: string, scenario: Scenario): StoredFile {
  const buffer = new TableBuffer('fighters', scenario.fighters.length, () => undefined);
  for (const row of fighterRows(scenario)) buffer.append(row);
  return writeTable({ directory }, FIGHTERS_FILE, buffer.columns, buffer.rows);
}

/** Writes one shard after another through the same buffers. */
export class ShardWriter {
  readonly rows: RowRecorder;
  private files: Shard['files'] = { events: [], combats: [], fates: [] };
  private shard = 0;

  constructor(
    scenario: Scenario,
    private readonly store: ShardStore,
  ) {
    for (const table of ownTablesOf(scenario)) makeFolder(join(store.directory, table));
    this.rows = new RowRecorder(scenario, store.loggedCombats, (table) =>
      this.bufferFor(table, table === 'events' ? store.expected : undefined),
    );
  }

  begin(shard: number): void {
    this.shard = shard;
    this.files = { events: [], combats: [], fates: [] };
  }

  finish(): Shard['files'] {
    this.rows.flush();
    // A buffer may have spilled early, and the order of the keys must not show it.
    const held = SHARD_TABLES.filter((table) => table in this.files);
    return Object.fromEntries(held.map((table) => [table, this.files[table]])) as Shard['files'];
  }

  private bufferFor<Table extends ShardTable>(table: Table, expected?: Expected): TableBuffer<Table> {
    return new TableBuffer(
      table,
      ROWS_A_FILE,
      (columns, rows) => {
        const files = this.files[table] ?? [];
        const path = `${table}/${String(this.shard).padStart(6, '0')}-${files.length}.arrow`;
        this.files = { ...this.files, [table]: [...files, writeTable(this.store, path, columns, rows)] };
      },
      expected,
    );
  }
}
