import { splitOutside } from '../../stat-blocks/brackets.js';
import type { Label, Part } from '../../stat-blocks/labels.js';
import { POINTS_BESIDE } from '../../stat-blocks/read-hit-dice.js';
import { diceBonus } from '../../stat-blocks/written-dice.js';
import type { Block } from '../block.js';
import { valueOf } from './settle.js';

/** A wider range of hit dice gives its two ends and its middle. */
const MAX_SIZES = 20;

/** One size of a monster that has several. */
export interface Variant {
  readonly block: Block;
  /** Says which it is, for a block that has several. */
  readonly ruling?: string;
}

const ONE_SIZE = /^(?:\d{1,3}(?: ?[+-] ?\d{1,2})?|1\/2)\**(?: ?\([^()]*\))?\**$/;
const RANGE =
  /^(\d{1,3})(?:\+(\d{1,2}))?(\**)(?: ?\(\+\d+\))?( to | ?- ?)(\d{1,3})(?:\+(\d{1,2}))?(\**)(?: ?\((?:AB )?\+\d+(?: to \+\d+)?\))?(?: ?\(?(?:1 )?per head\)?| heads)?$/i;
const PER_HEAD = /^(?:1|one)(?: hd| die)? (?:per|for each) head\b|^(?:as|by|equal to) (?:number of )?heads/i;
const SHARED: readonly Label[] = ['AC', 'AAC', 'hp', 'THAC0', 'AB', 'saves', 'ML', 'size', 'movement'];

interface Sizes {
  readonly hitDice: readonly string[];
  /** How far each is from the least to the greatest, from 0 to 1. */
  readonly along: readonly number[];
}

const evenly = (count: number): number[] => Array.from({ length: count }, (_, index) => index / (count - 1));

const between = (from: number, to: number, share: number): number => Math.round(from + share * (to - from));

const listIn = (text: string, count?: number): string[] | undefined =>
  [/ ?\/ ?/g, /,? or |[,;] ?/gi, /(?<=[\d)\]*†‡]) (?=-?\d)/g]
    .map((separator) => splitOutside(text, separator))
    .find((items) =>
      count === undefined
        ? items.length > 1 && items.every((item) => ONE_SIZE.test(item))
        : items.length === count,
    );

function sizesIn(value: string): Sizes | undefined {
  const [, from, plus = '0', stars = '', link, to, lastPlus = '0', lastStars = ''] = RANGE.exec(value) ?? [];
  const [low, high] = [Number(from), Number(to)];
  if (link !== undefined && high > low && low > 0) {
    const along = evenly(high - low < MAX_SIZES ? high - low + 1 : 3);
    return {
      along,
      hitDice: along.map(
        (each) =>
          `${between(low, high, each)}${diceBonus(between(Number(plus), Number(lastPlus), each))}${stars || lastStars}`,
      ),
    };
  }
  // Fractions are not lists, and the stars at the end of a list are for all of it.
  const items =
    /^(?:\d+ )?(?:1\/\d+|3\/4)(?![\d/])/.test(value) && !/,| or /.test(value) ? undefined : listIn(value);
  if (!items || items.length > MAX_SIZES) return undefined;
  const common = /\*+/.exec(items.at(-1) ?? '')?.[0] ?? '';
  const isMarked = items.slice(0, -1).some((item) => item.includes('*'));
  return {
    along: evenly(items.length),
    hitDice: items.map((item) => (isMarked || item.includes('*') ? item : item + common)),
  };
}

/** What one size has of a value that lists something for each, or gives a range. */
function shareOf(value: string, index: number, { along }: Sizes): string {
  if (/^by hd/i.test(value)) return value;
  const own = (from: string, to: string): number => between(Number(from), Number(to), along[index] ?? 0);
  const [, before = '', from, bracket, to, other = '', after = ''] =
    /^([a-z :-]{0,30}?)\(?(-?\d{1,3})(?: ?\[([+-]?\d+)\])? to (-?\d{1,3})(?: ?\[([+-]?\d+)\])?\)?(?!\d)(.*)$/i.exec(
      value,
    ) ??
    /^([a-z :]{1,30}?)(\d{1,3})()-(\d{1,3})()(?!\d)(.*)$/i.exec(value) ??
    [];
  if (from !== undefined && to !== undefined) {
    const twin = bracket ? ` [${own(bracket, other)}]` : '';
    return `${before}${own(from, to)}${twin}${after}`;
  }
  const items = listIn(value, along.length);
  if (!items) return value;
  // As in "Fighter: 8/12/16".
  const prefix = /^\d+$/.test(items[index] ?? '')
    ? (/^[a-z][a-z :-]*(?=\d+$)/i.exec(items[0] ?? '')?.[0] ?? '')
    : '';
  return prefix + (items[index] ?? '').replace(/^[\d+]+ ?HD:? ?/i, '');
}

