import { Dictionary, Field, Int16, Int32, Int8, Uint16, Uint32, Utf8, type DataType } from 'apache-arrow';
import type { ColumnSchema, ColumnType } from './arrow-schema.js';

// Left to itself Arrow numbers dictionaries from a global counter, and equal rows would not give equal bytes.
const TYPES: Record<ColumnType, (position: number) => DataType> = {
  uint16: () => new Uint16(),
  uint32: () => new Uint32(),
  int16: () => new Int16(),
  int32: () => new Int32(),
  word: (position) => new Dictionary(new Utf8(), new Int8(), position),
  text: (position) => new Dictionary(new Utf8(), new Int16(), position),
};

export function fieldOf(column: ColumnSchema & { readonly name: string }, position: number): Field<DataType> {
  return new Field(column.name, TYPES[column.type](position), column.nullable);
}
