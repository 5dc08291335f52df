import { defineRule } from '../kit.js';

export const shieldDisadvantage = defineRule({
  id: 'shield-disadvantage',
  slot: 'shield',
  summary: 'A shield gives no AC. Attacks on its bearer have disadvantage.',
  rulings: ['Every size of shield counts alike.'],
  advantage: ({ defender }) => (defender.shield ? 'disadvantage' : undefined),
});
