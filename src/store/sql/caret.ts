import type { DuckDBConnection } from '@duckdb/node-api';
import stringWidth from 'string-width';
import { printable } from '../../base/printable.js';

/** How DuckDB ends an error that has a place: a line of the SQL, and a caret beneath it. */
const POINTER = /\n(LINE \d+: .*)\n( *)\^$/;

const CHARACTERS_AROUND = 60;

function pointer(before: string, after: string): string {
  const shown = (text: string): string => printable(text.replaceAll('\t', ' '));
  return `\n${shown(before + after)}\n${' '.repeat(stringWidth(shown(before)))}^`;
}

/** DuckDB gives a tab no width, where any reader gives it some. */
export function withCaretPastTabs(message: string): string {
  return message.replace(POINTER, (whole, line: string, indent: string) => {
    if (!line.includes('\t')) return whole;
    let at = 0;
    while (at < line.length && stringWidth(line.slice(0, at + 1).replaceAll('\t', '')) <= indent.length) at++;
    return pointer(line.slice(0, at), line.slice(at));
  });
}

/** DuckDB counts characters to an error of syntax and then takes them for bytes, so its caret falls short of it. */
export async function withCaretOfSyntax(
  connection: DuckDBConnection,
  sql: string,
  message: string,
): Promise<string> {
  if (Buffer.byteLength(sql) === sql.length) return message;
  const parsed = await connection.runAndReadAll('SELECT json_serialize_sql($1::VARCHAR)::VARCHAR', [sql]);
  const { error_subtype: kind, position } = JSON.parse(String(parsed.getRows()[0]?.[0])) as Record<
    string,
    string
  >;
  if (kind !== 'SYNTAX_ERROR') return message;
  const characters = Array.from(sql);
  const lines = characters.slice(0, Number(position)).join('').split('\n');
  const [before, after] = [Array.from(lines.at(-1) ?? ''), characters.slice(Number(position))];
  const lead = `${before.length > CHARACTERS_AROUND ? '...' : ''}${before.slice(-CHARACTERS_AROUND).join('')}`;
  const rest = after
    .slice(0, CHARACTERS_AROUND)
    .join('')
    .replace(/[\r\n].*/s, '');
  return message.replace(POINTER, () => pointer(`LINE ${lines.length}: ${lead}`, rest));
}
