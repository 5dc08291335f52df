import { quotedIdentifier, DuckDBTableFunction, INTEGER, type DuckDBType } from '@duckdb/node-api';
import { failure, messageOf, type Failure } from '../../base/failure.js';
import type { NamedColumn } from '../../events/arrow-schema.js';
import { arrowBridge } from './arrow-bridge.js';
import type { ArrowTable } from './arrow-table.js';
import type { Setup } from './database.js';
import { creating, textsOf, WIDENED, type Cells } from './tables.js';
import { UNPLANNED } from './plan/planner.js';
import { loadZstd } from '../tables/zstd.js';

export function presented({ name, type }: NamedColumn): string {
  // Straight from an ENUM, it would become one JSON string, in which every key is null.
  if (name === 'stats') return 'stats::VARCHAR::JSON AS stats';
  return `${quotedIdentifier(name)}::${WIDENED[type]} AS ${quotedIdentifier(name)}`;
}

/** Makes the rows of Arrow files a view called `name`. */
export async function defineTable(setup: Setup, name: string, table: ArrowTable): Promise<void> {
  const { connection, planner, blame } = setup;
  const scan = `stored_${setup.schema}_${name}`;
  connection.registerTableFunction(
    arrowBridge(scan, table, {
      zstd: await loadZstd(),
      condition: () => planner.conditionOn(scan),
      onDamage: (error) => blame(failure('damaged', messageOf(error))),
    }),
  );
  const columns = table.columns.map(presented).join(', ');
  await connection.run(
    `CREATE VIEW ${quotedIdentifier(name)} AS SELECT ${columns} FROM ${quotedIdentifier(scan)}()`,
  );
}

/** A table function of no rows. While it has an objection, any query that uses it fails as it is planned. */
interface Guard {
  readonly name: string;
  readonly columns: readonly { readonly name: string; readonly type: DuckDBType }[];
  readonly objection: () => Failure | undefined;
}

/** Makes a view called `name` of `sql`, which reads from the guard. */
export async function defineGuarded(setup: Setup, name: string, sql: string, guard: Guard): Promise<void> {
  let defined = false;
  setup.connection.registerTableFunction(
    DuckDBTableFunction.create({
      name: guard.name,
      supportsProjectionPushdown: true,
      bindFunction(info) {
        // Creating the view binds it too, and that once must succeed.
        const cause = defined ? guard.objection() : undefined;
        if (cause) {
          setup.blame(cause);
          throw new Error(cause.message);
        }
        for (const column of guard.columns) info.addResultColumn(column.name, column.type);
      },
      initFunction() {
        if (!setup.planner.conditionOn(guard.name)) throw new Error(UNPLANNED);
      },
      mainFunction: (_, output) => void (output.rowCount = 0),
    }),
  );
  await setup.connection.run(`CREATE VIEW ${quotedIdentifier(name)} AS ${sql}`);
  defined = true;
}

/** Makes `name` a view that fails any query which mentions it. An empty table would give wrong answers. */
export function defineMissingTable(setup: Setup, name: string, cause: Failure): Promise<void> {
  const columns = [{ name: 'unavailable', type: INTEGER }];
  const guard = { name: `stored_${setup.schema}_${name}`, columns, objection: () => cause };
  return defineGuarded(setup, name, `FROM ${guard.name}()`, guard);
}

export async function defineColumns(
  { connection, schema }: Setup,
  table: string,
  columns: readonly Cells[],
): Promise<void> {
  await connection.run(creating(table, columns));
  const appender = await connection.createAppender(table, schema);
  for (const row of textsOf(columns)) {
    for (const text of row) {
      if (text === null) appender.appendNull();
      else appender.appendVarchar(text);
    }
    appender.endRow();
  }
  appender.closeSync();
}
