import type { DataType, Table } from 'apache-arrow';
import { messageOf, Stop, type Problem } from '../../base/failure.js';
import type { TableData } from '../../events/arrow-decode.js';
import { columnsOf, type NamedColumn, type TableName } from '../../events/arrow-schema.js';
import { FOLDS } from '../../store/sql/folds/index.js';
import { LOCKING, OFFLINE, ONE_SELECT } from '../../store/sql/sandbox.js';
import {
  creating,
  NO_MEASURES,
  storedTablesOf,
  tablesOfScenario,
  textsOf,
  withoutRows,
  type Cells,
} from '../../store/sql/tables.js';
import { eventViews, MACROS, queryWarnings, quotedName, quotedString } from '../../store/sql/views.js';
import type { Batch } from '../worker/tasks/odds.js';
import type { Connection } from './duckdb.js';
import { MOST_MEGABYTES } from './limits.js';
import { mistakeIn, type Mistake } from './mistake.js';
import { arrowStreamOf, piecesOf } from './pieces.js';
import { Replay } from './replay.js';
import { isReadable } from './values.js';

/** Hears what is being done, such as "Playing the combats", and how much of it is done. */
export type OnStage = (doing: string, share?: number) => void;

interface Source {
  readonly columns: readonly Cells[];
  readonly pieces: (onStage: OnStage) => Iterable<TableData>;
}

const SETTINGS = {
  ...OFFLINE,
  memory_limit: `${MOST_MEGABYTES}MB`,
  temp_directory: '',
  errors_as_json: 'true',
  explain_output: 'all',
};

const EXPLAIN = 'EXPLAIN (FORMAT json) ';

const foldedName = (fold: string): string => `folded_${fold}`;

function given(columns: readonly Cells[]): Source {
  const texts = columns.map(([name]): NamedColumn => ({ name, type: 'text', nullable: true }));
  const rows = textsOf(columns);
  return {
    columns,
    pieces: () =>
      piecesOf(
        texts,
        columns.map((_, at) => rows.map((row) => row[at] ?? null)),
      ),
  };
}

function sourcesOf({ scenario }: Batch, replay: Replay): Map<string, Source> {
  const played = (table: TableName): Source => ({
    columns: withoutRows(columnsOf(table)),
    pieces: (onStage) => replay.table(table, (share) => onStage('Playing the combats', share)),
  });
  const folded = Object.entries(FOLDS).map(([name, fold]): [string, Source] => [
    foldedName(name),
    {
      columns: withoutRows(fold.columns),
      pieces: (onStage) => replay.fold(name, fold, (share) => onStage('Following the events', share)),
    },
  ]);
  return new Map([
    ['measures', given(NO_MEASURES)],
    ...storedTablesOf(scenario).map((table) => [table, played(table)] as const),
    ...folded,
    ...tablesOfScenario(scenario).map(([table, columns]) => [table, given(columns)] as const),
  ]);
}

/** The tables of one batch. Each is empty until the plan of a query is seen to read it. */
export class BatchDatabase {
  private readonly replay: Replay;
  private readonly unfilled: Map<string, Source>;

  private constructor(
    private readonly connection: Connection,
    private readonly batch: Batch,
  ) {
    this.replay = new Replay(batch);
    this.unfilled = sourcesOf(batch, this.replay);
  }

  static async open(connection: Connection, batch: Batch): Promise<BatchDatabase> {
    const database = new BatchDatabase(connection, batch);
    const statements = [
      ...Object.entries(SETTINGS).map(([name, value]) => `SET ${name} = ${quotedString(value)}`),
      // The real one is an extension, which would have to be fetched from another host.
      'CREATE TYPE JSON AS VARCHAR',
      ...[...database.unfilled].map(([table, { columns }]) => creating(table, columns)),
      ...Object.entries(eventViews(batch.scenario, foldedName)).map(
        ([name, sql]) => `CREATE VIEW ${name} AS ${sql}`,
      ),
      ...MACROS.map((macro) => `CREATE MACRO ${macro}`),
      LOCKING,
    ];
    await connection.query(statements.join(';\n'));
    return database;
  }

  warningsFor(sql: string): Problem[] {
    return queryWarnings({ ...this.batch, loggedCombats: this.replay.loggedCombats }, sql);
  }

  /** The first rows of one SELECT. */
  async select(sql: string, rows: number, onStage: OnStage): Promise<Table | Mistake> {
    const { connection } = this;
    // DuckDB's own parser lets nothing through this but a single SELECT.
    const guarded = `query(${quotedString(sql)})`;
    let described: Table;
    try {
      described = await connection.query(`FROM ${guarded} LIMIT 0`);
    } catch (error) {
      return this.located(sql, mistakeIn(sql, messageOf(error)));
    }
    const columns = described.schema.fields.map(
      ({ name, type }, at) =>
        `#${at + 1}${isReadable(type as DataType) ? '' : '::VARCHAR'} AS ${quotedName(name)}`,
    );
    try {
      await this.fillFor(guarded, onStage);
      onStage('Asking');
      return await connection.query(`SELECT ${columns.join(', ')} FROM ${guarded} LIMIT ${rows}`);
    } catch (error) {
      if (error instanceof Stop) throw error;
      return mistakeIn(sql, messageOf(error));
    }
  }

  /** An error inside `query()` is placed at that call. So the SQL, which cannot be run, is planned bare to find it. */
  private async located(sql: string, { message }: Mistake): Promise<Mistake> {
    if (message === ONE_SELECT) return { message };
    return this.connection.query(EXPLAIN + sql).then(
      () => ({ message }),
      (error: unknown) => ({ ...mistakeIn(sql, messageOf(error), EXPLAIN), message }),
    );
  }

  private async fillFor(guarded: string, onStage: OnStage): Promise<void> {
    const plans = await this.connection.query(`${EXPLAIN}FROM ${guarded}`);
    // The first is as it was written. The others leave out what they know to be empty.
    const plan = String(plans.getChildAt(1)?.get(0));
    const read = new Set(Array.from(plan.matchAll(/"Table": "(\w+)"/g), ([, table]) => table));
    for (const [table, { pieces }] of this.unfilled) {
      if (!read.has(table)) continue;
      // Any that an earlier try left would count double.
      await this.connection.query(`TRUNCATE ${table}`);
      const all = [...pieces(onStage)];
      for (const [at, piece] of all.entries()) {
        onStage('Filling the tables', at / all.length);
        await this.connection.insert(table, arrowStreamOf(piece));
      }
      this.unfilled.delete(table);
    }
  }
}
