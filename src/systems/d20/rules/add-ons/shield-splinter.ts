import { SHIELD_BROKEN } from '../../../../reducers/state.js';
import { conditionLost, defineRule, option, shieldBroken } from '../kit.js';
import { isWithParty } from '../../expedition/result.js';

const tactics = {
  splinter: option.word(['when-lethal', 'always', 'never'], 'When to give up the shield to stop a blow.'),
};

const settings = {
  spareShields: option.number(0, 'Shields carried to replace a lost one between encounters.', 0),
};

const SPARES_USED = 'spare-shields-used';

export const shieldSplinter = defineRule({
  id: 'shield-splinter',
  summary:
    'The bearer may give up the shield to stop a whole blow. `spareShields` replaces it between encounters.',
  rulings: [
    'The bearer decides after shield and armour have taken their share, and only if some damage is left.',
    'A blow is lethal if it would take the last hit point.',
    'A spare is like the first shield, magic included. It replaces one lost in any way, and needs no rest.',
  ],
  tactics,
  settings,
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
  betweenEncounters: (fighter, table) => {
    const used = fighter.counter(SPARES_USED);
    if (!fighter.is(SHIELD_BROKEN) || !isWithParty(fighter)) return;
    if (used >= fighter.setting(settings, 'spareShields')) return;
    table.setCounter(fighter, SPARES_USED, used + 1);
    table.emit(conditionLost(fighter, SHIELD_BROKEN));
  },
});
