import { stringify } from 'yaml';
import { isHolder, isList, isMapping, keysOf } from '../plain-data.js';

const WIDEST = 100;
const UNFOLDED = { lineWidth: 0 };

const isLines = (value: unknown): boolean => typeof value === 'string' && value.includes('\n');

/** A value on one line, fit to stand within brackets. */
export function inline(value: unknown): string {
  if (isList(value)) return `[${value.map(inline).join(', ')}]`;
  if (isMapping(value)) {
    const pairs = keysOf(value).map((key) => `${keyText(key)}: ${inline(value[key])}`);
    return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
  }
  if (isLines(value)) return JSON.stringify(value);
  return stringify([value], { ...UNFOLDED, collectionStyle: 'flow' }).slice(2, -3);
}

export const keyText = (key: string): string => (/^(0|[1-9]\d{0,8})$/.test(key) ? key : inline(key));

const isWord = (value: unknown): boolean => !isHolder(value) && !isLines(value);
const isWords = (value: unknown): boolean => (isList(value) ? value.every(isWord) : isWord(value));

/** Whether it reads well on one line. */
export const isCompact = (value: unknown): boolean =>
  (isMapping(value) ? Object.values(value).every(isWords) : isWords(value)) && inline(value).length <= WIDEST;

export const indented = (text: string, columns: number): string =>
  text.replace(/\n(?=.)/g, `\n${' '.repeat(columns)}`);

/** What follows a key's colon, for a key at the margin. */
export function afterColon(value: unknown, isInline = isCompact(value)): string {
  if (!isHolder(value)) return stringify({ k: value }, UNFOLDED).slice(2, -1);
  return isInline ? ` ${inline(value)}` : indented(`\n${block(value)}`, 2);
}

/** What follows a dash at the margin. */
export const afterDash = (value: unknown, isInline = isCompact(value)): string =>
  isHolder(value) && !isInline ? ` ${indented(block(value), 2)}` : afterColon(value, true);

/** A list or a map, with a line to each entry. */
export function block(value: unknown): string {
  if (!isHolder(value) || keysOf(value).length === 0) return inline(value);
  const lines = isList(value)
    ? value.map((each) => `-${afterDash(each)}`)
    : keysOf(value).map((key) => `${keyText(key)}:${afterColon(value[key])}`);
  return lines.join('\n');
}
