import { distance } from 'fastest-levenshtein';
import { printable } from './printable.js';
import { interned } from './interned.js';

/** Other words for a word, under the word itself. */
export type Synonyms = Readonly<Record<string, readonly string[]>>;

const LONGEST_SHOWN = 60;
const MOST_LISTED = 40;
/** No word is this long, and normalising a run of accents takes quadratic time. */
export const LONGEST_WORD = 1000;

const folded = new Map<string, string>();
const MOST_FOLDED = 20_000;

const MAY_FOLD = /[^a-y\d]|or|fense/;

const foldedAfresh = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-‐-―'‘’“”\p{Cf}]/gu, '')
    .replace(/(arm|fav|hon|val)or/g, '$1our')
    .replace(/(de|of)fense/g, '$1fence')
    .replace(/([iy])z(e|ing|ation)/g, '$1s$2');

/** What is left of a word once case, spacing and American spelling are set aside. */
export function fold(word: string): string {
  if (word.length > LONGEST_WORD) return word;
  const known = folded.get(word);
  if (known !== undefined) return known;
  if (folded.size >= MOST_FOLDED) folded.clear();
  const shared = interned(MAY_FOLD.test(word) ? foldedAfresh(word) : word);
  folded.set(word, shared);
  return shared;
}

/** As much of users' text as a message has room for. */
export function shortened(text: string): string {
  return printable(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
}

/** A value as a message shows it. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'a map';
  if (value === Infinity || value === -Infinity) return 'a number too large to hold';
  if (typeof value !== 'string') return typeof value === 'function' ? 'a function' : String(value);
  return `"${shortened(value)}"`;
}

export function listed(words: readonly string[], conjunction = 'or'): string {
  return words.length < 2
    ? words.join('')
    : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** One slip in a short word and a few in a long one. In two letters, one slip makes a different word. */
function slipsAllowed(typed: string, spelling: string): number {
  const length = Math.max(typed.length, spelling.length);
  return length <= 2 ? 0.75 : Math.max(1.5, Math.min(length / 3.5, 4));
}

/** The words that are valid in one position, found however they are spelt. */
export class Vocabulary<Word extends string = string> {
  private readonly spellings = new Map<string, Word>();

  constructor(
    readonly words: readonly Word[],
    synonyms: Synonyms = {},
  ) {
    // Later entries win, so a synonym never hides a real word.
    for (const [word, others] of Object.entries(synonyms) as [Word, readonly string[]][]) {
      if (words.includes(word)) for (const other of others) this.spellings.set(fold(other), word);
    }
    for (const word of words) this.spellings.set(fold(word), word);
    for (const word of words) this.spellings.set(word, word);
  }

  find(text: string): Word | undefined {
    return this.spellings.get(text) ?? this.spellings.get(fold(text));
  }

  /** The word that this text is likely a slip for, if there is one. */
  near(text: string): Word | undefined {
    const typed = fold(text.slice(0, LONGEST_SHOWN));
    let nearest: Word | undefined;
    let least = Infinity;
    for (const [spelling, word] of this.spellings) {
      const edits = this.gap(typed, spelling);
      if (edits >= least || edits > slipsAllowed(typed, spelling)) continue;
      const gap = edits + (fold(word) === spelling ? 0 : 0.25);
      if (gap < least) [nearest, least] = [word, gap];
    }
    return nearest;
  }

  /** Suggests a valid word if one is near. Failing that it lists them all, if they are few. It may be empty. */
  advice(text: string): string {
    if (this.words.length === 0) return 'None can be given here.';
    const near = this.near(text);
    if (near !== undefined) return `Did you mean "${near}"?`;
    if (this.words.length === 1) return `The only choice is ${listed(this.words)}.`;
    return this.words.length <= MOST_LISTED ? `The choices are ${listed(this.words, 'and')}.` : '';
  }

  /** Edit distance, but shuffled letters and a word cut short count as small slips. */
  private gap(typed: string, spelling: string): number {
    const edits = distance(typed, spelling);
    const letters = (word: string): string => Array.from(word).sort().join('');
    if (edits === 2 && letters(typed) === letters(spelling)) return 0.75;
    return typed.length >= 4 && spelling.includes(typed) ? Math.min(edits, 1.5) : edits;
  }
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** For a noun that is spelt as it sounds. */
export const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
