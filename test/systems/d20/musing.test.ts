import { expect, test } from 'vitest';
import { answers, likelySum, worthOfMoments } from '../../../src/systems/d20/procedure/musing.js';
import { defineRule } from '../../../src/systems/d20/rules/kit.js';
import { createSimulator } from '../../../src/systems/simulator.js';
import { resolved } from '../../../src/testing/arbitraries.js';
import { withRules } from '../../support/fight.js';

/** The musings that a listener hears of in a plain duel, in which the first fighter has this one thought. */
function musingsOf(think) {
  const catalogue = withRules(
    defineRule({
      id: 'thinker',
      summary: 'For a test.',
      checkModifier: () => 1,
      combatStart: (fighter) => void (fighter.id === 0 && think(fighter, fighter.arena)),
    }),
  );
  const sides = ['Red', 'Blue'].map((name) => ({ name, fighters: [{}] }));
  const scenario = resolved({ maxRounds: 1, rules: { thinker: true }, sides }, catalogue);
  let musings = 0;
  createSimulator(scenario, catalogue, 1)(0, { record: () => {}, mused: () => musings++ });
  return musings;
}

const save = (fighter) => ({ fighter, test: 'save-spells' });

test.each([
  ['a stage that is asked', 1, (self, arena) => answers(arena, arena.hooks.checkModifier, save(self))],
  ['a sum, rounded both ways', 2, (self, arena) => likelySum(arena, arena.hooks.checkModifier, save(self))],
  ['a sum that no rule adds to', 0, (self, arena) => likelySum(arena, undefined, save(self))],
  ['the worth of moments', 1, (self) => worthOfMoments({ self, moments: ['turn-start'] })],
])('the work of %s counts as %i', (_, musings, think) => expect(musingsOf(think)).toBe(musings));
