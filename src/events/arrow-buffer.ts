import type { Runs } from './arrow-runs.js';
import { columnsOf, type ColumnName, type ColumnType, type Row, type TableName } from './arrow-schema.js';
import { fullWidthOf, holds, WIDTHS, type Integers, type Width } from './arrow-types.js';
import { NumberTooLarge } from '../base/failure.js';

const FIRST_NAMES = 3;

/** One column, laid out as Arrow lays it out. It grows wider for a number that would not fit. */
export class ColumnBuffer {
  width: Width;
  /** Replaced whenever the width changes. */
  values: Integers;
  /** A bit for each row, set where it is not null. A null's slot in `values` holds 0. */
  readonly valid: Uint8Array;
  /** The names met so far, in order, each with its index. */
  readonly dictionary = new Map<string, number>();
  /** Where set, it stands in place of `values`: each row has the byte in `cells` at its key. */
  derived: { readonly keys: Uint8Array; readonly cells: Uint8Array } | undefined;
  /** Where set, it too stands in place of `values`. */
  runs: Runs | undefined;
  private readonly firstWidth: Width;
  /** The first few of the dictionary, among which a scan is quicker than a look-up. */
  private firstNames: string[] = [];

  /** @param expected The largest number, or index, that it should hold without growing. */
  constructor(
    readonly name: string,
    readonly type: ColumnType,
    readonly nullable: boolean,
    private readonly capacity: number,
    private readonly position: number,
    expected = Infinity,
  ) {
    this.width = this.firstWidth = WIDTHS[type].find((each) => holds(each, expected)) ?? fullWidthOf(type);
    this.values = this.allocate();
    this.valid = new Uint8Array(nullable ? 4 * Math.ceil(capacity / 32) : 0);
  }

  /** Whether the dictionary has no room for another name. */
  get crowded(): boolean {
    return this.dictionary.size >= (this.type === 'word' ? 2 ** 7 : 2 ** 15);
  }

  indexOf(name: string): number {
    const { firstNames } = this;
    for (let at = 0; at < firstNames.length; at++) if (firstNames[at] === name) return at;
    let index = this.dictionary.get(name);
    if (index === undefined) {
      this.makeRoomFor((index = this.dictionary.size));
      this.dictionary.set(name, index);
      if (index < FIRST_NAMES) firstNames.push(name);
    }
    return index;
  }

  /** A row that is never set is null. */
  set(row: number, cell: string | number): void {
    const value = typeof cell === 'string' ? this.indexOf(cell) : cell;
    // A typed array would wrap or round it without a word.
    if (this.store(row, value) !== value) {
      this.makeRoomFor(value);
      this.values[row] = value;
    }
    if (this.nullable) this.markPresent(row);
  }

  markPresent(row: number): void {
    (this.valid[row >> 3] as number) |= 1 << (row & 7);
  }

  /** Gives each row the cell at its key, and leaves `valid` alone. */
  derive(keys: Uint8Array | Uint16Array, cells: readonly number[]): void {
    for (const cell of cells) this.makeRoomFor(cell);
    const { values, width } = this;
    if (new Set(cells).size === 1) values.fill(cells[0] as number, 0, keys.length);
    else if (keys instanceof Uint8Array && width.bits === 8)
      this.derived = { keys, cells: Uint8Array.from(cells) };
    else for (let row = 0; row < keys.length; row++) values[row] = cells[keys[row] as number] as number;
  }

  /** Gives it all its rows, for which it must have room. */
  setRuns(runs: Runs): void {
    if (runs.fitFrame(this.width.bits / 8)) this.runs = runs;
    else runs.fill(this.values);
  }

  /** Makes it as it was when new, so that no file depends on the one that was written before it. */
  clear(rows: number): void {
    this.valid.fill(0, 0, Math.ceil(rows / 8));
    if (this.nullable && !this.derived) this.values.fill(0, 0, rows);
    this.dictionary.clear();
    this.firstNames = [];
    this.derived = this.runs = undefined;
    if (this.width === this.firstWidth) return;
    this.width = this.firstWidth;
    this.values = this.allocate();
  }

  makeRoomFor(value: number): void {
    if (holds(this.width, value)) return;
    const wider = WIDTHS[this.type].find((each) => holds(each, value));
    if (!wider) throw new NumberTooLarge(`The column ${this.name} cannot hold ${value}.`);
    const narrow = this.values;
    this.width = wider;
    this.values = this.allocate();
    this.values.set(narrow);
  }

  private allocate(): Integers {
    // Large arrays all begin at the same place in a page, where they would evict one another from the cache.
    const stagger = 64 * this.position;
    return new this.width.array(this.capacity + stagger).subarray(stagger);
  }

  /** Returns what the slot then holds. One store for every kind of array is several times slower than two. */
  private store(row: number, value: number): number | undefined {
    const { values } = this;
    if (this.width.bits === 32) {
      values[row] = value;
      return values[row];
    }
    values[row] = value;
    return values[row];
  }
}

/** Something for each column of a table, under the column's name. */
export type ByColumn<Table extends TableName, Part> = Readonly<Record<ColumnName<Table>, Part>>;

export function byColumn<Table extends TableName, Column extends { readonly name: string }, Part>(
  columns: readonly Column[],
  partOf: (column: Column) => Part,
): ByColumn<Table, Part> {
  return Object.fromEntries(columns.map((column) => [column.name, partOf(column)])) as ByColumn<Table, Part>;
}

/** By column, the largest number or index that is expected. A column that is left out has its full width. */
export type Expected = Readonly<Partial<Record<string, number>>>;

/** Rows on their way to a file. `spill` gets them whenever they fill the buffer, whose memory is then used again. */
export class TableBuffer<Table extends TableName = TableName> {
  readonly columns: readonly ColumnBuffer[];
  rows = 0;

  constructor(
    table: Table,
    readonly capacity: number,
    private readonly spill: (columns: readonly ColumnBuffer[], rows: number) => void,
    expected: Expected = {},
  ) {
    this.columns = columnsOf(table).map(
      ({ name, type, nullable }, position) =>
        new ColumnBuffer(name, type, nullable, capacity, position, expected[name]),
    );
  }

  column(name: ColumnName<Table>): ColumnBuffer {
    return this.columns.find((column) => column.name === name) as ColumnBuffer;
  }

  /** Makes room for a row, and returns its place in the columns. */
  addRow(): number {
    if (this.rows === this.capacity) this.flush();
    return this.rows++;
  }

  append(row: Row<Table>): void {
    const place = this.addRow();
    const { columns } = this;
    let index = 0;
    // V8 reads a field far faster by the name that for-in gives than by any other.
    for (const key in row) {
      const name = key as ColumnName<Table>;
      const next = columns[index++];
      const cell = row[name];
      if (cell !== null) (next?.name === name ? next : this.column(name)).set(place, cell);
    }
  }

  flush(): void {
    if (this.rows > 0) this.spill(this.columns, this.rows);
    for (const column of this.columns) column.clear(this.rows);
    this.rows = 0;
  }
}