const DICE = String.raw`(?:\d{0,2}d\d{1,3}(?:[+-]\d{1,2})?|\d{1,2}-\d{1,3})`;
const DICE_LIST = new RegExp(String.raw`(?<![\dd])${DICE}(?:(?: ?/ ?|,? or |, ?)${DICE})+`, 'gi');

const BY_SIZE = /,? \(?(?:by|based on|according to|depending on) (?:size|hd|hit dice)\)?/i;
const POINTS_PER_HEAD =
  /\beach head\b[^.]{0,40}\bhas (\d) (?:full )?(?:hit points|hp)\b|\b(\d) ?(?:hit points|hp) (?:per|for each) head\b/i;

/** A list of dice is for the sizes only if there is one attack for it to belong to. */
function shareOfDamage(value: string, isOneAttack: boolean, index: number, count: number): string {
  const shared = value.replace(DICE_LIST, (list) => {
    const dice = list.split(/ ?\/ ?|,? or |, ?/i);
    // Three dice for four sizes run from the least to the greatest.
    const isShared = isOneAttack || (dice.length === count && !list.includes('/') && list.includes(' or '));
    return isShared ? (dice[between(0, dice.length - 1, index / (count - 1))] ?? list) : list;
  });
  const whole = shared === value && value.includes('/') ? splitOutside(value, /,? or |[,;] ?/gi) : [];
  return whole.length === count && whole.every((each) => each.includes('/'))
    ? (whole[index] ?? value)
    : shared;
}

function shareOfAttacks(value: string, hitDice: string, index: number, sizes: Sizes): string {
  const [range = '', from, to] = /^(\d{1,2})(?: to | ?- ?)(\d{1,2})(?!\d)/.exec(value) ?? [];
  const ends = [sizes.hitDice[0], sizes.hitDice.at(-1)].map((each = '') => parseInt(each, 10));
  const heads = String(parseInt(hitDice, 10));
  const own = Number(from) === ends[0] && Number(to) === ends[1] ? heads + value.slice(range.length) : value;
  const counted = own
    .replace(/^(?:same as|as|by|equal to) (?:the )?(?:number of )?heads?(?: number)?/i, heads)
    .replace(/^(?:1|one)( ?[x×]? ?[a-z]*?) ?(?:per|for each) head\b/i, `${heads}$1`);
  return shareOfDamage(counted, /^(?:\d+ ?[x×]|1 )[^,]*$/.test(value), index, sizes.along.length);
}

/** A block whose hit dice are a range or a list is a monster for each, with its share of the other lists. */
export function sizesOf(block: Block): Variant[] {
  const stated = valueOf(block, 'HD') ?? '';
  if (/^\d+(?:\+\d+)?\**$/.test(stated)) return [{ block }];
  const attacks = valueOf(block, 'attacks') ?? '';
  const [beside = '', labelled, before, per] = POINTS_BESIDE.exec(stated) ?? [];
  const heads = PER_HEAD.test(stated) ? /\d+(?: to | ?- ?)\d+/.exec(`${stated} ${attacks}`)?.[0] : undefined;
  const isShared = stated.trimEnd().endsWith(beside) && !POINTS_BESIDE.test(stated.replace(beside, ''));
  const sizes = sizesIn(heads ?? (isShared ? stated.replace(beside, '') : stated).trim());
  if (!sizes) return [{ block }];
  const perHead = beside === '' ? POINTS_PER_HEAD.exec(block.prose)?.slice(1).join('') : undefined;
  const isBySize = BY_SIZE.test(valueOf(block, 'damage') ?? '');
  const sharing = isBySize ? ' Its kinds of damage are shared evenly among the sizes.' : '';
  return sizes.hitDice.map((hitDice, index) => {
    const points = shareOf(labelled ?? before ?? '', index, sizes);
    const share = ({ label, value }: Part): string => {
      if (label === 'HD' && perHead) return `${hitDice} (${perHead} hp per head)`;
      if (label === 'HD') return isShared && points ? `${hitDice} (${points} hp${per ?? ''})` : hitDice;
      if (label === 'attacks') return shareOfAttacks(value, hitDice, index, sizes);
      if (label === 'damage')
        return shareOfDamage(
          value.replace(BY_SIZE, ''),
          isBySize || (/^1(?: [a-z ]+)?$/i.test(attacks) && !/ or /.test(attacks)) || /head/i.test(attacks),
          index,
          sizes.along.length,
        );
      return SHARED.includes(label) ? shareOf(value, index, sizes) : value;
    };
    const size = `${hitDice.replace(/\*| ?\(.*/g, '')} HD`;
    return {
      block: {
        ...block,
        name: `${block.name} (${size})`,
        parts: block.parts.map((part) => ({ ...part, value: share(part) })),
      },
      ruling: `The source gives hit dice of ${stated}. This is the one of ${size}.${sharing}`,
    };
  });
}
