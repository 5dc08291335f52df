import { option } from '../../../../engine/option.js';
import type { Combatant } from '../../procedure/combatant.js';
import { isA, type Weapon } from '../../procedure/weapon.js';
import { feetToFoes } from './space.js';

/** A counter: the shots fired or weapons thrown. It carries from one encounter to the next. */
export const AMMUNITION_USED = 'ammunition-used';
/** A condition, until the fight ends: the missile weapon lies on the ground. */
export const MISSILE_DROPPED = 'missile-dropped';
/** A condition, until the round ends: the fighter leaves the missile weapon slung, to strike a foe who is unaware. */
export const STALKING = 'stalking';

/** The tag of a shot that a low ceiling does not shorten. */
export const FLAT_SHOT = 'flat-shot';

export const SHOOT = {
  shoot: option.word(
    ['until-engaged', 'always', 'never'],
    'When to use the missile weapon. Someone with nothing else to fight with shoots even when engaged.',
  ),
};

export const shotsLeft = (fighter: Combatant): number =>
  (fighter.sheet.ammunition?.count ?? 0) - fighter.counter(AMMUNITION_USED);

/** Whether the fighter has something to shoot or throw, and the will to. */
export const mayShoot = (fighter: Combatant): boolean =>
  shotsLeft(fighter) > 0 &&
  !fighter.is(MISSILE_DROPPED) &&
  !fighter.is(STALKING) &&
  fighter.tactic(SHOOT, 'shoot') !== 'never';

/** The feet that the fighter's missile weapon carries on this field. */
export function longestShot(fighter: Combatant, shot?: Weapon): number {
  const range = fighter.sheet.missile?.range;
  if (!range) return 0;
  return fighter.field?.ceiling === 'low' && !(shot && isA(shot, FLAT_SHOT)) ? range.medium : range.long;
}

/** Whether the fighter would rather stand and shoot than close in. A weapon to throw is no reason to. */
export function prefersRange(fighter: Combatant): boolean {
  const { missile } = fighter.sheet;
  if (!missile || missile.thrown || !mayShoot(fighter)) return false;
  // Only a low ceiling makes it matter what is in hand.
  return feetToFoes(fighter) <= longestShot(fighter, fighter.field?.ceiling && fighter.weapon);
}
