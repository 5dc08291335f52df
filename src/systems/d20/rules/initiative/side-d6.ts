import { defineRule, option, type Combatant, type Step } from '../kit.js';
import { TIES } from '../shared/ties.js';
import { bySide, rankBy, stepsByRoll, stepsOf } from '../../../../engine/ranking.js';

type Roll = (allies: Step, purpose: string) => number;

/** Each step as the allies who are in it, side by side. */
function withOwnModifiers(fighters: readonly Combatant[], rollFor: Roll): Step[][] {
  const rolls: number[] = [];
  return rankBy(
    fighters,
    (fighter, purpose) => (rolls[fighter.side] ??= rollFor([fighter], purpose)) + fighter.initiativeBonus(),
  ).map(bySide);
}

export const sideD6 = defineRule({
  id: 'side-d6',
  slot: 'initiative',
  summary: 'Every side rolls a d6 each round, and the highest acts first.',
  rulings: [
    'Sides that tie move, and then share one step for their missiles, spells and melee. Whoever could act as it began does, and a hit in it spoils no spell.',
    "A fighter's own initiative modifier is added to the side's roll, for that fighter alone.",
    'Under `ties: reroll`, sides that tie roll again, and allies still act together.',
  ],
  actsBySide: true,
  options: { die: option.die(6, 'The initiative die.'), ties: TIES },
  initiative: (fighters, table, { die, ties }) => {
    const rollFor = (allies: Step, purpose: string): number => {
      const roller = allies[0] as Combatant;
      return table.rollWithDiceOf(roller.company[0] ?? roller, die, purpose, roller);
    };
    const arena = fighters[0]?.arena;
    return arena !== undefined && arena.hooks.initiativeModifier === undefined
      ? stepsByRoll(arena.standing.bySide(fighters), rollFor, ties, table)
      : stepsOf(withOwnModifiers(fighters, rollFor), rollFor, ties, table);
  },
});
