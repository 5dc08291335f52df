import { defineRule, option, type Combatant } from '../kit.js';
import { TIES } from '../shared/ties.js';
import { rankByRoll } from '../../../../engine/ranking.js';

export const individualD6 = defineRule({
  id: 'individual-d6',
  slot: 'initiative',
  summary: 'Every fighter rolls a d6 each round, and the highest acts first.',
  rulings: ['Under `ties: reroll`, those who tie roll again with the same modifiers.'],
  options: { die: option.die(6, 'The initiative die.'), ties: TIES },
  initiative: (fighters, table, { die, ties }) => {
    const roll = (fighter: Combatant, purpose: string): number =>
      table.roll(die, purpose, fighter) + fighter.initiativeBonus();
    const isPlainCrowd = fighters.length > 2 && fighters[0]?.hooks.initiativeModifier === undefined;
    const firstRolls = isPlainCrowd ? table.rollForEach(die, 'initiative', fighters) : undefined;
    return rankByRoll(fighters, roll, ties, table, firstRolls);
  },
});
