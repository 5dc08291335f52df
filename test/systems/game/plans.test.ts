import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadScenario } from '../../../src/index.js';
import { BUILT_IN_RULES } from '../../../src/systems/catalogue.js';
import { Machine } from '../../../src/systems/game/machine.js';
import { createSimulator } from '../../../src/systems/simulator.js';
import { sized } from '../../support/size.js';
import { redTurn, scenarioOf } from './bout.js';
import { endingsOf } from './drivers.js';

const expectSame = (scenario, combats = 150) =>
  expect(endingsOf(scenario, combats)).toEqual(endingsOf(scenario, combats, { plainly: true }));

const FOLDER = join(import.meta.dirname, '../../../scenarios');
const GAMES = readdirSync(join(FOLDER, '../games'));

test.each(readdirSync(FOLDER).filter((name) => GAMES.includes(name)))(
  'planned goes end %s as the plain path does',
  (name) => expectSame(loadScenario(join(FOLDER, name)).right.scenario, sized(60, 3000)),
);

const PAIRS = { red: '{}, {}', blue: '{}, {}', rounds: 3 };

test.each([
  [
    'a count of foes after one has fallen',
    `scores: { tally: 0 }, ${redTurn('{ let: { pause: d2 } }, { out: dead, who: target }, { add: { tally: foes }, who: self }')}`,
    { ...PAIRS, red: '{ tactics: { target: random } }', blue: '{}, {}, { hp: d2 - 1 }' },
  ],
  [
    'the weakest foe, and their place in the list',
    `scores: { hp: d8 }, attack: { hurt: d2 }`,
    { ...PAIRS, red: '{ attacks: [{}, {}], tactics: { target: weakest } }', blue: '{}, {}, {}' },
  ],
  [
    'a score that is read after it has changed',
    `scores: { hp: d4 + 4, tally: 0 }, turn: [{ add: { hp: -1 }, who: self }, { set: { tally: hp }, who: self }]`,
  ],
  [
    'a condition that is left when another has ended',
    `modifiers: [might], conditions: { calm: {}, exposed: { as: defender, then: { might: 3 } } },
      moments: { combat-start: [{ give: calm, who: self }, { if: d2 = 1, do: { give: exposed, who: self } }] },
      turn: [{ end: calm, who: target }, { add: { hp: -might }, who: target }]`,
  ],
  [
    'what a shared step found',
    `scores: { hp: d4 + 6 }, order: together, turn: { add: { hp: -(target.hp / 3) }, who: target }`,
  ],
  ['the round', `turn: { hurt: round }`],
  [
    'the hits of the last go, as the order reads them',
    `scores: { hp: 4 }, order: { by: 'id + 9 * hits' }, turn: { if: d2 = 1, do: [{ hurt: 2 }, { raise: hit }] }`,
  ],
  [
    'scores that are far apart, or below 0',
    `scores: { purse: 1000 * d3 - 2000, debt: d6 - 4 }, turn: [{ add: { purse: purse, debt: debt }, who: self }]`,
  ],
  ['a die with very many sides', `turn: { hurt: d1000 / 200 }`],
])('a plan heeds %s', (_, game, options = PAIRS) => expectSame(scenarioOf(game, options)));

test('rules that go on for ever are given up at the same place', () => {
  const game = `scores: { tally: 0 }, ${redTurn('{ raise: again }')},
    moments: { again: [{ add: { tally: d2 }, who: self }, { raise: again }] }`;
  expectSame(scenarioOf(game), 4);
});

/** How often steps are interpreted in 100 combats, after some others. */
function runsAfter(scenario, combats) {
  const simulate = createSimulator(scenario, BUILT_IN_RULES, 1);
  for (let combat = 0; combat < combats; combat++) simulate(combat);
  const run = vi.spyOn(Machine.prototype, 'run');
  for (let combat = 0; combat < 100; combat++) simulate(combats + combat);
  const runs = run.mock.calls.length;
  run.mockRestore();
  return runs;
}

test('a batch stops interpreting a go once it has met all that can happen in it', () => {
  const duel = scenarioOf(`turn: { if: d2 = 1, do: { hurt: d2 } }`);
  expect(runsAfter(duel, 0)).toBeGreaterThan(100);
  expect(runsAfter(duel, 1000)).toBe(0);
});

test('each trial of an action counts as work, once for a simulator', () => {
  const game = `turn: { hurt: 1 }, abilities: { smite: { on: action, uses: 1, do: { hurt: 3 } } }`;
  const simulate = createSimulator(scenarioOf(game, { red: '{ abilities: [smite] }' }), BUILT_IN_RULES, 1);
  let musings = 0;
  for (const combat of [0, 1]) simulate(combat, { record() {}, mused: () => musings++ });
  // The action and the usual turn are each tried 200 times.
  expect(musings).toBe(400);
});
