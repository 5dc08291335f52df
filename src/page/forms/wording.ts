import { wordsOf } from '../ui/words.js';
import { isHolder, isList, isMapping } from '../state/plain-data.js';

/** A summary that was written for the command, with the ids in it made words. */
export const inProse = (text: string): string =>
  text
    .replace(/\bbx\b/g, 'BX')
    .replace(/`([^`]+)`/g, (_, id: string) => `“${/^[a-z][\w-]*$/.test(id) ? wordsOf(id) : id}”`);

/** A value as a box shows it. */
export function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  return isHolder(value) ? phraseOf(value) : '';
}

/** Such as "target: weakest, turn back: after a loss". */
export function phraseOf(value: unknown): string {
  if (typeof value === 'string') return /^[a-z][a-z-]*$/.test(value) ? wordsOf(value) : value;
  if (isList(value)) return value.map(phraseOf).join(', ');
  if (!isMapping(value)) return textOf(value);
  return Object.entries(value)
    .map(([key, part]) =>
      part === true
        ? wordsOf(key)
        : `${wordsOf(key)}: ${isMapping(part) ? `(${phraseOf(part)})` : phraseOf(part)}`,
    )
    .join(', ');
}

/** Whether every word that was typed is somewhere in these texts. */
export function matches(typed: string, ...texts: readonly string[]): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll('-', ' ');
  const all = plain(texts.join(' '));
  return plain(typed)
    .split(' ')
    .every((word) => all.includes(word));
}

const SWITCHED_OFF = /^(false|no|off|n)$/i;

export const isOff = (value: unknown): boolean => SWITCHED_OFF.test(textOf(value));
