import { mapped } from '../../../base/lists.js';
import { matchesIn } from '../../stat-blocks/brackets.js';
import { DAMAGE_TYPES } from './words.js';

export interface Damage {
  readonly dice: string;
  readonly type: string | undefined;
  /** The average that the source prints beside the dice. */
  readonly printed: number | undefined;
  /** Where it stands in the words. */
  readonly from: number;
  readonly to: number;
}

export const DICE = String.raw`(?:[1-9]\d?)? ?d[1-9]\d{0,2}(?: ?[-+] ?(?:[1-9]\d?d[1-9]\d{0,2}|\d{1,3})\b){0,3}`;
/** `7 (2d6)`, `2d6` or `7`. Its groups are the average, the dice beside it, bare dice and a flat number. */
export const AMOUNT = String.raw`\b(?:(\d{1,4}) ?\( ?(${DICE}|\d{1,3}) ?\)|(${DICE})|(\d{1,4}))`;
const DAMAGE = new RegExp(
  String.raw`${AMOUNT}\)? (?:(?:nonmagical |magical )?(${DAMAGE_TYPES})(?:,? (?:or )?(?:${DAMAGE_TYPES})){0,5} )?damage`,
  'g',
);

export const diceOf = (match: readonly (string | undefined)[]): string =>
  (match[2] ?? match[3] ?? match[4] ?? '0').replaceAll(' ', '');

/** Every amount of damage that some words name, in order. Of a choice of types, the first is taken. */
export const damagesIn = (text: string): Damage[] =>
  mapped(matchesIn(text, DAMAGE), (match) => ({
    dice: diceOf(match),
    type: match[5],
    printed: match[1] === undefined ? undefined : Number(match[1]),
    from: match.index,
    to: match.index + match[0].length,
  }));

export const sumOf = (damages: readonly Pick<Damage, 'dice'>[]): string =>
  damages.map((each) => each.dice).join('+') || '0';

/** The words with some damage taken out, so that whatever is left of them can be judged. */
export const without = (text: string, damages: readonly Damage[]): string =>
  damages.reduce((left, { from, to }) => left.slice(0, from) + '#'.repeat(to - from) + left.slice(to), text);
