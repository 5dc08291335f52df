import * as E from 'fp-ts/lib/Either.js';
import { signed } from '../../base/numbers.js';
import { onceEach } from '../../base/remembering.js';
import { formatDice } from '../../dice/format.js';
import { meanOf } from '../../dice/mean.js';
import { dice as knownDice, parseDice } from '../../dice/parse-dice.js';
import { diceOfRange } from '../../dice/range.js';

export const diceBonus = (plus: number): string => (plus === 0 ? '' : signed(plus));

export function rangeAsDice(low: number, high: number): string | undefined {
  const dice = diceOfRange(low, high);
  if (dice) return formatDice(dice);
  return high > low ? `1d${high - low + 1}${diceBonus(low - 1)}` : undefined;
}

const meanOfParsed = onceEach(meanOf);

/** For a number, or what is known to be dice. */
export const meanOfDice = (written: string | number): number =>
  typeof written === 'number' ? written : meanOfParsed(knownDice(written));

/** Not a number, for what is not dice. */
export function meanOfWritten(notation: string): number {
  if (/^[1-9]\d{0,5}$/.test(notation)) return Number(notation);
  const dice = parseDice(notation);
  return E.isRight(dice) ? meanOfParsed(dice.right) : NaN;
}

/** What a number after the dice may count in place of damage, as in `1d6 + 1 level`. */
const NOT_DAMAGE = String.raw` ?(?:%|\/ ?(?:r|turn))| (?:hp |points? )?(?:of )?(?:levels?|energy|life|drain\w*|str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int|wis(?:dom)?|cha|rounds?|turns?|to|vs|versus|against|if|when|on|in|for)\b`;
const PLUS = String.raw`(?: ?([+-]) ?(\d{1,3})(?!\d|d\d|-\d|${NOT_DAMAGE}|(?<= \d+) per\b))?`;
const DICE = new RegExp(String.raw`^(\d{0,3})d(\d{1,3})(?!\d)${PLUS}`, 'i');
const RANGE = new RegExp(String.raw`^(\d{1,3}) ?- ?(\d{1,3})(?![\dd])${PLUS}`, 'i');
const FIXED = /^\d{1,6}(?= ?(?:$|[+(]|hp|points?|plus|and|each))/i;

/** Reads dice, a range or a number from the start of some text. */
export function leadingDice(text: string): { dice: string; rest: string } | undefined {
  const match = DICE.exec(text) ?? RANGE.exec(text) ?? FIXED.exec(text);
  if (!match) return undefined;
  const [whole, first, second, sign = '+', plus = '0'] = match;
  const rest = text.slice(whole.length).trim();
  if (second === undefined) return { dice: whole, rest };
  const dice = /d/i.test(whole)
    ? `${Number(first || 1)}d${second}`
    : rangeAsDice(Number(first), Number(second));
  if (dice === undefined || Number(second) < 2) return undefined;
  const [, pool = '', own = '0'] = /^([^+-]+)(.+)?$/.exec(dice) ?? [];
  return { dice: pool + diceBonus(Number(own) + Number(sign + plus)), rest };
}

/** Obsidian's dice roller is written `dice: 1d6`. In brackets after a figure it only repeats that figure. */
export const withoutRollers = (text: string): string =>
  !text.includes('dice:')
    ? text
    : text
        .replace(/(?<=\d) ?\(`?dice: ?[^()`]{1,40}`?\)/g, '')
        .replace(/`dice: ?([^`|]{1,40})[^`]{0,40}`/g, '$1');
