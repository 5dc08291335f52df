import { quotedString } from '@duckdb/node-api';
import type { Database } from './database.js';
import { EMPTY_QUERY, ONE_SELECT } from './sandbox.js';
import { orStop, Stop } from '../../base/failure.js';

/** These only make rows of their arguments. Others read files, change settings or run SQL given as text. */
const TABLE_FUNCTIONS = ['range', 'generate_series', 'unnest', 'repeat', 'json_each', 'json_tree'];
/** The last four take SQL, or the name of a table, as text, where this check cannot see it. */
const BARRED_FUNCTIONS =
  /^(current_setting|getenv|getvariable|write_log|pg_.*|json_serialize_plan|json_serialize_sql|json_deserialize_sql|get_block_size)$/i;
const SYSTEM_VIEWS = /^(duckdb|pg|pragma|sqlite)_/i;

interface Parsed {
  readonly error: boolean;
  readonly error_type?: string;
  readonly error_message?: string;
  readonly statements?: readonly unknown[];
}

interface SyntaxNode {
  readonly type?: unknown;
  readonly function?: { readonly function_name?: string };
  readonly function_name?: string;
  readonly table_name?: string;
}

function barredIn(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const node: SyntaxNode = value;
  if (node.type === 'TABLE_FUNCTION') {
    const name = node.function?.function_name ?? '';
    if (!TABLE_FUNCTIONS.includes(name.toLowerCase())) return `${name}()`;
  }
  if (BARRED_FUNCTIONS.test(node.function_name ?? '')) return `${node.function_name ?? ''}()`;
  if (SYSTEM_VIEWS.test(node.table_name ?? '')) return node.table_name;
  for (const part of Object.values(value)) {
    const barred = barredIn(part);
    if (barred !== undefined) return barred;
  }
  return undefined;
}

function objectionTo({ error, error_type, error_message, statements = [] }: Parsed): string | undefined {
  if (error) return error_type === 'parser' ? `Parser Error: ${error_message ?? ''}` : ONE_SELECT;
  if (statements.length !== 1) return statements.length === 0 ? EMPTY_QUERY : ONE_SELECT;
  const barred = barredIn(statements);
  return barred === undefined
    ? undefined
    : `${barred} cannot be used here: a query sees only the tables of its run.`;
}

/** Throws unless DuckDB's own parser finds the SQL to be one SELECT, over nothing but the database's tables. */
export async function requireReadOnly(database: Database, sql: string): Promise<void> {
  const parsed = await database.query(`SELECT json_serialize_sql(${quotedString(sql)})::VARCHAR AS tree`);
  const objection = objectionTo(JSON.parse(orStop(parsed).rows[0]?.tree as string) as Parsed);
  if (objection !== undefined) throw new Stop('bad-input', objection);
}
