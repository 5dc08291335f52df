import { itemAt, type Chunked } from './chunked.js';
import type { CombatState, FighterState } from './state.js';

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

export function standingOnSide(state: CombatState, side: number): number {
  return state.standing.bySide[side] ?? 0;
}

export function standingFoes(state: CombatState, side: number): number {
  return state.standing.total - standingOnSide(state, side);
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The id of the nth standing fighter (from 0) in listing order. */
export function nthStanding(state: CombatState, n: number): number {
  const { bits } = state.standing;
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

/** The id of the nth standing fighter (from 0) who is not of this side. A side's ids are consecutive. */
export function nthStandingFoe(state: CombatState, side: number, n: number): number {
  let listedEarlier = 0;
  for (let other = 0; other < side; other++) listedEarlier += standingOnSide(state, other);
  return nthStanding(state, n < listedEarlier ? n : n + standingOnSide(state, side));
}
