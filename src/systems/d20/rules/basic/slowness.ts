import { defineRule, option, type Combatant, type FighterSheet } from '../kit.js';

export const SLOW = { slow: option.flag(false, 'Acts after everyone else.') };

export const isSlow = (fighter: Combatant): boolean => fighter.trait('slow') !== 0;

const hasTrait = ({ traits }: FighterSheet): boolean => 'slow' in traits;

export const slowness = defineRule({
  id: 'slowness',
  basic: true,
  summary: 'Fighters with the trait `slow` act after everyone else, in initiative order among themselves.',
  rulings: ['`awaited-actions` has its own step for the slow, and so takes the place of this rule.'],
  traits: SLOW,
  concerns: hasTrait,
  onlyFor: { initiativeBand: hasTrait },
  initiativeBand: (fighter) => (isSlow(fighter) ? 'last' : undefined),
});
