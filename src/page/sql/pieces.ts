// A table in memory is a list of pieces, each laid out as one of a stored run's files is.
import * as arrow from 'apache-arrow';
import { ColumnBuffer } from '../../events/arrow-buffer.js';
import type { TableData } from '../../events/arrow-decode.js';
import type { ColumnData } from '../../events/arrow-file.js';
import type { NamedColumn } from '../../events/arrow-schema.js';
import type { Cell } from '../../store/sql/folds/fold.js';

/** A copy, since the buffers are used again. */
export function pieceOf(buffers: readonly ColumnBuffer[], rows: number): TableData {
  const columns = buffers.map(({ name, nullable, derived, runs, dictionary, ...buffer }): ColumnData => {
    const values = buffer.values.slice(0, rows);
    runs?.fill(values);
    if (derived)
      for (let row = 0; row < rows; row++) values[row] = derived.cells[derived.keys[row] as number] as number;
    const valid = nullable ? buffer.valid.slice(0, Math.ceil(rows / 8)) : undefined;
    return { name, values, valid, names: [...dictionary.keys()] };
  });
  return { rows, columns };
}

/** So few that their labels fit in a dictionary, even if all differ. */
const ROWS_A_PIECE = 2 ** 15;

/** The pieces of a table that is given as the cells of each column. */
export function* piecesOf(
  columns: readonly NamedColumn[],
  cells: readonly (readonly Cell[])[],
): Iterable<TableData> {
  const total = cells[0]?.length ?? 0;
  for (let first = 0; first < total; first += ROWS_A_PIECE) {
    const rows = Math.min(ROWS_A_PIECE, total - first);
    const buffers = columns.map(({ name, type }, position) => {
      const buffer = new ColumnBuffer(name, type, true, rows, position);
      for (let row = 0; row < rows; row++) {
        const cell = cells[position]?.[first + row] ?? null;
        if (cell !== null) buffer.set(row, cell);
      }
      return buffer;
    });
    yield pieceOf(buffers, rows);
  }
}

function vectorOf({ values, valid, names }: ColumnData): arrow.Vector {
  const integers = arrow.makeVector(values).type as arrow.Int32;
  const cells = {
    data: values as Int32Array,
    length: values.length,
    nullBitmap: valid ?? null,
    nullCount: valid ? -1 : 0,
  };
  // Text with no labels is all null, and so casts to any type.
  if (names.length === 0) return arrow.makeVector(arrow.makeData({ ...cells, type: integers }));
  const dictionary = arrow.vectorFromArray(names, new arrow.Utf8());
  return arrow.makeVector(
    arrow.makeData({ ...cells, type: new arrow.Dictionary(dictionary.type, integers), dictionary }),
  );
}

export const arrowStreamOf = ({ columns }: TableData): Uint8Array =>
  arrow.tableToIPC(
    new arrow.Table(Object.fromEntries(columns.map((column, at) => [`c${at}`, vectorOf(column)]))),
    'stream',
  );
