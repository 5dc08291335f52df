import { parquetMetadata, parquetRead, type ColumnData as Piece, type Compressors } from 'hyparquet';
import { ColumnBuffer } from '../../events/arrow-buffer.js';
import type { TableData } from '../../events/arrow-decode.js';
import type { ColumnData } from '../../events/arrow-file.js';
import { columnsOf, type ColumnType, type TableName } from '../../events/arrow-schema.js';
import type { Zstd } from '../../events/arrow-zstd.js';

const ANNOTATIONS: Readonly<Record<ColumnType, string>> = {
  uint16: 'UINT_16',
  uint32: 'UINT_32',
  int16: 'INT_16',
  int32: 'INT_32',
  word: 'UTF8',
  text: 'UTF8',
};

/** Copies cells into a column, and gives the number of nulls among them. */
function fill(buffer: ColumnBuffer, { columnData, rowStart }: Piece): number {
  let nulls = 0;
  for (let at = 0; at < columnData.length; at++) {
    const cell = columnData[at] as string | number | null;
    if (cell === null) nulls++;
    else buffer.set(rowStart + at, cell);
  }
  return nulls;
}

/**
 * Reads a Parquet file into the layout that its Arrow twin had, and throws if it is not a file of this table.
 * DuckDB is not used, because ending a worker thread while DuckDB is at work on it aborts the whole process.
 */
export async function parquetData(table: TableName, bytes: Uint8Array, zstd: Zstd): Promise<TableData> {
  const compressors: Compressors = { ZSTD: (packed, length) => zstd.decompress(packed, length) };
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  const rows = Number(metadata.num_rows);
  const columns: ColumnData[] = [];
  // One at a time, since a decoded column is several times the size of a packed one.
  for (const [position, { name, type, nullable }] of columnsOf(table).entries()) {
    if (metadata.schema.find((each) => each.name === name)?.converted_type !== ANNOTATIONS[type])
      throw new Error(`It has no column ${name} of type ${type}.`);
    const pieces: Piece[] = [];
    await parquetRead({
      file,
      metadata,
      compressors,
      columns: [name],
      onChunk: (piece) => pieces.push(piece),
    });
    if (pieces.reduce((sum, { columnData }) => sum + columnData.length, 0) !== rows)
      throw new Error(`Its column ${name} does not have ${rows} rows.`);
    const buffer = new ColumnBuffer(name, type, nullable, rows, position);
    const gaps = pieces.reduce((sum, piece) => sum + fill(buffer, piece), 0) > 0;
    if (gaps && !nullable) throw new Error(`Its column ${name} has gaps.`);
    const { values, valid, dictionary } = buffer;
    columns.push({ name, values, valid: gaps ? valid : undefined, names: [...dictionary.keys()] });
  }
  return { rows, columns };
}
