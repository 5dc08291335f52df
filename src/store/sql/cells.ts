// The values of a result, whichever DuckDB gave them.
import { textField } from '../../base/csv-field.js';

export type JsonValue = null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };

const LARGEST = BigInt(Number.MAX_SAFE_INTEGER);
const DIGITS = 6;

const fitsDouble = (whole: bigint): boolean => whole >= -LARGEST && whole <= LARGEST;

/** Beyond 2^53 it stays exact, as a string. */
export const wholeValue = (whole: bigint): JsonValue => (fitsDouble(whole) ? Number(whole) : String(whole));

/** The same for a number whose last `scale` digits follow the point. */
export function decimalValue(digits: bigint, scale: number): JsonValue {
  if (fitsDouble(digits / 10n ** BigInt(scale))) return Number(`${digits}e-${scale}`);
  const text = String(digits);
  return scale === 0 ? text : `${text.slice(0, -scale)}.${text.slice(-scale)}`;
}

/** Unlike assignment, this keeps a column called `__proto__`. */
export function rowObject(columns: readonly string[], row: readonly JsonValue[]): Record<string, JsonValue> {
  return Object.fromEntries(columns.map((name, index) => [name, row[index] ?? null]));
}

/** A value as one cell shows it, with lists and structs as JSON. */
export const cellText = (value: JsonValue): string =>
  typeof value === 'string' ? value : JSON.stringify(value);

/** A value for reading, with a fraction cut to a few digits unless it is exact. */
export function shownText(value: JsonValue, isExact: boolean): string {
  if (value === null) return 'NULL';
  if (typeof value !== 'number' || isExact) return cellText(value);
  const rounded = Number(value.toPrecision(DIGITS));
  // Rounding must not make "nearly 1" read as 1.
  return String(Number.isInteger(rounded) ? value : rounded);
}

/** A line of RFC 4180 CSV. */
export function csvLine(row: readonly JsonValue[], numeric: readonly boolean[]): string {
  const field = (value: JsonValue, column: number): string => {
    if (value === null) return '';
    return numeric[column] ? cellText(value) : textField(cellText(value));
  };
  return `${row.map(field).join(',')}\r\n`;
}
