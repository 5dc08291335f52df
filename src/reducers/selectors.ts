import { itemAt, type Chunked } from './chunked.js';
import { NO_ONE_STANDING, type CombatState, type FighterState, type Standing } from './state.js';

function joined(fighters: Chunked<FighterState>, id: number): FighterState {
  const found = itemAt(fighters, id);
  if (found === undefined) throw new RangeError(`Fighter ${id} has not joined this combat.`);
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
  return ((state.standing.bits[id >> 5] ?? 0) & (1 << (id & 31))) !== 0;
}

/** The index of those standing at a post, or of all who are standing. */
export function standingAt(state: CombatState, post?: string): Standing {
  if (post === undefined) return state.standing;
  return (Object.hasOwn(state.field.posts, post) ? state.field.posts[post] : undefined) ?? NO_ONE_STANDING;
}

export function standingOnSide(state: CombatState, side: number, post?: string): number {
  return standingAt(state, post).bySide[side] ?? 0;
}

export function standingFoes(state: CombatState, side: number, post?: string): number {
  return standingAt(state, post).total - standingOnSide(state, side, post);
}

/** The round's number, counted from the start of the present encounter. */
export function roundOfEncounter(state: CombatState): number {
  return state.round - state.field.roundsBefore;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The id of the nth standing fighter (from 0) in listing order. */
function nthStanding({ bits }: Standing, n: number): number {
  let left = n;
  for (let index = 0; index < bits.length; index++) {
    let word = bits[index] ?? 0;
    const here = countBits(word);
    if (left < here) {
      for (; left > 0; left--) word &= word - 1;
      return index * 32 + 31 - Math.clz32(word & -word);
    }
    left -= here;
  }
  throw new RangeError(`Fewer than ${n + 1} fighters are standing.`);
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
