import { capitalised } from '../../base/spelling.js';

const CAPITALS = /\b(a?ac|av|bx|cha|con|dc|dex|dr|hd|hp|int|siz|str|thac0|wil|wis|xp)\b/g;
const HYPHENATED = /magic user|man at arms|(one|two) handed/;

/** An id as words within a sentence: `short-sword` and `shortSword` are both "short sword". Abbreviations are in capitals. */
export const wordsOf = (id: string): string =>
  id
    .replace(/([a-z]{2})([1-9]\d*)$/, '$1 $2')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('-', ' ')
    .toLowerCase()
    .replace(CAPITALS, (word) => word.toUpperCase())
    .replace(HYPHENATED, (words) => words.replaceAll(' ', '-'));

/** The same as a label. A die keeps its small d. */
export const labelOf = (id: string): string => capitalised(wordsOf(id)).replace(/^D(?=\d)/, 'd');

export const dateOf = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${Math.max(1, Math.round(bytes / 1e3))} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
