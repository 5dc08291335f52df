import type { FollowUp } from '../../procedure/stages.js';
import {
  FROM_BEHIND,
  nthStandingFoe,
  ruleApplied,
  standingFoes,
  standingOnSide,
  statusChanged,
  SURPRISED,
  type Combatant,
  tagged,
  type Table,
} from '../kit.js';
import { setCondition } from '../shared/conditions.js';
import { inSpace, isEngaged } from '../shared/space.js';

/** The condition of one who is leaving in this step, and so strikes at nobody else who is. */
export const RETREATING = 'retreating';

function adjacentFoes(fighter: Combatant, most: number, { state }: Table): Combatant[] {
  if (!isEngaged(fighter)) return [];
  const { side, sheet } = fighter;
  const post = inSpace(fighter) ? 'front' : undefined;
  const foes = standingFoes(state, side, post);
  const count = Math.min(most, post ? Math.ceil(foes / standingOnSide(state, side, post)) : foes);
  const found: Combatant[] = [];
  for (let index = 0; index < count; index++)
    found.push(fighter.other(nthStandingFoe(state, side, (sheet.position * count + index) % foes, post)));
  return found;
}

/**
 * Starts a run for it. The blows and the escape wait until everyone in the step has made up their mind, so that
 * listing order cannot matter. The rule must pass its `followUp` to `finishRunning`.
 */
export function run(fighter: Combatant, mostBlows: number, table: Table): void {
  setCondition(fighter, RETREATING, true, table);
  fighter.later(table, 'escape');
  for (const foe of adjacentFoes(fighter, mostBlows, table).reverse())
    fighter.later(table, 'parting-blow', foe);
}

export function finishRunning({ fighter, what, other: foe }: FollowUp, table: Table): void {
  if (what === 'escape') {
    setCondition(fighter, RETREATING, false, table);
    if (fighter.standing) table.emit(statusChanged(fighter, 'fled'));
  } else if (fighter.standing && foe.standing && !foe.is(RETREATING) && !foe.is(SURPRISED)) {
    table.emit(ruleApplied(foe, fighter, 'parting-blow'));
    foe.attackOn(fighter, tagged(foe.weapon, FROM_BEHIND));
  }
}
