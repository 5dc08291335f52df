import { defineRule, isA } from '../kit.js';

export const slowTwoHanders = defineRule({
  id: 'slow-two-handers',
  summary:
    'Those who wield a melee weapon in two hands act after everyone else, in initiative order among themselves. Crossbows shoot after other missiles.',
  rulings: ['The grip is judged as initiative is rolled.', 'A rule that lets a fighter act first prevails.'],
  initiativeBand: ({ weapon }) =>
    (weapon.melee ? weapon.inTwoHands : isA(weapon, 'crossbow')) ? 'last' : undefined,
});
