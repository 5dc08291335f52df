import { expect, it } from 'vitest';
import { solve } from '../../../src/index.js';
import { right, scenarioOf } from '../../batch/helpers.js';

/** Whoever acts first wins. Red is quicker than the first of Blue. */
async function redWins(quick, game = {}) {
  const scenario = scenarioOf({
    game: {
      scores: { hp: 1, agility: 0, luck: 0 },
      formulas: { speed: 'agility' },
      order: { by: 'speed', ties: 'reroll' },
      turn: { hurt: 1, who: 'foes' },
      ...game,
    },
    sides: [{ fighters: [{ agility: 1 }] }, { fighters: [{}, quick] }],
  });
  return right(await solve(scenario)).sides[0].winProbability;
}

it.each([
  ['a score that a formula reads', { agility: 2 }, {}],
  ['a formula of their own', { speed: 'luck + 2' }, {}],
  ['a kind', { kinds: ['elf'] }, { kinds: ['elf'], formulas: { speed: 'agility + 2 * elf' } }],
  [
    'an ability',
    { abilities: ['swift'] },
    {
      abilities: { swift: { on: 'turn-end', do: { set: { luck: 1 } } } },
      formulas: { speed: 'agility + 2 * swift' },
    },
  ],
  [
    'an option that reads a score',
    { luck: 2 },
    { options: { edge: 'luck' }, formulas: { speed: 'agility + edge' } },
  ],
  [
    'what a rule adds to a modifier',
    { luck: 2 },
    {
      modifiers: ['haste'],
      formulas: { speed: 'agility + haste' },
      houseRules: { lucky: { then: { haste: 'luck' } } },
    },
  ],
])(
  'a fighter who differs from a friend only in %s has their own place in the order',
  async (_, quick, game) => {
    expect(await redWins({}, game)).toBe(1);
    expect(await redWins(quick, game)).toBe(0);
  },
);
