import { defineRule, option } from '../kit.js';
import { rollHigh } from '../shared/attack-die.js';

const settings = {
  attackBonus: option.optional(option.number(0, 'Added to attack rolls in place of the level.')),
};

export const target20 = defineRule({
  id: 'target-20',
  slot: 'attack',
  summary:
    "Hit when d20 + level + modifiers + the target's AC comes to 20. A natural 20 is a critical hit, and a natural 1 misses.",
  options: { target: option.number(20, 'The total that hits.') },
  settings,
  reads: ['armour', 'ac'],
  attackRoll: (blow, table, { target }) => {
    const skill = blow.attacker.setting(settings, 'attackBonus') ?? blow.attacker.level;
    return rollHigh(blow, table, target - skill - blow.toHit - blow.armourClass);
  },
});
