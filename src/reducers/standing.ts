import { withAt } from './chunked.js';
import type { FighterState, Standing } from './state.js';

/** The slice that indexes who is standing, given one fighter's new state. */
export function standing(state: Standing, id: number, fighter: FighterState): Standing {
  const word = state.bits[id >> 5] ?? 0;
  const bit = 1 << (id & 31);
  const stands = fighter.status === 'standing';
  if (stands === ((word & bit) !== 0)) return state;
  const change = stands ? 1 : -1;
  const onSide = state.bySide[fighter.side] ?? 0;
  return {
    bits: withAt(state.bits, id >> 5, word ^ bit),
    bySide: withAt(state.bySide, fighter.side, onSide + change),
    total: state.total + change,
    sides: state.sides + (onSide === 0 || onSide + change === 0 ? change : 0),
  };
}
