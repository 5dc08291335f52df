import type { Action } from './actions.js';
import type { Combatant } from './combatant.js';
import { worthOfAttacking } from './threat.js';
import { attack, attacksOf } from './turn.js';

/** A fighter's other routines of attacks, each of which takes the place of the usual one for a turn. */
export function alternativesOf(owner: Combatant): Action[] {
  return owner.alternatives.map((routine, index) => ({
    name: `alternative-${index + 1}`,
    use: 'sensibly',
    isOffered: () => true,
    worth: (fighter) => worthOfAttacking(fighter, routine),
    take: (fighter) => attack(fighter.arena, fighter, attacksOf(fighter, routine), []),
  }));
}
