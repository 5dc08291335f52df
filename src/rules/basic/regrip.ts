import { defineRule, option } from '../kit.js';

const tactics = {
  regrip: option.flag(false, 'Take a longsword or spear in both hands once the shield is gone.'),
};

export const regrip = defineRule({
  id: 'regrip',
  basic: true,
  summary:
    'With the tactic `regrip`, a longsword or spear goes into both hands once the shield is broken or burnt.',
  rulings: ['It takes no time, but a shield lost in a shared step frees the hand only when that step ends.'],
  tactics,
  concerns: (sheet) => sheet.tactics.regrip === true,
  changeWeapon: ({ fighter, weapon }) => {
    const { sheet } = fighter;
    const able =
      sheet.weapon.hands === 'either' && weapon.name === sheet.weapon.id && sheet.shield && !sheet.offhand;
    return able && fighter.tactic(tactics, 'regrip') && !fighter.acting.shield
      ? { ...weapon, inTwoHands: true }
      : undefined;
  },
});
