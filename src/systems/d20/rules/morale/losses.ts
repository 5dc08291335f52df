import { standingOnSide, type Combatant, type Table } from '../kit.js';
import { setCounter } from '../../../../language/counters.js';
import { bannerOf } from '../shared/space.js';

/** Counters on a side's first listed fighter, so that an encounter does not inherit the losses of the last. */
const OUT_BEFORE = 'out-before-encounter';
const FELLED_BEFORE = 'felled-before-encounter';

/** How a side has fared in the present encounter. Those who are yet to arrive are no part of it. */
export interface Losses {
  readonly size: number;
  /** Out of the fight in any way. */
  readonly out: number;
  /** Dead or down. */
  readonly felled: number;
}

export function lossesOf(fighter: Combatant, { state }: Table): Losses {
  const { side, company } = fighter;
  const banner = bannerOf(fighter);
  const size = company.length - (state.field.waiting[side] ?? 0) - banner.counter(OUT_BEFORE);
  return {
    size,
    out: size - standingOnSide(state, side),
    felled: (state.field.felled[side] ?? 0) - banner.counter(FELLED_BEFORE),
  };
}

/** For `combatStart`. */
export function forgetLosses(fighter: Combatant, table: Table): void {
  if (table.state.field.encounter === 0) return;
  const banner = bannerOf(fighter);
  const { out, felled } = lossesOf(fighter, table);
  if (out === 0 && felled === 0) return;
  setCounter(banner, OUT_BEFORE, banner.counter(OUT_BEFORE) + out, table);
  setCounter(banner, FELLED_BEFORE, banner.counter(FELLED_BEFORE) + felled, table);
}
