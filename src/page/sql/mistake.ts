import { count } from '../../base/numbers.js';
import { ONE_SELECT } from '../../store/sql/sandbox.js';
import { MOST_MEGABYTES } from './limits.js';

/** What is wrong with some SQL. */
export interface Mistake {
  readonly message: string;
  /** Where it begins, as an index into the text, if DuckDB says. */
  readonly at?: number;
}

/** An error of DuckDB's under `errors_as_json`. */
interface Report {
  readonly exception_type?: string;
  readonly exception_message?: string;
  readonly error_subtype?: string;
  readonly position?: string;
}

function reportIn(said: string): Report {
  try {
    return JSON.parse(said.slice(said.indexOf('{"'))) as Report;
  } catch {
    return {};
  }
}

const NO_JSON =
  "DuckDB's JSON functions are not in the browser. A fighter's keys are columns of the table sheets.";

function inOurWords({ exception_type: type }: Report, message: string): string {
  if (type === 'Parser' && /^Expected a single SELECT/.test(message)) return ONE_SELECT;
  if (type === 'Out of Memory')
    return `The query needs more than the limit of ${count(MOST_MEGABYTES)} MB. Group the rows, or join fewer of them.`;
  if (type === 'Permission') return 'A query sees only the tables of this scenario: no file and no address.';
  const extension = /exists in the (\w+) extension/.exec(message)?.[1];
  if (extension)
    return extension === 'json'
      ? NO_JSON
      : `This needs DuckDB's ${extension} extension, which is not in the browser.`;
  return message.charAt(0).toUpperCase() + message.slice(1).trimEnd();
}

/** DuckDB counts characters for an error of syntax, and bytes for any other. */
function indexOf(position: number, sql: string, { error_subtype: subtype }: Report): number {
  if (subtype === 'SYNTAX_ERROR') return Array.from(sql).slice(0, position).join('').length;
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(
    new TextEncoder().encode(sql).subarray(0, position),
  ).length;
}

/** @param before Plain letters that stood before the SQL when DuckDB was given it. */
export function mistakeIn(sql: string, said: string, before = ''): Mistake {
  const report = reportIn(said);
  const message = inOurWords(report, report.exception_message ?? said);
  const position = Number(report.position) - before.length;
  // One that lies beyond the text is in a view or a macro.
  const isWithin = position >= 0 && position <= new TextEncoder().encode(sql).length;
  return isWithin ? { message, at: indexOf(position, sql, report) } : { message };
}
