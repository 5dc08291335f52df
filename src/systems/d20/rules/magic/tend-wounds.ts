import { restOf } from '../../expedition/rest.js';
import type { Combatant, Table } from '../kit.js';
import { fullHitPoints } from '../shared/drained.js';
import { friendsInSight } from './aim-spell.js';
import { chooseSpell, tell } from './declared.js';
import { changeSlots, slotsLeft } from './slots.js';
import { spellsOf, type Spell } from './spell-book.js';
import { castsSensibly, isInDanger } from './spell-tactic.js';

/** The follow-up in which a caster may cast one healing spell between encounters. */
export const TEND = 'tend-wounds';

const isHurt = (friend: Combatant): boolean =>
  friend.hp < fullHitPoints(friend) && friend.status !== 'dead' && friend.status !== 'fled';

/** Before a night's rest a slot is free. Otherwise none of it may be wasted, and one that could do harm is kept for need. */
function pays(caster: Combatant, spell: Spell): boolean {
  if (restOf(caster) === 'night' || friendsInSight(caster).some(isInDanger)) return true;
  const hasRival = spellsOf(caster).some(({ level, aim }) => level === spell.level && aim !== 'healing');
  return spell.worth(caster) > 0 && (!hasRival || slotsLeft(caster, spell.level) > 1);
}

const lowestThatPays = (caster: Combatant, spells: readonly Spell[]): Spell | undefined =>
  (spells.length > 1 ? spells.toSorted((a, b) => a.level - b.level) : spells).find(
    (spell) => castsSensibly(caster) && pays(caster, spell),
  );

export function tendWounds(caster: Combatant, table: Table): void {
  if (!caster.standing || !friendsInSight(caster).some(isHurt)) return;
  const ready = spellsOf(caster).filter(
    (spell) =>
      spell.aim === 'healing' &&
      slotsLeft(caster, spell.level) > 0 &&
      spell.isReady(caster) &&
      spell.hasTarget(caster),
  );
  if (ready.length === 0) return;
  const spell = chooseSpell(caster, TEND, ready, lowestThatPays, table);
  if (!spell) return;
  changeSlots(caster, spell.level, -1, table);
  tell(caster, 'casts', spell, table);
  caster.later(table, TEND);
  caster.arena.chain.reset();
  spell.take(caster);
}
