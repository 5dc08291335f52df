import { countBits } from '../base/bits.js';
import { groupBy } from '../base/group-by.js';
import { joined } from '../base/lists.js';
import type { Someone } from '../events/create.js';
import type { Table } from './table.js';

/** Scores a contender. A roll must use the purpose given, so that rerolls leave later rounds' dice as they were. */
type Score<T> = (contender: T, purpose: string) => number;

/** Groups contenders by score, highest first, keeping their order within a group. Each is scored once. */
export function rankBy<T>(contenders: readonly T[], score: Score<T>, purpose = 'initiative'): T[][] {
  if (contenders.length === 2) {
    // Duels are most of the work, and growing the lists below costs as much as their dice do.
    const a = contenders[0] as T;
    const b = contenders[1] as T;
    const lead = score(a, purpose) - score(b, purpose);
    return lead > 0 ? [[a], [b]] : lead < 0 ? [[b], [a]] : [[a, b]];
  }
  const scores = new Array<number>(contenders.length);
  for (let index = 0; index < contenders.length; index++)
    scores[index] = score(contenders[index] as T, purpose);
  return byScores(contenders, scores);
}

/** The same, given their scores. */
function byScores<T>(contenders: readonly T[], scores: readonly number[]): T[][] {
  let strays = 0;
  for (let index = 0; index < scores.length; index++) {
    const mine = scores[index] as number;
    strays |= (mine | 0) === mine ? (mine - LEAST_SCORE) >> 5 : 1;
  }
  return strays === 0 ? inBuckets(contenders, scores) : sorted(contenders, scores);
}

function sorted<T>(contenders: readonly T[], scores: readonly number[]): T[][] {
  const groups = groupBy([...contenders.keys()], (index) => scores[index] as number);
  return [...groups]
    .sort(([a], [b]) => b - a)
    .map(([, group]) => group.map((index) => contenders[index] as T));
}

/** There is a bucket for each of the 32 whole scores from this one. */
const LEAST_SCORE = -5;
const tallies = new Int32Array(32);
const places = new Int32Array(32);

/** A counting sort, which is several times quicker than any that compares the scores of dice. */
function inBuckets<T>(contenders: readonly T[], scores: readonly number[]): T[][] {
  let used = 0;
  for (let index = 0; index < scores.length; index++) {
    const bucket = (scores[index] as number) - LEAST_SCORE;
    (tallies[bucket] as number)++;
    used |= 1 << bucket;
  }
  const groups = new Array<T[]>(countBits(used));
  for (let place = 0; used !== 0; place++) {
    const bucket = 31 - Math.clz32(used);
    used ^= 1 << bucket;
    groups[(places[bucket] = place)] = new Array<T>(tallies[bucket] as number);
  }
  for (let index = scores.length - 1; index >= 0; index--) {
    const bucket = (scores[index] as number) - LEAST_SCORE;
    (groups[places[bucket] as number] as T[])[--(tallies[bucket] as number)] = contenders[index] as T;
  }
  return groups;
}

/** The fighters of each side that is present. */
export const bySide = <T extends { readonly side: number }>(fighters: readonly T[]): T[][] => [
  ...groupBy(fighters, ({ side }) => side).values(),
];

/** Has those who tie roll again, as often as it takes for each to stand alone. */
export function separate<T>(groups: T[][], score: Score<T>, table: Table): T[][] {
  let isTied = false;
  for (let index = 0; index < groups.length; index++) isTied ||= (groups[index] as T[]).length > 1;
  if (!isTied) return groups;
  const apart: T[][] = [];
  for (const tied of groups) {
    if (tied.length === 1) apart.push(tied);
    else for (const alone of separate(rollOff(tied, score, table), score, table)) apart.push(alone);
  }
  return apart;
}

const TIE = 'initiative-tie';

const rollOff = <T>(tied: readonly T[], score: Score<T>, table: Table): T[][] =>
  table.until(() => {
    const ranked = rankBy(tied, score, TIE);
    return ranked.length > 1 ? ranked : undefined;
  });

/** @param firstRolls Their scores, if they have rolled already. */
export function rankByRoll<T>(
  contenders: readonly T[],
  roll: Score<T>,
  ties: 'share' | 'reroll',
  table: Table,
  firstRolls?: readonly number[],
): T[][] {
  const groups = firstRolls ? byScores(contenders, firstRolls) : rankBy(contenders, roll);
  return ties === 'share' ? groups : separate(groups, roll, table);
}

const together = <T>(parties: readonly (readonly T[])[]): readonly T[] =>
  parties.length === 1 ? (parties[0] as readonly T[]) : joined(parties);

/** Settles the ties among ranked parties, and gives the members of those that act together as one step. */
export function stepsOf<T>(
  groups: (readonly T[])[][],
  roll: Score<readonly T[]>,
  ties: 'share' | 'reroll',
  table: Table,
): (readonly T[])[] {
  return (ties === 'share' ? groups : separate(groups, roll, table)).map(together);
}

/** The same for parties that are yet to roll. */
export function stepsByRoll<T>(
  parties: readonly (readonly T[])[],
  roll: Score<readonly T[]>,
  ties: 'share' | 'reroll',
  table: Table,
): readonly (readonly T[])[] {
  if (parties.length !== 2) return stepsOf(rankBy(parties, roll), roll, ties, table);
  const first = parties[0] as readonly T[];
  const second = parties[1] as readonly T[];
  let lead = roll(first, 'initiative') - roll(second, 'initiative');
  if (lead === 0 && ties === 'reroll') lead = leadAfterTie(first, second, roll, table);
  return lead > 0 ? parties : lead < 0 ? [second, first] : [joined(parties)];
}

/** The same as `rollOff` for two, as 1 or −1. */
const leadAfterTie = <T>(first: T, second: T, roll: Score<T>, table: Table): number =>
  table.until(() => Math.sign(roll(first, TIE) - roll(second, TIE)) || undefined);

/** The same fighters, side by side in an order drawn by lot. */
export function withSidesShuffled<T extends Someone & { readonly side: number }>(
  fighters: readonly T[],
  table: Table,
): T[] {
  const [a, b] = [fighters[0] as T, fighters[1]];
  // Duels are most of the work.
  if (b && fighters.length === 2 && a.side !== b.side)
    return table.roll(2, 'side-order', a) === 1 ? [a, b] : [b, a];
  const waiting = bySide(fighters);
  const order: T[][] = [];
  while (waiting.length > 0) {
    const drawn = waiting.length > 1 ? table.roll(waiting.length, 'side-order', fighters[0] as T) : 1;
    order.push(...waiting.splice(drawn - 1, 1));
  }
  return joined(order);
}
