import * as duck from '@duckdb/node-api';
import bindings from '@duckdb/node-bindings';
import { decimalValue, rowObject, wholeValue, type JsonValue } from './cells.js';

export { rowObject, type JsonValue };

const { DuckDBTypeId: Id } = duck;

/** Whether a struct was made by `(1, 2)` or `row(1, 2)`, so that its members have no names. */
export const isTuple = ({ entryNames }: duck.DuckDBStructType): boolean => entryNames.includes('');

/** The same type with the members of every struct in it renamed, however deep. */
export function withMemberNames(
  type: duck.DuckDBType,
  rename: (name: string, at: number) => string,
): duck.DuckDBType {
  const renamed = (inner: duck.DuckDBType): duck.DuckDBType => withMemberNames(inner, rename);
  switch (type.typeId) {
    case Id.STRUCT:
      return new duck.DuckDBStructType(type.entryNames.map(rename), type.entryTypes.map(renamed));
    case Id.LIST:
      return duck.LIST(renamed(type.valueType));
    case Id.ARRAY:
      return duck.ARRAY(renamed(type.valueType), type.length);
    case Id.MAP:
      return duck.MAP(renamed(type.keyType), renamed(type.valueType));
    case Id.UNION:
      return new duck.DuckDBUnionType(type.memberTags, type.memberTypes.map(renamed));
    default:
      return type;
  }
}

/** The driver would give these as real days, millions of years off. */
function infinityIn(value: duck.DuckDBValue): string | undefined {
  if (typeof value !== 'object' || value === null || !('isFinite' in value) || value.isFinite)
    return undefined;
  const [ticks] = Object.values(value) as [number | bigint];
  return ticks < 0 ? '-infinity' : 'infinity';
}

/** DuckDB's JSON, but with tuples as arrays and wide numbers as numbers. Those beyond 2^53 stay exact, as strings. */
const jsonValue: duck.DuckDBValueConverter<JsonValue> = (value, type, converter) => {
  if (typeof value === 'bigint') return wholeValue(value);
  if (value instanceof duck.DuckDBDecimalValue) return decimalValue(value.value, value.scale);
  if (value instanceof duck.DuckDBStructValue && type.typeId === Id.STRUCT) {
    const members = type.entryTypes.map((member, at) =>
      converter(value.entries[at] ?? null, member, converter),
    );
    return isTuple(type) ? members : rowObject(type.entryNames, members);
  }
  return infinityIn(value) ?? duck.JsonDuckDBValueConverter(value, type, converter);
};

export function jsonColumn({ chunk, rowCount }: duck.DuckDBDataChunk, column: number): JsonValue[] {
  const vector = bindings.data_chunk_get_vector(chunk, column);
  const type = duck.DuckDBLogicalType.create(bindings.vector_get_column_type(vector)).asType();
  // The driver gathers members by name, which would lose all but the last of a tuple's, and any called __proto__.
  const numbered = withMemberNames(type, (_, at) => String(at));
  return duck.DuckDBVector.create(vector, rowCount, numbered)
    .toArray()
    .map((value) => jsonValue(value, type, jsonValue));
}

export function jsonRows(chunk: duck.DuckDBDataChunk): JsonValue[][] {
  const columns = Array.from({ length: chunk.columnCount }, (_, column) => jsonColumn(chunk, column));
  return Array.from({ length: chunk.rowCount }, (_, row) => columns.map((values) => values[row] ?? null));
}
