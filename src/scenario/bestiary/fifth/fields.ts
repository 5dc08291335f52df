import { remembering } from '../../../base/remembering.js';
import type { Block } from '../block.js';
import { plain } from './words.js';

export type Row = Readonly<Record<string, unknown>>;

export const isRow = (value: unknown): value is Row =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const rowsOf = (value: unknown): Row[] => (Array.isArray(value) ? value.filter(isRow) : []);

/** What lies at the end of some keys. */
export const at = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((inner, key) => (isRow(inner) ? inner[key] : undefined), value);

/** Any value as words. The items of a list are parted by semicolons, and a reference gives its name. */
export function textOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return plain(value);
  if (typeof value === 'number') return String(value);
  if (value === undefined || depth > 3) return '';
  if (Array.isArray(value)) return plain(value.map((each) => textOf(each, depth + 1)).join('; '));
  if (!isRow(value)) return '';
  const named = value['value'] ?? value['name'];
  return textOf(named ?? Object.entries(value).map(([key, each]) => `${key}: ${textOf(each, 3)}`), depth + 1);
}

const keyOf = remembering((typed) =>
  typed
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace('armour', 'armor'),
);

/** The fields of a block by name, whether a record or labelled parts hold them. */
export class Fields {
  private readonly values = new Map<string, unknown>();

  constructor({ parts, record = {} }: Block) {
    for (const typed of Object.keys(record)) this.add(typed, record[typed]);
    for (const { typed, value } of parts) this.add(typed, value);
    for (const { label, value } of parts) if (label === 'AC' || label === 'hp') this.add(label, value);
  }

  private add(typed: string, value: unknown): void {
    const key = keyOf(typed);
    if (!this.values.has(key) && value !== null && value !== '') this.values.set(key, value);
  }

  /** The value of the first of these that it has. Names are in lower case, with letters alone. */
  value(...names: string[]): unknown {
    for (let index = 0; index < names.length; index++) {
      const value = this.values.get(names[index] as string);
      if (value !== undefined) return value;
    }
    return undefined;
  }

  text(...names: string[]): string {
    return textOf(this.value(...names));
  }
}
