import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as tiltyard from '../../dist/index.js';
import { checkInvariants } from '../../dist/testing/invariants.js';
import { left, right, scratch } from '../batch/helpers.js';
import { solveDocument } from '../../src/analysis/solve/document.js';

const plugins = right(
  await tiltyard.loadPlugins([join(import.meta.dirname, '../../examples/high-card.mjs')]),
);
const written = (more = {}) => ({
  system: 'high-card',
  sides: [{ fighters: [{ name: 'Ann', skill: 1 }] }, { fighters: [{ name: 'Bo', lives: 2 }] }],
  ...more,
});
const read = (more) => right(tiltyard.readScenario(written(more), { plugins })).scenario;
// With +1 on a d6, Ann wins 21 throws in 36 and loses 10. She must win twice before she loses once.
const ANN_WINS = (21 / 31) ** 2;

test("a plugin's system is solved, with its own stats and options", () => {
  const annWins = (scenario) => right(tiltyard.solve(scenario, { plugins })).sides[0].winProbability;
  expect(annWins(read())).toBeCloseTo(ANN_WINS, 9);
  // On a d3 she wins 6 throws and loses 1.
  expect(annWins(read({ rules: { 'high-card': { die: 3 } } }))).toBeCloseTo((6 / 7) ** 2, 9);
});

test('it is run, verified and replayed, and keeps the invariants', async () => {
  const directory = join(scratch(), 'run');
  const { sides } = right(await tiltyard.runBatch(read(), { combats: 2000, workers: 1, directory, plugins }));
  expect(Math.abs(sides[0].winRate - ANN_WINS)).toBeLessThan(4 * Math.sqrt(0.25 / 2000));
  expect(right(await tiltyard.verifyRun(directory)).passed).toBe(true);
  expect(right(await tiltyard.replayCombat(directory, 0)).events[1].text).toBe(
    'Bo joins Side 2 with 2 hit points.',
  );
  checkInvariants(read(), { catalogue: plugins.catalogue });
});

test('its summary does not offer a rule of d20', () => {
  const document = JSON.stringify(solveDocument(right(tiltyard.solve(read(), { plugins }))));
  expect(document).toContain('left helpless');
  expect(document).not.toContain('no-quarter');
});

test('without its plugin, or with a stat that it lacks, the scenario is refused', () => {
  expect(left(tiltyard.readScenario(written())).message).toContain('"high-card" is not a known system');
  const sides = [{ fighters: [{ skil: 1 }] }, { fighters: [{}] }];
  expect(left(tiltyard.readScenario(written({ sides }), { plugins })).message).toContain('"skill"');
});

test.each([
  ["id: 'ships', summary: 'Mine.', round() {}", 'another system has that id'],
  ["id: 'mine', summary: 'Mine.'", 'round must be a function'],
  ["id: 'mine', summary: 'Mine.', round() {}, hitpoint: () => 1", '"hitPoints"'],
  [
    "id: 'mine', summary: 'Mine.', round() {}, stats: { count: option.number(1, 'Men.') }",
    'has count already',
  ],
])('a system of { %s } is refused', async (definition, words) => {
  const file = join(scratch(), 'system.mjs');
  const library = new URL('../../dist/index.js', import.meta.url);
  writeFileSync(
    file,
    `import { defineSystem, option } from '${library}';\nexport default defineSystem({ ${definition} });`,
  );
  expect(left(await tiltyard.loadPlugins([file])).message).toContain(words);
});
