import { onceRunning, remembering } from '../../../base/remembering.js';
import type { Label } from '../../stat-blocks/labels.js';
import type { Block } from '../block.js';
import { labelHere, splitShadowdarkLine } from './split-line.js';

export const STATS = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'] as const;

/** The text of each field of a block. */
export type Fields = ReadonlyMap<Label, string>;

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isScalar = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number';

/** The first of some keys that a map has a word or a number for, however the key is cased. */
function firstOf(map: Record<string, unknown>, keys: RegExp): string | undefined {
  const value = Object.entries(map).find(([key, each]) => keys.test(key) && isScalar(each))?.[1];
  return isScalar(value) ? String(value) : undefined;
}

/** An attack that a record keeps in parts, as the book would print it. */
function attackText(attack: unknown): string {
  if (!isMap(attack)) return isScalar(attack) ? String(attack) : '';
  const bonus = firstOf(attack, /^(?:(?:attack|hit)_?)?(?:bonus|mod(?:ifier)?)$|^to_?hit$/i);
  const damage = firstOf(attack, /^(?:damage|dmg)(?:_?(?:dice|roll))?$/i);
  return [
    firstOf(attack, /^(?:count|quantity|qty|num(?:ber)?|num_?attacks)$/i),
    firstOf(attack, /^(?:name|weapon)$/i),
    bonus?.replace(/^(?=\d)/, '+'),
    damage ? `(${damage})` : firstOf(attack, /^(?:desc(?:ription)?|text)$/i),
  ]
    .filter((each) => each)
    .join(' ');
}

/** The fields of a record that are more than text: lists of attacks, and maps or lists of modifiers. */
function* nestedIn(record: Readonly<Record<string, unknown>>): Iterable<readonly [string, string]> {
  for (const [key, value] of Object.entries(record)) {
    const label = labelHere(key);
    if (label === 'attacks' && Array.isArray(value)) {
      // A list of lists holds routines. In a plain list, an item may open with its own "and".
      const routines = value.map((each) => [each].flat().map(attackText).join(' and '));
      yield [key, routines.join(' or ').replace(/ or (?=(?:and|or) )/gi, ' ')];
    } else if (label === 'stats' && Array.isArray(value)) yield [key, value.filter(isScalar).join(', ')];
    else if (isMap(value)) {
      const own = firstOf(value, /^(?:value|max|mod)$/i);
      if (own !== undefined) yield [key, own];
      for (const [inner, each] of Object.entries(value)) {
        const text = isMap(each)
          ? firstOf(each, /^(?:mod|value|max)$/i)
          : isScalar(each)
            ? String(each)
            : undefined;
        if (text !== undefined) yield [inner, text];
      }
    }
  }
}

const labelOfField = remembering((typed) => labelHere(typed.replace(/(?<=.)[ _-]?mod(?:ifier)?$/i, '')));

export const fieldsOf = onceRunning(({ parts, record }: Block): Fields => {
  const fields = new Map<Label, string>();
  const add = (typed: string, value: string): void => {
    const label = labelOfField(typed);
    const text = value.trim();
    if (text !== '' && !fields.has(label)) fields.set(label, text.replace(/[‐-―−]/g, '-'));
  };
  if (record) for (const [typed, value] of nestedIn(record)) add(typed, value);
  for (const { typed, value } of parts) add(typed, value);
  // A record may keep the whole line in one field.
  for (const { value } of fields.has('attacks') && fields.has('STR') ? [] : parts)
    for (const part of splitShadowdarkLine(value)?.parts ?? []) add(part.typed, part.value);
  const six = fields.get('stats')?.match(/[-+]?\d+/g) ?? [];
  if (six.length === STATS.length) STATS.forEach((stat, index) => add(stat, six[index] ?? ''));
  return fields;
});

const SIZE = String.raw`(?:\d{0,3}d)?\d{1,4}`;
const SIZES = new RegExp(String.raw`(?<![\w/])${SIZE}(?: ?/ ?[-+]?${SIZE}){1,9}(?![\w/])`, 'g');

/** How many sizes a block has: `HP 29/42` with `LV 6/9` is two. */
export function sizesIn(fields: Fields): number {
  const sizesOf = (label: Label): number => fields.get(label)?.match(SIZES)?.[0].split('/').length ?? 1;
  const sizes = sizesOf('hp');
  return sizes > 1 && sizes === sizesOf('level') ? sizes : 1;
}

/** Some text as it is for one of those sizes. */
export const atSize = (text: string, size: number, sizes: number): string =>
  text.replace(new RegExp(`([-+]?)(${SIZES.source})`, 'g'), (whole, sign: string, list: string) => {
    const each = list.split('/').map((item) => item.trim());
    const own = each.length === sizes ? each[size] : undefined;
    return own === undefined ? whole : (/^[-+]/.test(own) ? '' : sign) + own;
  });
