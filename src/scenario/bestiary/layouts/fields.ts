import { mapped } from '../../../base/lists.js';
import { masked } from '../../stat-blocks/brackets.js';
import { labelOf, type Label } from '../../stat-blocks/labels.js';
import { MAX_LINE } from './limits.js';
import type { Line } from './lines.js';
import { FIGURES, SCORES, startsAsNumber, VITALS } from './parts.js';

/** A label and its value, in which tabs divide any columns. */
export type Field = [typed: string, value: string];

export const isVital = (field: Field): boolean => VITALS.has(labelOf(field[0]));

/** A whole word that a label could have in it. */
const LABEL_WORD = / *[\p{L}.#%/0_-]+(?![^\s:=,;|])/uy;
/** The start of a word that could open a label in the midst of a line. */
const OPENING = /(?<![^\s:=,;|])(?:[\p{Lu}#%]|hp(?![^\s:=,;|]))/gu;
const MAX_WORDS = 4;
/** Without a colon, these count as labels only before a number. */
const NUMERIC: ReadonlySet<Label> = new Set([...FIGURES, ...SCORES, 'level', 'CR', 'stats']);
/** Without a colon, these are more often the first word of a name or a sentence. */
const COMMON_WORDS: ReadonlySet<Label> = new Set(['name', 'kind', 'description', 'other']);

interface Found {
  readonly typed: string;
  readonly from: number;
  readonly to: number;
  /** Whether a colon or a number shows it to be a label. */
  readonly isSure: boolean;
}

/** The longest label that starts at a word. */
function labelAt(text: string, from: number, ends: readonly number[]): Found | undefined {
  for (let count = ends.length; count > 0; count--) {
    const end = ends[count - 1] as number;
    const typed = text.slice(from, end);
    if (!/^[\p{L}#%][\p{L} .#%/0_-]*$/u.test(typed) || (/ [-0]|-$/.test(typed) && !/ac 0$/i.test(typed)))
      continue;
    const label = labelOf(typed);
    if (label === 'other') continue;
    const mark = /^ *([:=\t])?\s*/.exec(text.slice(end, end + 40));
    const to = end + (mark?.[0].length ?? 0);
    const isNumbered = startsAsNumber(text.slice(to, to + 4));
    if (mark?.[1]) return { typed, from, to, isSure: true };
    if (!COMMON_WORDS.has(label)) return { typed, from, to, isSure: isNumbered && !typed.endsWith('.') };
  }
  return undefined;
}

/** Where each of the words from `from` ends, as far as a label could reach. */
function endsFrom(text: string, from: number): number[] {
  const ends: number[] = [];
  for (LABEL_WORD.lastIndex = from; ends.length < MAX_WORDS && LABEL_WORD.test(text);)
    ends.push(LABEL_WORD.lastIndex);
  return ends;
}

/** Whether a label in the midst of a line is one, and not a word of the value before it. */
function isFurther(text: string, { typed, from, to, isSure }: Found, last: Found): boolean {
  if (from <= last.to || !/^[\p{Lu}#%]|^hp$/u.test(typed)) return false;
  const before = text.slice(Math.max(0, from - 3), from);
  if (/[:=]\s*$/.test(text.slice(from, to))) return true;
  if (/[,;] ?$/.test(before) && /^(?:ATK|MV|AL)$/.test(typed)) return true;
  if (/^lair$/i.test(typed)) return false;
  if (typed === 'Initiative') return isSure;
  const label = labelOf(typed);
  // "Saving Throws Dex +5, Con +3" is one field.
  if (SCORES.includes(label)) return isSure && SCORES.includes(labelOf(last.typed));
  if (
    ['special', 'defences', 'withstands', 'saves'].includes(labelOf(last.typed)) &&
    !/\t$| {2}$/.test(before)
  )
    return false;
  return isSure && (/(?:[,;|] ?|\t| {2})$/.test(before) || /^[A-Z#\d]{2,}$|^Morale$/.test(typed));
}

/** The fields of a line that starts with a known label. */
export function fieldsIn({
  marked: text,
}: Pick<Line, 'marked'>): { fields: Field[]; isSure: boolean } | undefined {
  if (text.length > MAX_LINE) return undefined;
  const first = labelAt(text, 0, endsFrom(text.slice(0, 80), 0));
  if (!first) return undefined;
  const value = text.slice(first.to);
  if (
    !first.isSure &&
    NUMERIC.has(labelOf(first.typed)) &&
    !/^(?:attacks?|atk|att|damage|no\. of.*)$/i.test(first.typed) &&
    value !== '' &&
    !/^(?:see|varies|special|n\/a|[-–—])/i.test(value)
  )
    return undefined;

  const found = [first];
  const outside = masked(text);
  for (OPENING.lastIndex = first.to + 1; ;) {
    const from = OPENING.exec(outside)?.index;
    if (from === undefined) break;
    const last = found.at(-1) ?? first;
    const next = from > last.to && labelAt(text, from, endsFrom(outside, from));
    if (next && isFurther(text, next, last)) found.push(next);
  }
  const fields = mapped(found, ({ typed, to }, at): Field => {
    const end = found[at + 1]?.from;
    const whole = text.slice(to, end).trim();
    return [typed, end === undefined ? whole : whole.replace(/ ?[,;|]$/, '')];
  });
  return { fields, isSure: first.isSure };
}

/** The fields of a row that has a label in its first cell, and perhaps another further on. */
export function fieldsInRow(cells: readonly string[]): Field[] {
  const typed = (cell = ''): string => cell.replace(/:$/, '');
  if (cells.every((cell) => cell === '' || /^[^:]{1,30}: ?\S/.test(cell))) {
    const own = cells.flatMap((marked) => fieldsIn({ marked })?.fields ?? []);
    if (own.length > 0) return own;
  }
  const second = typed(cells[2]);
  if (
    cells.length === 4 &&
    !/^(?:special|weapon)$/i.test(second) &&
    labelOf(second) !== 'other' &&
    !/\d\W|\(/.test(second)
  ) {
    return [
      [typed(cells[0]), cells[1] ?? ''],
      [second, cells[3] ?? ''],
    ];
  }
  return [[typed(cells[0]), cells.slice(1).join('\t').trimEnd()]];
}
