import Papa from 'papaparse';
import { labelOf } from '../../stat-blocks/labels.js';
import type { Block } from '../block.js';
import { isHeader, VITALS } from './parts.js';
import { blocksOfRows, nameColumn, type Row } from './rows.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** Of rows in which the header is sought. */
const MAX_TITLES = 30;
const MAX_COLUMNS = 1000;
const BAD_QUOTES = 'The quotes in its row do not pair up.';

const parse = (text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });

function rowsOf(text: string, delimiter: string): Row[] {
  const { data, errors } = parse(text, delimiter);
  if (errors.length > 0) {
    // A stray quote would swallow every row after it.
    return text.split('\n').map((each, at) => {
      const own = parse(each, delimiter);
      const isSound = own.errors.length === 0;
      const cells = isSound ? (own.data[0] ?? []) : each.replace(/"/g, '').split(delimiter);
      return { cells, line: at + 1, ...(isSound ? {} : { fault: BAD_QUOTES }) };
    });
  }
  let next = 1;
  return data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { cells, line };
  });
}

/** A cell with no figure, but for any in a gloss in brackets. */
const WITHOUT_FIGURE = /(?<![^,;\t|\n])[^,;\t|\n([1-9]*(?:[([][^,;\t|\n]*)?(?![^,;\t|\n])/g;

/** Every header has the label of a vital figure in a cell. Where there are quotes, only parsing can tell the cells. */
const mayHaveHeader = (text: string): boolean =>
  text.includes('"') || (text.match(WITHOUT_FIGURE) ?? []).some((cell) => VITALS.has(labelOf(cell.trim())));

/** The blocks of CSV with a row to a monster, or a column to a monster. Gives nothing for other text. */
export function spreadsheetBlocks(text: string, isNamedCsv: boolean): Block[] | undefined {
  const start = text.slice(0, 20_000);
  if (!isNamedCsv && !text.includes('\n')) return undefined;
  if (!isNamedCsv && /^#{1,6} |^```/m.test(start) && !/^(?:#.*\n)*[^\n.]*,.*,/.test(start)) return undefined;
  if (!mayHaveHeader(start)) return undefined;
  for (const delimiter of DELIMITERS.filter((each) => start.includes(each))) {
    const top = parse(start, delimiter, MAX_TITLES).data.map((row) => row.map((cell) => cell.trim()));
    const header = top.find(
      (row) => row.length <= MAX_COLUMNS && isHeader(row) && row.every((cell) => cell.length < 40),
    );
    // Markdown has a bar at the start of a row, and a line of dashes.
    if (delimiter === '|' && /^\||-\|-|- \| ?:?-/m.test(start)) continue;
    if (
      header &&
      (isNamedCsv ||
        header.some((cell) => labelOf(cell) === 'name') ||
        (header === top[0] && nameColumn(header) >= 0))
    ) {
      return blocksOfRows(rowsOf(text, delimiter));
    }
    const labels = top.map(([first = '']) => first);
    if (
      ',;'.includes(delimiter) &&
      (top[0]?.length ?? 0) > 1 &&
      isHeader(labels) &&
      nameColumn(labels) === 0
    ) {
      const rows = parse(text, delimiter).data.filter((row) => row.some((cell) => cell !== ''));
      if (rows.length > MAX_TITLES * 3) continue;
      return blocksOfRows(
        (rows[0] ?? []).map((_, at) => ({ cells: rows.map((row) => row[at] ?? ''), line: 1 })),
      );
    }
  }
  return undefined;
}
