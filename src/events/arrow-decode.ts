import { DataType, tableFromIPC, type Data } from 'apache-arrow';
import type { Integers } from './arrow-buffer.js';
import { columnsOf, isText, type ColumnName, type Row, type TableName } from './arrow-schema.js';
import { fieldOf } from './arrow-types.js';
import { NOBODY, type EventType, type LoggedEvent } from './event.js';

class ColumnReader {
  private readonly values: Integers;
  private readonly valid: Uint8Array | undefined;
  private readonly names: readonly string[];

  constructor(
    private readonly name: string,
    data: Data,
  ) {
    this.values = data.values as Integers;
    this.valid = data.nullCount > 0 ? data.nullBitmap : undefined;
    this.names = [...(data.dictionary ?? [])] as string[];
    if (this.values.length < data.length) throw new Error(`Its column ${name} is too short.`);
  }

  number<Null>(row: number, ifNull: Null): number | Null {
    if (this.valid && ((this.valid[row >> 3] ?? 0) & (1 << (row & 7))) === 0) return ifNull;
    return this.values[row] as number;
  }

  text<Null>(row: number, ifNull: Null): string | Null {
    const index = this.number(row, null);
    if (index === null) return ifNull;
    const name = this.names[index];
    if (name === undefined)
      throw new Error(`Row ${row} of its column ${this.name} points outside the dictionary.`);
    return name;
  }
}

/** One file's rows, made as they are asked for. */
export interface Decoded<Item> {
  readonly rows: number;
  at(row: number): Item;
}

export interface StoredEvent extends LoggedEvent {
  readonly combat: number;
}

/** For comparing types, which Arrow itself would tell apart by the ids of their dictionaries. */
function layoutOf(type: DataType): string {
  if (DataType.isDictionary(type))
    return `${layoutOf(type.indices)} into ${layoutOf(type.dictionary as DataType)}`;
  if (DataType.isInt(type)) return `${type.isSigned ? 'int' : 'uint'}${type.bitWidth}`;
  return DataType.isUtf8(type) ? 'utf8' : 'other';
}

function readersOf<Table extends TableName>(
  table: Table,
  bytes: Uint8Array,
): { rows: number; readers: Record<ColumnName<Table>, ColumnReader> } {
  const decoded = tableFromIPC(bytes);
  if (decoded.batches.length !== 1) throw new Error('It does not hold exactly one batch of rows.');
  const entries = columnsOf(table).map((column, position) => {
    const { name, type } = fieldOf(column, position);
    const data = decoded.getChild(name)?.data[0] as Data | undefined;
    if (!data || layoutOf(data.type) !== layoutOf(type)) {
      throw new Error(`It has no column ${name} of type ${column.type}.`);
    }
    if (!column.nullable && data.nullCount > 0) throw new Error(`Its column ${name} has gaps.`);
    return [name, new ColumnReader(name, data)];
  });
  return {
    rows: decoded.numRows,
    readers: Object.fromEntries(entries) as Record<ColumnName<Table>, ColumnReader>,
  };
}

/** Throws if the bytes are not a file of this table. */
export function decodeRows<Table extends TableName>(table: Table, bytes: Uint8Array): Decoded<Row<Table>> {
  const { rows, readers } = readersOf(table, bytes);
  const columns = columnsOf(table).map(({ name, type }) => ({
    name,
    text: isText(type),
    reader: readers[name as ColumnName<Table>],
  }));
  return {
    rows,
    at: (row) => {
      const cells: Record<string, string | number | null> = {};
      for (const { name, text, reader } of columns)
        cells[name] = text ? reader.text(row, null) : reader.number(row, null);
      return cells as Row<Table>;
    },
  };
}

/** The events table, with its nulls turned back into `NOBODY`, empty names and 0. */
export function decodeEvents(bytes: Uint8Array): Decoded<StoredEvent> {
  const { rows, readers } = readersOf('events', bytes);
  const { combat, seq, round, rule, type, actor, target, purpose, detail, sides, value, basis } = readers;
  return {
    rows,
    at: (row) => ({
      combat: combat.number(row, 0),
      seq: seq.number(row, 0),
      round: round.number(row, 0),
      rule: rule.text(row, ''),
      type: type.text(row, '') as EventType,
      actor: actor.number(row, NOBODY),
      target: target.number(row, NOBODY),
      purpose: purpose.text(row, ''),
      detail: detail.text(row, ''),
      sides: sides.number(row, 0),
      value: value.number(row, 0),
      basis: basis.number(row, 0),
    }),
  };
}
