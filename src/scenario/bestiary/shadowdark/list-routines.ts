import { mapped } from '../../../base/lists.js';
import { masked, matchesIn, splitOutside } from '../../stat-blocks/brackets.js';
import { leadingDice, meanOfDice } from '../../stat-blocks/written-dice.js';
import { DICE, pattern } from '../rules-light/wording.js';
import { RANGE } from './split-line.js';

/** One item of an ATK line, such as `2 tentacle (near) +5 (1d8 + curse)`, `1 spell +2` or `1 fire breath`. */
export interface Listed {
  readonly text: string;
  readonly name: string;
  readonly count: number;
  /** The dice that give its count, if any do. */
  readonly rolledCount: string | undefined;
  readonly bonus: number | undefined;
  readonly damage: string | undefined;
  /** What is written beside its damage. */
  readonly riders: readonly string[];
}

const COUNT = pattern(String.raw`^(?:(${DICE})|(\d{1,3})(?!d?\d) ?(?:[x×](?![a-z]))?) ?`);
const BARE_DAMAGE = pattern(String.raw`(?<=[+-] ?\d+)(?: to hit)?,? (${DICE}.*)$`);
const DISTANCE = /^\d+ ?(?:'|ft|feet)/i;
const LONGEST_NAME = 60;

/** Dice, with any further dice that are added to them, and the words that are left. */
function damageIn(text: string): { damage: string; riders: string[] } | undefined {
  const first = leadingDice(text.replace(/^(\d+)(?:,| damage| dmg)/i, '$1 +'));
  if (!first || /^0+d/.test(first.dice)) return undefined;
  let damage = first.dice;
  const riders: string[] = [];
  if (first.rest === '') return { damage, riders };
  for (const piece of first.rest.split(/[+,;&]|\b(?:and|plus)\b/).map((each) => each.trim())) {
    const more =
      /^[1-9]?d\d+(?: (?:fire|cold|acid|lightning|electricity|poison|necrotic))?(?: damage)?$/i.test(piece) &&
      leadingDice(piece);
    if (more) damage += `+${more.dice}`;
    else if (!/^(?:damage|dmg|fire|cold|acid|slashing|piercing|bludgeoning)?(?: damage)?$/i.test(piece))
      riders.push(piece);
  }
  return { damage, riders };
}

function listedOf(text: string, heads: number): Listed {
  const { 0: counted = '', 1: rolledCount, 2: count = '1' } = COUNT.exec(text) ?? [];
  const after = text.slice(counted.length);
  const rest = after.includes('(') ? after : after.replace(BARE_DAMAGE, ' ($1)');
  const outside = masked(rest);
  const brackets = mapped(matchesIn(outside, /\(_*/g), ({ index, 0: { length } }) =>
    rest.slice(index + 1, index + length).trim(),
  );
  const words = outside.replace(/\(_*\)?/g, ' ');
  const bonus = matchesIn(words, /([+-]) ?(\d{1,3})(?![d\d])/g).at(-1);
  const remarks = brackets.filter((each) => !RANGE.test(each) && !DISTANCE.test(each));
  const dealt = mapped(remarks, damageIn);
  const at = dealt.findIndex((each) => each !== undefined);
  const trailing = bonus
    ? words.slice(bonus.index + bonus[0].length).replace(/to hit|[+.]|\bplus\b/gi, '')
    : '';
  return {
    text,
    name: words.slice(0, bonus?.index).replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME),
    count: heads * (rolledCount ? Math.max(1, Math.floor(meanOfDice(rolledCount))) : Number(count)),
    rolledCount,
    bonus: bonus && Number(`${bonus[1]}${bonus[2]}`) + 0,
    damage: dealt[at]?.damage,
    riders: [
      ...(dealt[at]?.riders ?? []),
      ...remarks.filter((_, index) => index !== at),
      trailing.trim(),
    ].filter((each) => each !== ''),
  };
}

/** Each routine of an ATK line, in which `or` parts routines and `and` joins the attacks of one. Each head makes them all. */
export const listRoutines = (line: string, heads: number): Listed[][] =>
  mapped(splitOutside(line, /,? or /gi), (routine) =>
    mapped(
      splitOutside(routine, /,? and |[;&]|,(?! ?(?:[+-]|\d*d\d))|(?<=\)) \+ (?=\d+ [a-z])/gi).filter(
        (item) => !/^(?:none|-|0)$/i.test(item),
      ),
      (item) => listedOf(item, heads),
    ).filter(({ count }) => count > 0),
  ).filter((routine) => routine.length > 0);
