import { DuckDBTableFunction } from '@duckdb/node-api';
import bindings from '@duckdb/node-bindings';
import { failureOf, type Failure } from '../../../base/failure.js';
import { rowsIn, type Shard } from '../../run/manifest.js';
import type { StoredRun } from '../../run/stored-run.js';
import { eventsOf } from '../../tables/cursor.js';
import { SQL_TYPES } from '../arrow-columns.js';
import type { Setup } from '../database.js';
import { ALWAYS, shardsMeeting } from '../plan/condition.js';
import type { Cell, FoldedTable } from './fold.js';

/** Values, by column. */
type Chunk = Cell[][];

const CHUNK_ROWS = bindings.vector_size();
/** So that a query can be interrupted while few rows come. */
const EVENTS_AT_ONCE = 2 ** 16;

async function* chunksOf(
  run: StoredRun,
  shards: readonly Shard[],
  fold: FoldedTable,
  wanted: readonly number[],
): AsyncGenerator<Chunk, void> {
  const columns = wanted.map((position) => {
    const column = {
      position,
      values: [] as Cell[],
      take: (cell: Cell): void => void column.values.push(cell),
    };
    return column;
  });
  const hear = fold.follow(run.manifest.scenario, columns);
  for (const shard of shards) {
    const events = eventsOf(run, shard);
    for (let left = rowsIn(shard.files.events); left > 0;) {
      hear(events.take() ?? (await events.next()));
      if (--left % EVENTS_AT_ONCE > 0) continue;
      const rows = columns[0]?.values.length ?? 0;
      for (let row = 0; row === 0 || row < rows; row += CHUNK_ROWS)
        yield columns.map(({ values }) => values.slice(row, row + CHUNK_ROWS));
      for (const column of columns) column.values = [];
    }
  }
}

/** DuckDB cannot wait for a promise, and Parquet is read with one. So each chunk is made between two of its calls. */
class Scan {
  ready: IteratorResult<Chunk, void> | undefined;
  failure: Failure | undefined;

  constructor(
    private readonly chunks: AsyncIterator<Chunk, void>,
    readonly width: number,
  ) {
    this.fetch();
  }

  fetch(): void {
    this.ready = undefined;
    this.chunks.next().then(
      (next) => (this.ready = next),
      (error: unknown) => (this.failure = failureOf(error)),
    );
  }
}

/** Registers a fold of a run's log, and gives the SQL that stands for its rows. */
export function defineFold(setup: Setup, name: string, run: StoredRun, fold: FoldedTable): string {
  const scan = `folded_${setup.schema}_${name}`;
  setup.connection.registerTableFunction(
    DuckDBTableFunction.create({
      name: scan,
      supportsProjectionPushdown: true,
      bindFunction(info) {
        for (const column of fold.columns) info.addResultColumn(column.name, SQL_TYPES[column.type]);
        info.setCardinality(run.manifest.summary.events, false);
      },
      initFunction(info) {
        const wanted = info.getColumnIndexes();
        info.setMaxThreads(1);
        const shards = shardsMeeting(setup.planner.conditionOn(scan) ?? ALWAYS, run.manifest.shards);
        info.setInitData(new Scan(chunksOf(run, shards, fold, wanted), wanted.length));
      },
      mainFunction(info, output) {
        const state = info.initData as Scan;
        const { ready, failure, width } = state;
        if (failure) {
          setup.blame(failure);
          throw new Error(failure.message);
        }
        if (ready?.done) {
          output.rowCount = 0;
          return;
        }
        // A chunk of no rows would end the scan, so a row of nulls stands for "not yet".
        const chunk = ready?.value[0]?.length ? ready.value : Array.from({ length: width }, () => [null]);
        output.setColumns(chunk);
        if (ready) state.fetch();
      },
    }),
  );
  return `(SELECT * REPLACE (combat::BIGINT AS combat, seq::BIGINT AS seq) FROM ${scan}() WHERE combat IS NOT NULL)`;
}
