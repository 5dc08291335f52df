import {
  AsyncByteQueue,
  DataType,
  makeData,
  RecordBatch,
  RecordBatchFileWriter,
  Schema,
  Struct,
  Utf8,
  Vector,
  type Data,
} from 'apache-arrow';
import type { ColumnBuffer } from './arrow-buffer.js';
import { fieldOf } from './arrow-types.js';

/** Keeps what Arrow writes as it comes, where its own queue would copy it all into one buffer. */
class Pieces extends AsyncByteQueue {
  readonly list: Uint8Array[] = [];

  override write(piece: Uint8Array): void {
    this.list.push(piece);
  }
}

/** By hand, since Arrow's builder gives an empty list no chunk, and the file would then lack its dictionary. */
function dictionaryOf(names: readonly string[]): Vector<Utf8> {
  const encoder = new TextEncoder();
  const valueOffsets = new Int32Array(names.length + 1);
  const data = new Uint8Array(3 * names.reduce((sum, name) => sum + name.length, 0));
  let end = 0;
  for (const [index, name] of names.entries()) {
    end += encoder.encodeInto(name, data.subarray(end)).written;
    valueOffsets[index + 1] = end;
  }
  return new Vector([makeData({ type: new Utf8(), length: names.length, nullCount: 0, valueOffsets, data })]);
}

function dataOf(column: ColumnBuffer, type: DataType, length: number): Data {
  const data = column.values.subarray(0, length);
  const nulls = column.nullable
    ? { nullBitmap: column.valid.subarray(0, Math.ceil(length / 8)) }
    : { nullCount: 0 };
  if (DataType.isInt(type)) return makeData({ type, length, data, ...nulls });
  if (!DataType.isDictionary(type))
    throw new TypeError(`The column ${column.name} is neither integers nor names.`);
  return makeData({ type, length, data, ...nulls, dictionary: dictionaryOf([...column.dictionary.keys()]) });
}

/** An uncompressed Arrow IPC file, in pieces. They are views of the columns, so use them before those change. */
export function encodeTable(columns: readonly ColumnBuffer[], rows: number): Uint8Array[] {
  const fields = columns.map(fieldOf);
  const children = fields.map((field, index) => dataOf(columns[index] as ColumnBuffer, field.type, rows));
  const batch = new RecordBatch(
    new Schema(fields),
    makeData({ type: new Struct(fields), length: rows, children }),
  );
  const pieces = new Pieces();
  const writer = new RecordBatchFileWriter().reset(pieces);
  writer.write(batch);
  writer.finish();
  return pieces.list;
}
