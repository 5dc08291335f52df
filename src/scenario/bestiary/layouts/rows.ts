import { show } from '../../../base/spelling.js';
import { labelOf, type Label, type Part } from '../../stat-blocks/labels.js';
import type { Block } from '../block.js';
import { blockOfParts } from './block-of-parts.js';
import { faulty, FIGURES, isHeader, labelled, NO_FIGURES } from './parts.js';

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
  readonly fault?: string;
}

const MONTH = '(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\\.?';
/** What a spreadsheet makes of 1-1 or 1/2: a date, the number of a day, or an error. */
const SPOILT = new RegExp(
  String.raw`^(?:\d{1,2}[-. ]{1,2}${MONTH}(?:[- ]\d{2,4})?|${MONTH}[- ]\d{1,4}|\d{1,2}([-/.])\d{1,2}\1\d{4}|\d{4}([-/])\d\d?\2\d\d?|[345]\d{4}|#[A-Z/0]{3,}[?!]?)(?:[ T][\d:]{4,8}.*)?$`,
  'i',
);
const AT_RISK: ReadonlySet<Label> = new Set([...FIGURES, 'level', 'CR']);

/** The column of names. Without a header of its own, it is the first. */
export function nameColumn(header: readonly string[]): number {
  const named = header.findIndex((cell) => labelOf(cell) === 'name');
  return named >= 0 || !['other', 'kind', 'size'].includes(labelOf(header[0] ?? '')) ? named : 0;
}

/** People keep a spreadsheet from making a date of 1-1 by typing '1-1 or ="1-1". A whole number may come out as 4.0. */
const unguarded = (cell: string): string =>
  cell
    .trim()
    .replace(/^'(?=[-+=\d])|^="(.*)"$/, '$1')
    .replace(/^(-?\d+)[.,]00?$/, '$1');

function spoilt(parts: readonly Part[]): string | undefined {
  const part = parts.find(({ label, value }) => AT_RISK.has(label) && SPOILT.test(value));
  const cause = part?.value.startsWith('#')
    ? "which is a spreadsheet's error"
    : 'which a spreadsheet seems to have turned into a date';
  return (
    part &&
    `${show(part.typed)} is ${show(part.value)}, ${cause}. Format the column as text, and type the value again.`
  );
}

function blockOfRow(header: readonly string[], { cells, line, fault }: Row): Block {
  const named = nameColumn(header);
  const name = cells[named]?.trim() ?? '';
  if (fault) return faulty(name, fault, line);
  if (cells.slice(header.length).some((cell) => cell.trim() !== '')) {
    return faulty(
      name,
      `Its row has more cells than the header's ${header.length}. Put quotes round any value that holds a comma.`,
      line,
    );
  }
  const fields = header.flatMap((typed, at) =>
    at === named ? [] : [[typed, unguarded(cells[at] ?? '')] as const],
  );
  const parts = labelled(fields).map((part) =>
    ['HD', 'CR'].includes(part.label) ? { ...part, value: part.value.replace(/^0,(?=\d+$)/, '0.') } : part,
  );
  const cause = parts.some(({ label, value }) => FIGURES.has(label) && value !== '')
    ? spoilt(parts)
    : NO_FIGURES;
  return cause ? faulty(name, cause, line) : { ...blockOfParts(parts, { isRow: true }), name, line };
}

/** A block for each row below a header. Rows above it are titles, and a later header starts another table. */
export function blocksOfRows(rows: readonly Row[]): Block[] {
  let header: string[] | undefined;
  return rows.flatMap((row) => {
    const cells = row.cells.map((cell) => cell.trim());
    if (isHeader(cells)) header = cells;
    else if (
      header &&
      cells.some((cell) => cell !== '') &&
      !/^(?:#(?!\w)|\/\/|(?:total|sum|average)s?:?$)/i.test(cells[0] ?? '')
    )
      return [blockOfRow(header, row)];
    return [];
  });
}
