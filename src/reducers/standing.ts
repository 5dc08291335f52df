import { withAt } from './chunked.js';
import type { Standing } from './state.js';

/** The slice that indexes who is standing, given whether one fighter now is. */
export function standing(state: Standing, id: number, side: number, stands: boolean): Standing {
  const word = state.bits[id >> 5] ?? 0;
  const bit = 1 << (id & 31);
  if (stands === ((word & bit) !== 0)) return state;
  const change = stands ? 1 : -1;
  const onSide = state.bySide[side] ?? 0;
  return {
    bits: withAt(state.bits, id >> 5, word ^ bit),
    bySide: withAt(state.bySide, side, onSide + change),
    total: state.total + change,
    sides: state.sides + (onSide === 0 || onSide + change === 0 ? change : 0),
  };
}
