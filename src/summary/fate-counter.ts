import type { Scenario } from '../engine/scenario.js';
import { isHelpless } from '../events/event.js';
import { fighterAt } from '../reducers/selectors.js';
import type { CombatState } from '../reducers/state.js';
import { expeditionEnd } from '../systems/d20/expedition/result.js';
import { countExpedition } from '../systems/d20/expedition/tally.js';
import { addLosses, lossBits, WAYS_TO_LOSE } from '../systems/losses.js';
import { countFate, type Tally } from './tally.js';

/** Counts what becomes of the fighters, combat after combat. The sides' losses reach the tally only at `finish`. */
export class FateCounter {
  private readonly sizes: readonly number[];
  /** How often each side has met each mixture of losses. Counting these in the tally would take a fifth of a duel's time. */
  private readonly mixtures: Float64Array;

  constructor(
    private readonly scenario: Scenario,
    private readonly tally: Tally,
  ) {
    this.sizes = scenario.sides.map(
      (_, number) => scenario.fighters.filter(({ side }) => side === number).length,
    );
    this.mixtures = new Float64Array(this.sizes.length * WAYS_TO_LOSE);
  }

  count(last: CombatState): void {
    const { scenario, tally, sizes, mixtures } = this;
    const end = expeditionEnd(scenario, last);
    for (let side = 0, id = 0; side < sizes.length; side++) {
      const size = sizes[side] as number;
      let dead = 0;
      let helpless = 0;
      let fled = 0;
      for (const after = id + size; id < after; id++) {
        const { status } = fighterAt(last, id);
        countFate(tally, id, status);
        if (status === 'dead') dead++;
        else if (status === 'fled') fled++;
        else if (status !== 'standing' && isHelpless(status)) helpless++;
      }
      if (size === 0) continue;
      const isParty = side === 0 && end !== undefined;
      const bits = lossBits(size, dead, helpless, fled, isParty && end.result === 'turned-back');
      (mixtures[side * WAYS_TO_LOSE + bits] as number)++;
      if (isParty) countExpedition(tally.losses, end, dead === size, dead + helpless === size, 1);
    }
  }

  finish(): void {
    for (const [place, times] of this.mixtures.entries())
      if (times > 0)
        addLosses(this.tally.losses, Math.floor(place / WAYS_TO_LOSE), place % WAYS_TO_LOSE, times);
  }
}
