import { DuckDBDecimalValue, JsonDuckDBValueConverter, type DuckDBValueConverter } from '@duckdb/node-api';

export type JsonValue = null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };

const LARGEST = BigInt(Number.MAX_SAFE_INTEGER);

const fitsDouble = (whole: bigint): boolean => whole >= -LARGEST && whole <= LARGEST;

/** DuckDB's JSON, but with wide numbers as numbers. Those beyond 2^53 stay exact, as strings. */
export const jsonValue: DuckDBValueConverter<JsonValue> = (value, type, converter) => {
  if (typeof value === 'bigint') return fitsDouble(value) ? Number(value) : String(value);
  if (value instanceof DuckDBDecimalValue) {
    const text = value.toString();
    return fitsDouble(value.value / 10n ** BigInt(value.scale)) ? Number(text) : text;
  }
  return JsonDuckDBValueConverter(value, type, converter);
};

/** Unlike assignment, this keeps a column called `__proto__`. */
export function rowObject(columns: readonly string[], row: readonly JsonValue[]): Record<string, JsonValue> {
  return Object.fromEntries(columns.map((name, index) => [name, row[index] ?? null]));
}
