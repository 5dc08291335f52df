import { defineRule, FROM_BEHIND, isA, option, postTaken, type Combatant, type Table } from '../kit.js';
import { setCondition } from '../shared/conditions.js';
import { DRIVEN_BACK, inSpace, type Rank } from '../shared/space.js';
import { chooses } from '../shared/special-attack.js';

const tactics = {
  driveBack: option.flag(false, 'Push the foe out of the front rank rather than do damage.'),
};

export function pushBack(foe: Combatant, by: Combatant, table: Table, rank: Rank = 'second'): void {
  table.emit(postTaken(foe, rank, by));
  setCondition(foe, DRIVEN_BACK, true, table);
}

export function regainFooting(fighter: Combatant, table: Table): void {
  setCondition(fighter, DRIVEN_BACK, false, table);
}

export const driveBack = defineRule({
  id: 'drive-back',
  summary: 'A strong fighter may turn a hit into pushing the foe out of the front rank, opening a gap.',
  rulings: [
    'The push replaces the damage of a melee hit that was not blocked. It needs a field with ranks, and is never used on a turned back.',
    'The foe lands in the second rank and cannot return in that round. Another may fill the gap once the step ends.',
  ],
  tactics,
  traits: { strong: option.flag(false, 'Can drive a foe out of the front rank.') },
  concerns: (sheet) => sheet.tactics.driveBack === true,
  insteadOfDamage: ({ attacker, defender, weapon }, table) => {
    if (!attacker.trait('strong') || !attacker.tactic(tactics, 'driveBack')) return false;
    if (!weapon.melee || isA(weapon, FROM_BEHIND) || !inSpace(attacker) || defender.post !== 'front')
      return false;
    if (!chooses(attacker, 'drive-back', table, defender)) return false;
    pushBack(defender, attacker, table);
    return true;
  },
  roundEnd: regainFooting,
});
