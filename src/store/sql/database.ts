import { randomUUID } from 'node:crypto';
import { createReadStream, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quotedString, DuckDBInstance, type DuckDBConnection } from '@duckdb/node-api';
import { left, right, type Either } from 'fp-ts/lib/Either.js';
import { failure, messageOf, type Failure, type Problem } from '../../base/failure.js';
import { jsonRows, rowObject, type JsonValue } from './json-value.js';
import { Planner } from './plan/planner.js';
import { SqlError, streamSql, type ResultStream } from './result-stream.js';
import { LOCKING, OFFLINE } from './sandbox.js';
import { writeParquet } from './write-parquet.js';

export interface QueryResult {
  readonly columns: string[];
  readonly rows: Record<string, JsonValue>[];
  /** What must be known to read the rows aright, such as that the run kept only some of its events. */
  readonly warnings: Problem[];
}

/** DuckDB's own settings, such as `memory_limit`. */
type Settings = Readonly<Record<string, string>>;

export interface DatabaseOptions {
  readonly settings?: Settings;
  /** Stops the query under way, and fails it and all later ones as interrupted. */
  readonly signal?: AbortSignal | undefined;
}

const MS_BETWEEN_INTERRUPTS = 20;

/** A database whose tables are being made. */
export interface Setup {
  readonly connection: DuckDBConnection;
  readonly planner: Planner;
  /** Where its tables go. Table functions belong to no schema, so their names must include it. */
  readonly schema: string;
  /** Says that a query which fails with this failure's message has failed for this reason. */
  readonly blame: (cause: Failure) => void;
}

/**
 * One DuckDB connection, offline and shut off from users' files. Its queries run one at a time, in the
 * order asked, so a `consume` must not wait for another. What a `consume` throws by itself is thrown on.
 */
export class Database {
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;
  private readonly removeScratch = (): void => rmSync(this.scratch, { recursive: true, force: true });

  private constructor(
    private readonly instance: DuckDBInstance,
    private readonly connection: DuckDBConnection,
    private readonly planner: Planner,
    private readonly scratch: string,
    private readonly causes: ReadonlyMap<string, Failure>,
    readonly warningsFor: (sql: string) => Problem[],
    private readonly signal: AbortSignal | undefined,
  ) {
    process.once('exit', this.removeScratch);
  }

  /** `define` creates the tables. It may set `allowed_paths`, which `streamSql` keeps SQL from writing to. */
  static async open(
    define: (setup: Setup) => Promise<void>,
    { settings, signal }: DatabaseOptions = {},
    warningsFor: Database['warningsFor'] = () => [],
  ): Promise<Database> {
    // Made only when it is needed, so that an interrupted query seldom leaves anything behind.
    const scratch = join(tmpdir(), `tiltyard-sql-${randomUUID()}`);
    const instance = await DuckDBInstance.create(':memory:', {
      ...settings,
      ...OFFLINE,
      temp_directory: scratch,
    });
    const causes = new Map<string, Failure>();
    const connection = await instance.connect();
    const planner = new Planner(connection);
    const database = new Database(instance, connection, planner, scratch, causes, warningsFor, signal);
    try {
      const blame: Setup['blame'] = (cause) => causes.set(cause.message, cause);
      await planner.rehearse(() => define({ connection, planner, schema: 'main', blame }));
      await connection.run(`SET allowed_directories = [${quotedString(scratch)}]`);
      await connection.run(LOCKING);
      return database;
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  /** The whole result, in memory. */
  query(sql: string): Promise<Either<Failure, QueryResult>> {
    return this.stream(sql, async ({ columns, chunks }) => {
      const rows: QueryResult['rows'] = [];
      for await (const chunk of chunks) {
        for (const row of jsonRows(chunk)) rows.push(rowObject(columns, row));
      }
      return { columns: [...columns], rows, warnings: this.warningsFor(sql) };
    });
  }

  /** Hands `consume` the result a chunk at a time. It may stop early. */
  stream<T>(sql: string, consume: (result: ResultStream) => Promise<T>): Promise<Either<Failure, T>> {
    return this.inTurn(sql, () => streamSql(this.connection, sql, consume));
  }

  /** Hands `consume` the bytes of the result as a Parquet file. */
  parquet<T>(
    sql: string,
    consume: (bytes: AsyncIterable<Uint8Array>) => Promise<T>,
  ): Promise<Either<Failure, T>> {
    return this.inTurn(sql, async () => {
      mkdirSync(this.scratch, { recursive: true, mode: 0o700 });
      const path = join(this.scratch, 'result.parquet');
      const read = async function* (): AsyncIterable<Uint8Array> {
        yield* createReadStream(path);
      };
      try {
        await writeParquet(this.connection, () => this.instance.connect(), sql, path);
        return await consume(read());
      } finally {
        rmSync(path, { force: true });
      }
    });
  }

  /** Waits for the queries already asked. */
  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await this.queue;
    this.connection.closeSync();
    this.instance.closeSync();
    process.off('exit', this.removeScratch);
    this.removeScratch();
  }

  private async untilAborted<T>(work: () => Promise<T>): Promise<T> {
    const { signal } = this;
    if (!signal) return work();
    if (signal.aborted) throw new SqlError();
    // DuckDB forgets an interrupt as each statement begins, so one alone could fall between two.
    const watch = setInterval(() => {
      if (signal.aborted) this.connection.interrupt();
    }, MS_BETWEEN_INTERRUPTS);
    return work().finally(() => clearInterval(watch));
  }

  private async inTurn<T>(sql: string, work: () => Promise<T>): Promise<Either<Failure, T>> {
    if (this.closed) return left(failure('bad-input', 'The database has been closed.'));
    const done = this.queue.then(() => this.untilAborted(() => this.planner.prepareFor(sql).then(work)));
    this.queue = done.catch(() => undefined);
    try {
      return right(await done);
    } catch (error) {
      if (!(error instanceof SqlError)) throw error;
      if (this.signal?.aborted) return left(failure('interrupted', 'The query was interrupted.'));
      const message = messageOf(error);
      const cause = [...this.causes.values()].find((known) => message.includes(known.message));
      // DuckDB writes a Parquet result, and whatever does not fit in memory, to scratch files.
      const unwritten = message.startsWith('IO Error: Could not write');
      return left(cause ?? failure(unwritten ? 'write-failed' : 'bad-input', message));
    }
  }
}
