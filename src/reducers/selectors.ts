import { bitOf, countBits, lowestBit, nthBit } from '../base/bits.js';
import { itemAt, type Chunked } from './chunked.js';
import { EMPTY_LEDGER, type Ledger } from './ledger.js';
import {
  NO_ONE_STANDING,
  type CombatState,
  type FieldState,
  type FighterState,
  type Standing,
} from './state.js';

export const notJoined = (id: number): RangeError =>
  new RangeError(`Fighter ${id} has not joined this combat.`);

function joined(fighters: Chunked<FighterState>, id: number): FighterState {
  const found = itemAt(fighters, id);
  if (found === undefined) throw notJoined(id);
  return found;
}

export function fighterAt(state: CombatState, id: number): FighterState {
  return joined(state.fighters, id);
}

/** The fighter as the current shared step found them, or as they are now outside one. */
export function fighterBeforeStep(state: CombatState, id: number): FighterState {
  return joined(state.beforeStep ?? state.fighters, id);
}

export function isStanding(state: CombatState, id: number): boolean {
  return bitOf(state.standing.bits, id) === 1;
}

export function indexOfPost(posts: FieldState['posts'], post: string): Standing {
  // A name that is spelt out is looked up several times quicker, and these are nearly all that are asked for.
  if (post === 'front') return posts['front'] ?? NO_ONE_STANDING;
  if (post === 'second') return posts['second'] ?? NO_ONE_STANDING;
  if (post === 'rear') return posts['rear'] ?? NO_ONE_STANDING;
  return (Object.hasOwn(posts, post) ? posts[post] : undefined) ?? NO_ONE_STANDING;
}

/** The index of those standing at a post, or of all who are standing. */
export function standingAt(state: CombatState, post?: string): Standing {
  return post === undefined ? state.standing : indexOfPost(state.field.posts, post);
}

export function standingOnSide(state: CombatState, side: number, post?: string): number {
  return standingAt(state, post).bySide[side] ?? 0;
}

export function standingFoes(state: CombatState, side: number, post?: string): number {
  const { total, bySide } = standingAt(state, post);
  return total - (bySide[side] ?? 0);
}

/** The round's number, counted from the start of the present encounter. */
export function roundOfEncounter(state: CombatState): number {
  return state.round - state.field.roundsBefore;
}

const tooFew = (n: number): RangeError => new RangeError(`Fewer than ${n + 1} fighters are standing.`);

/** The id of the nth standing fighter (from 0) in listing order. */
function nthStanding({ bits }: Standing, n: number): number {
  let left = n;
  let index = 0;
  // The last word need not be counted, and in most fights there is no other.
  for (; index < bits.length - 1; index++) {
    const here = countBits(bits[index] ?? 0);
    if (left < here) break;
    left -= here;
  }
  const place = nthBit(bits[index] ?? 0, left);
  if ((place | left) >= 32) throw tooFew(n);
  return index * 32 + place;
}

/** The first id from this one on of someone who is standing. There must be one. */
export function firstStandingFrom({ standing: { bits } }: CombatState, id: number): number {
  let index = id >> 5;
  let word = (bits[index] ?? 0) & (-1 << id);
  while (word === 0 && index < bits.length - 1) word = bits[++index] ?? 0;
  return 32 * index + lowestBit(word);
}

/** A side's ids are consecutive. */
function listedBefore(index: Standing, side: number): number {
  let count = 0;
  for (let other = 0; other < side; other++) count += index.bySide[other] ?? 0;
  return count;
}

/** The id of the nth standing fighter (from 0) who is not of this side. */
export function nthStandingFoe(state: CombatState, side: number, n: number, post?: string): number {
  const index = standingAt(state, post);
  return nthStanding(index, n < listedBefore(index, side) ? n : n + (index.bySide[side] ?? 0));
}

/** The id of the nth standing fighter (from 0) of this side. */
export function nthStandingOnSide(state: CombatState, side: number, n: number, post?: string): number {
  const index = standingAt(state, post);
  return nthStanding(index, listedBefore(index, side) + n);
}

export const ledgerOf = (state: CombatState): Ledger => state.field.ledger ?? EMPTY_LEDGER;
