import { DICE, plain, sentencesOf as wholeSentencesOf, usesIn } from '../../stat-blocks/powers/words.js';
import type { Block, Power } from '../block.js';

export { DICE };
/** Dice, or a plain number. */
export const AMOUNT = String.raw`(?:${DICE}|(?<!\w)\d{1,3}(?!\w))`;

/** A field or a power that is longer than this is not read. */
export const LONGEST_TEXT = 2000;

export const pattern = (source: string, flags = 'i'): RegExp => new RegExp(source, flags);

/** Dice or a number, as a user would write them. */
export const amountOf = (typed: string): string | number =>
  /^\d+$/.test(typed) ? Number(typed) : typed.toLowerCase().replaceAll(' ', '');

const UNPLAIN = /[^ -~]|[*_\\]|^ | $| {2}|\d \+|\+ /;

/** On one line, without emphasis or fancy dashes and quotes. */
export const plainly = (text: string): string =>
  !UNPLAIN.test(text)
    ? text
    : text
        .replace(/[*_\\]/g, '')
        .replace(/[‐-―−]/g, '-')
        .replace(/[‘’]/g, "'")
        .replace(/\s+/g, ' ')
        .replace(/(d\d{1,3}) ?\+ ?(?=\d)/g, '$1+')
        .trim();

/** A clause after "but" that has a verb of its own counts as a sentence. */
export const sentencesOf = (text: string): string[] =>
  wholeSentencesOf(text).flatMap((sentence) =>
    sentence.split(
      /; |,? (?:but|though|while|and) (?=(?:[\w-]+ ){1,6}(?:is|are|deals?|does) (?:enhanced|impaired|\d*d\d))/,
    ),
  );

/** A block's powers, and each paragraph of its prose as one with no name. */
export const powersOf = ({ powers, prose }: Block): Power[] =>
  powers.length === 0 && prose === ''
    ? []
    : [...powers, ...prose.split('\n').map((text) => ({ name: '', text }))]
        .map(({ name, text }) => ({ name: plainly(name).replace(/[.:]$/, ''), text: plainly(text) }))
        .filter(({ name, text }) => name + text !== '');

/** How often a power can be used in one fight, if that is limited. */
export const limitIn = (text: string): number | undefined =>
  usesIn(plain(text).replace(/\b(?:fight|combat|battle|encounter|week)\b/g, 'day'));
