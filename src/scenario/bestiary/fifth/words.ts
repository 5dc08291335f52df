// The small words that every part of a fifth-edition stat block shares.

export const SCORES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export const SCORE_NAMES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];
export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'];
export const DAMAGE_TYPES =
  'acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder';

export const ATTACK_LINE = /(?:melee|ranged) (?:weapon |spell )?attack(?: roll)?[*_]{0,3}:/i;

/** The most of one field or one ability that is read. */
export const LONGEST_TEXT = 4000;

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const TIMES = ['never', 'once', 'twice', 'thrice'];
export const COUNT = String.raw`(?:an?|${NUMBERS.slice(1).join('|')}|\d{1,2})`;

export function countOf(word = 'one'): number {
  const place = Math.max(NUMBERS.indexOf(word), TIMES.indexOf(word));
  return place >= 0 ? place : Number(word) || 1;
}

const MARKED = /[^ -~]|[<[*_`]|^ | $| {2}/;

/** On one line and in plain characters, without Markdown's emphasis or HTML's tags. */
export function plain(whole: string): string {
  const text = whole.slice(0, LONGEST_TEXT);
  if (!MARKED.test(text)) return text;
  return text
    .replace(/<[^<>]{1,40}>/g, ' ')
    .replace(/\[\[(?:[^[\]|]{1,200}\|)?([^[\]|]{1,80})\]\]|\[([^[\]]{1,80})\]\([^()]{1,200}\)/g, '$1$2')
    .replace(/[*_`]/g, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}

/** Undoes the slips of a scanned page: `l0d8`, `3d1o`, `dc l3` and `tai l`. */
const unscanned = (text: string): string =>
  text
    .replace(/(?<=\()[\dlo]{1,2}d[\dlo]{1,3}\b|(?<=\bdc )[\dlo]{2}\b/g, (figure) =>
      /\d/.test(figure) ? figure.replaceAll('l', '1').replaceAll('o', '0') : figure,
    )
    .replace(/ (?=[b-hj-z][.,])(?<=\bits [a-z]{2,12} )/g, '');

/** As patterns expect it: in lower case, with no full stop that does not end a sentence. */
export const worded = (text: string): string =>
  unscanned(plain(text).toLowerCase())
    .replace(/\bft\b\.?/g, 'feet')
    .replace(/paralyz/g, 'paralys');

export const sentencesOf = (text: string): string[] => text.split(/(?<=\.) /);

/** The size that some words allow, as in `a large or smaller creature`. Nothing if they set no limit. */
export function largestIn(text: string): number | undefined {
  const place = SIZES.indexOf(/\b(tiny|small|medium|large|huge) or smaller/.exec(text)?.[1] ?? '');
  return place < 0 ? undefined : place + 1;
}
