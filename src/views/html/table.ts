import type { Phrase, Table } from '../document.js';
import { inline, type Child, type MakeElement } from './make-element.js';

/** A table with more columns is a grid, which is read across and down, and so scrolls rather than being restacked. */
const MOST_STACKED = 12;

/** Widths are in digits, and agree with document.css. */
const GAP = 1.5;
const LONGEST_FIGURE = 22;
const LONGEST_WORD = 24;
/** Sentences are not squeezed into less. */
const LEAST_PROSE = 14;

/** A figure with a sign or a dash in it, where a browser would otherwise break the line. */
const FRAGILE = /((?<!\S)(?=\S{0,20}\d)(?=\S{1,20}[-–−+/])\S{2,22}(?!\S))/;

const textOf = (cell: Phrase): string =>
  typeof cell === 'string'
    ? cell
    : cell.map((each) => (typeof each === 'string' ? each : each.text)).join('');

/** It errs on the wide side. */
function widthOf(text: string): number {
  let width = 0;
  for (const char of text)
    width += /[ .,:()'ijlft-]/.test(char) ? 0.6 : char > '\u2e7f' ? 2 : /[%+~A-Zmw]/.test(char) ? 1.5 : 1;
  return width;
}

/** Such as "44.0% to 46.2%", which is kept on one line. */
const isFigure = (text: string): boolean =>
  text.length <= LONGEST_FIGURE && /\d/.test(text) && !/\p{L}{3}/u.test(text);

const longestWord = (text: string): number =>
  text.split(/\s/).reduce((most, word) => Math.max(most, widthOf(word)), 0);

function leastWidth(text: string): number {
  if (isFigure(text)) return widthOf(text);
  return Math.max(Math.min(widthOf(text) / 2, LEAST_PROSE), Math.min(longestWord(text), LONGEST_WORD));
}

/** The least width in which every column can be read. */
function widthNeeded({ header = [], rows }: Table): number {
  // Headings are bold.
  const widths = header.map((text) => 1.15 * longestWord(text));
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, leastWidth(textOf(cell)))));
  return Math.ceil(widths.reduce((sum, width) => sum + width + GAP, 1 - GAP));
}

const unbroken = <E>(text: string, h: MakeElement<E>): Child<E> =>
  text.split(FRAGILE).map((part, at) => (at % 2 ? h('span', { class: 'whole' }, part) : part));

/** No figure in it is ever cut or broken. Where it does not fit it is restacked, or else says that it scrolls. */
export function tableElement<E>(table: Table, h: MakeElement<E>): E {
  const { caption, header, align = [], rows } = table;
  const stacks = (header ?? rows[0] ?? []).length <= MOST_STACKED;
  const heading = (text: string, column: number): E =>
    h(text ? 'th' : 'td', { scope: !!text && 'col', class: align[column] === 'right' && 'right' }, text);
  const cell = (phrase: Phrase, column: number): E => {
    const text = textOf(phrase);
    const isWhole = isFigure(text);
    const classes = [
      align[column] === 'right' && 'right',
      isWhole ? 'whole' : longestWord(text) > LONGEST_WORD && 'breakable',
    ];
    // A name needs no label at the head of its card.
    const label = stacks && (column > 0 || isWhole) && header?.[column];
    return h(
      'td',
      { class: classes.filter(Boolean).join(' ') || false, 'data-label': label || false },
      inline(phrase, h, (part) => (isWhole ? part : unbroken(part, h))),
    );
  };
  const label = caption ?? header?.join(', ') ?? 'Table';
  return h(
    'div',
    { class: 'tabular', style: `--needs:${widthNeeded(table)}` },
    h(
      'div',
      { class: 'scroll', tabindex: 0, role: 'group', 'aria-label': label },
      !stacks && h('p', { class: 'sideways' }, 'Scroll sideways for the rest of this table →'),
      h(
        'table',
        { class: stacks && 'stacks' },
        caption && h('caption', {}, caption),
        header && h('thead', {}, h('tr', {}, header.map(heading))),
        h(
          'tbody',
          {},
          rows.map((cells) => h('tr', {}, cells.map(cell))),
        ),
      ),
    ),
  );
}
