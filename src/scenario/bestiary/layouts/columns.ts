import { mapped } from '../../../base/lists.js';
import { splitOutside } from '../../stat-blocks/brackets.js';
import { labelOf } from '../../stat-blocks/labels.js';
import { type Field, isVital } from './fields.js';
import { MAX_VARIANTS } from './limits.js';
import { FIGURES } from './parts.js';

export interface Columns {
  readonly columns: readonly (readonly Field[])[];
  readonly fault?: string;
}

/** From the surest way of dividing columns to the least sure, which is all that a PDF may leave. */
const DIVIDERS: readonly ((value: string) => string[])[] = [
  (value) => value.split('\t').map((cell) => cell.trim()),
  (value) => value.split(/ {2,}/),
  (value) => splitOutside(value, /(?<![,+/:–-]| or| to| and| [x×]) (?=[-–]?\d)/g),
];

/** Divides fields that have a column for each size or kind of a monster. A value that stands alone is true of all. */
export function columnsOf(fields: readonly Field[]): Columns {
  const vitals = fields.filter(isVital);
  const dividers = vitals.some((field) => /\t| {2}| [-–]?\d/.test(field[1])) ? DIVIDERS : [];
  for (const [rank, divide] of dividers.entries()) {
    const counts = vitals.map(([, value]) =>
      rank === 0 || divide(value).every((cell) => /^[-–]?\d/.test(cell)) ? divide(value).length : 1,
    );
    const count = counts.reduce((most, each) => Math.max(most, each), 1);
    if (count < 2 || (rank > 0 && (counts.length < 2 || counts.some((each) => each !== count)))) continue;
    if (count > MAX_VARIANTS)
      return { columns: [fields], fault: `It has more columns than the limit of ${MAX_VARIANTS}.` };

    const divided = fields.map(([typed, value]) => ({ typed, value, cells: divide(value) }));
    const uneven = divided.find(
      ({ typed, cells }) => FIGURES.has(labelOf(typed)) && cells.length > 1 && cells.length !== count,
    );
    if (uneven) {
      const fault = `It has ${count} columns, but "${uneven.typed}" has ${uneven.cells.length} values. Give each column a value, with tabs between them.`;
      return { columns: [fields], fault };
    }
    const columns = Array.from({ length: count }, (_, at) =>
      divided.map(({ typed, value, cells }): Field => [
        typed,
        cells.length === count
          ? (cells[at] ?? '')
          : [...new Set(value.replace(/^[–—] (.+) [–—]$/, '$1').split('\t'))].join(' '),
      ]),
    );
    return { columns };
  }
  return { columns: [mapped(fields, (field) => [field[0], field[1].replaceAll('\t', ' ').trim()])] };
}

/** The names that a line gives to `count` columns. It may also have a cell above the labels. */
export function columnNames(text: string, count: number): string[] | undefined {
  const divided = [text.split('\t'), text.split(/ {2,}/)].find(
    ({ length }) => length === count || length === count + 1,
  );
  const words = text.split(' ');
  return (
    divided?.slice(-count).map((name) => name.trim()) ??
    (words.length === count && !/[,.]/.test(text) ? words : undefined)
  );
}
