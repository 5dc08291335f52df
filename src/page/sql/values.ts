// A result in Arrow, as the values that the command gives for it.
import { DataType, makeVector, Type, type Data, type Table, type Vector } from 'apache-arrow';
import { decimalValue, rowObject, wholeValue, type JsonValue } from '../../store/sql/cells.js';

export const isNumeric = (type: DataType): boolean =>
  DataType.isInt(type) || DataType.isFloat(type) || DataType.isDecimal(type);

/** Whether it can be read here. DuckDB is asked to write any other as text. */
export function isReadable(type: DataType): boolean {
  if (
    DataType.isList(type) ||
    DataType.isFixedSizeList(type) ||
    DataType.isMap(type) ||
    DataType.isStruct(type)
  )
    return type.children.every((child) => isReadable(child.type as DataType));
  return isNumeric(type) || [Type.Bool, Type.Utf8, Type.Dictionary, Type.Null].includes(type.typeId);
}

function plainValue(value: string | number | bigint | boolean): JsonValue {
  if (typeof value === 'bigint') return wholeValue(value);
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

const signed = (words: Uint32Array): bigint =>
  BigInt.asIntN(
    32 * words.length,
    words.reduceRight((whole, word) => (whole << 32n) | BigInt(word), 0n),
  );

function readerOf(data: Data, vector: Vector): (row: number) => JsonValue {
  const { type, stride } = data;
  const children = data.children.map(valuesOf);
  const [items = []] = children;
  const offsets = data.valueOffsets as Int32Array;
  if (DataType.isList(type) || DataType.isMap(type))
    return (row) => items.slice(offsets[row], offsets[row + 1]);
  if (DataType.isFixedSizeList(type)) return (row) => items.slice(row * stride, (row + 1) * stride);
  if (DataType.isDecimal(type))
    return (row) => decimalValue(signed(vector.get(row) as Uint32Array), type.scale);
  if (!DataType.isStruct(type)) return (row) => plainValue(vector.get(row) as string);
  const names = type.children.map(({ name }) => name);
  return (row) => {
    const members = children.map((values) => values[row] ?? null);
    return names.includes('') ? members : rowObject(names, members);
  };
}

function valuesOf(data: Data): JsonValue[] {
  const vector = makeVector(data);
  const read = readerOf(data, vector);
  return Array.from({ length: data.length }, (_, row) => (vector.isValid(row) ? read(row) : null));
}

/** The rows, a few thousand at a time. */
export function* rowsIn({ batches }: Table): Iterable<JsonValue[][]> {
  for (const { data, numRows } of batches) {
    const columns = numRows > 0 ? data.children.map(valuesOf) : [];
    yield Array.from({ length: numRows }, (_, row) => columns.map((values) => values[row] ?? null));
  }
}
