import { defineRule, option, shieldBroken } from '../kit.js';

const tactics = {
  splinter: option.word(['when-lethal', 'always', 'never'], 'When to give up the shield to stop a blow.'),
};

export const shieldSplinter = defineRule({
  id: 'shield-splinter',
  summary: 'The bearer may give up the shield to stop a whole blow.',
  rulings: [
    'The bearer decides after shield and armour have taken their share, and only if some damage is left.',
    'A blow is lethal if it would take the last hit point.',
  ],
  tactics,
  concerns: (sheet) => sheet.shield !== undefined,
  stopBlow: (blow, table) => {
    const { attacker, defender, damage } = blow;
    if (!defender.shield) return false;
    const question = { purpose: 'splinter', options: ['suffer', 'splinter'], about: attacker, stake: damage };
    const choice = table.decide(defender, question, () => {
      const tactic = defender.tactic(tactics, 'splinter');
      return tactic === 'always' || (tactic === 'when-lethal' && blow.lethal) ? 'splinter' : 'suffer';
    });
    if (choice === 'splinter') table.emit(shieldBroken(defender, 'splintered', attacker));
    return choice === 'splinter';
  },
});
