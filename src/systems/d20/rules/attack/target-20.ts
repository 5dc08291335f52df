import { defineRule, option } from '../kit.js';
import { rollHigh, SKILL_SETTINGS as settings } from '../shared/attack-die.js';

export const target20 = defineRule({
  id: 'target-20',
  slot: 'attack',
  summary:
    "Hit when d20 + level + modifiers + the target's AC comes to 20. A natural 20 is a critical hit, and a natural 1 misses.",
  rulings: [
    'A fighter who gives only `thac0` has an attack bonus of 20 − THAC0, and so still hits AC 0 on that roll.',
  ],
  options: { target: option.number(20, 'The total that hits.') },
  settings,
  reads: ['armour', 'ac'],
  hitsByNeeded: true,
  attackRoll: (blow, table, { target }) => {
    const { attacker } = blow;
    const thac0 = attacker.setting(settings, 'thac0');
    const skill =
      attacker.setting(settings, 'attackBonus') ?? (thac0 === undefined ? attacker.level : 20 - thac0);
    return rollHigh(blow, table, target - skill - blow.toHit - blow.armourClass);
  },
});
