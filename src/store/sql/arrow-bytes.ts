import { DuckDBTypeId as Id, type DuckDBType } from '@duckdb/node-api';
import * as arrow from 'apache-arrow';
import { cellText } from './cells.js';
import { isTuple, jsonColumn, type JsonValue } from './json-value.js';
import { SqlError, type ResultStream } from './result-stream.js';

/** How values of one SQL type are written. `convert` never sees null. */
interface Encoding {
  readonly type: arrow.DataType;
  readonly convert: (value: JsonValue) => unknown;
}

const encoded = ({ convert }: Encoding, value: JsonValue | undefined): unknown =>
  value === null || value === undefined ? null : convert(value);

function int64(value: JsonValue): bigint {
  const whole = BigInt(value as number | string);
  if (BigInt.asIntN(64, whole) === whole) return whole;
  throw new SqlError(`${whole} is too large for Arrow's 64-bit integers. Cast it to DOUBLE or VARCHAR.`);
}

const INT32 = [Id.TINYINT, Id.SMALLINT, Id.INTEGER, Id.UTINYINT, Id.USMALLINT];
const INT64 = [Id.UINTEGER, Id.BIGINT, Id.UBIGINT, Id.HUGEINT, Id.UHUGEINT];
const FLOAT64 = [Id.FLOAT, Id.DOUBLE, Id.DECIMAL];

function encodingOf(type: DuckDBType): Encoding {
  if (type.typeId === Id.BOOLEAN) return { type: new arrow.Bool(), convert: Boolean };
  if (INT32.includes(type.typeId)) return { type: new arrow.Int32(), convert: Number };
  if (INT64.includes(type.typeId)) return { type: new arrow.Int64(), convert: int64 };
  if (FLOAT64.includes(type.typeId)) return { type: new arrow.Float64(), convert: Number };
  if (type.typeId === Id.LIST || type.typeId === Id.ARRAY) {
    const item = encodingOf(type.valueType);
    return {
      type: new arrow.List(new arrow.Field('item', item.type, true)),
      convert: (list) => (list as JsonValue[]).map((value) => encoded(item, value)),
    };
  }
  if (type.typeId === Id.STRUCT && !isTuple(type)) {
    const members = type.entryTypes.map((member, at) => ({
      name: type.entryNames[at] ?? '',
      ...encodingOf(member),
    }));
    return {
      type: new arrow.Struct(members.map((member) => new arrow.Field(member.name, member.type, true))),
      convert: (struct) =>
        members.map((member) => encoded(member, (struct as Record<string, JsonValue>)[member.name])),
    };
  }
  return { type: new arrow.Utf8(), convert: cellText };
}

/** Arrow's own sinks buffer without limit. This one is emptied after each batch. */
class Pieces extends arrow.AsyncByteQueue {
  readonly written: Uint8Array[] = [];

  override write(bytes: Uint8Array): void {
    this.written.push(bytes);
  }
}

/** The result as an Arrow IPC file, a piece at a time. */
export async function* arrowBytes({ columns, types, chunks }: ResultStream): AsyncIterable<Uint8Array> {
  const encodings = types.map(encodingOf);
  const fields = encodings.map(({ type }, index) => new arrow.Field(columns[index] ?? '', type, true));
  const schema = new arrow.Schema(fields);
  const sink = new Pieces();
  const writer = new arrow.RecordBatchFileWriter().reset(sink, schema);
  for await (const chunk of chunks) {
    const children = encodings.map((encoding, column) => {
      const builder = arrow.makeBuilder({ type: encoding.type, nullValues: [null] });
      for (const value of jsonColumn(chunk, column)) builder.append(encoded(encoding, value));
      return builder.finish().flush() as arrow.Data;
    });
    const rows = arrow.makeData({ type: new arrow.Struct(fields), length: chunk.rowCount, children });
    writer.write(new arrow.RecordBatch(schema, rows));
    yield Buffer.concat(sink.written.splice(0));
  }
  writer.finish();
  yield Buffer.concat(sink.written.splice(0));
}
