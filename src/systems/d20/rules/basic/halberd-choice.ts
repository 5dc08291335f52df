import { defineRule, option, wield, type FighterSheet } from '../kit.js';
import { setCondition } from '../shared/conditions.js';

const tactics = { halberd: option.word(['cut', 'thrust'], 'How a halberd is used.') };

const canThrust = (sheet: FighterSheet): boolean =>
  sheet.weapon.thrustsAs !== undefined && sheet.attacks.length === 0;

export const halberdChoice = defineRule({
  id: 'halberd-choice',
  basic: true,
  summary:
    'Each round, before initiative, a halberdier decides to cut or thrust. A thrust has the reach, initiative and damage of a spear in one hand.',
  rulings: ['A thrusting halberd still fills both hands, but no rule for two-handed weapons applies to it.'],
  tactics,
  concerns: canThrust,
  roundStart: (fighter, table) => {
    if (!canThrust(fighter.sheet)) return;
    const question = { purpose: 'halberd', options: ['cut', 'thrust'] };
    const choice = table.decide(fighter, question, () => fighter.tactic(tactics, 'halberd'));
    setCondition(fighter, 'thrusting', choice === 'thrust', table);
  },
  betweenEncounters: (fighter, table) => setCondition(fighter, 'thrusting', false, table),
  changeWeapon: ({ fighter, weapon }) => {
    const own = fighter.sheet.weapon;
    if (!own.thrustsAs || weapon.name !== own.id || !fighter.is('thrusting')) return undefined;
    return wield({ ...own, ...own.thrustsAs, id: own.id }, false);
  },
});
