import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isLeft } from 'fp-ts/lib/Either.js';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import {
  firstEffect,
  firstPart,
  firstStep,
  firstTest,
  usualStep,
} from '../../src/page/screens/house-rules/builder/starters.js';
import { SECTIONS } from '../../src/page/screens/house-rules/menus.js';
import { addRecipe } from '../../src/page/screens/house-rules/reader/add-recipe.js';
import { readOwnRules } from '../../src/page/screens/house-rules/reader/own-rules.js';
import { renamed } from '../../src/page/screens/house-rules/rename.js';
import { withKeyRetyped } from '../../src/page/screens/house-rules/retype-key.js';
import { readScenario } from '../../src/scenario/read-scenario.js';

const ROOT = join(import.meta.dirname, '../..');
const fileAt = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const RECIPES = readdirSync(join(ROOT, 'examples/cookbook')).filter((name) => name.endsWith('.yaml'));
const recipeNamed = (name) => fileAt('examples/cookbook', name);

const PLAIN = `sides:
  - { name: Red, fighters: [{ weapon: sword }] }
  - { name: Blue, fighters: [{ weapon: mace }] }
`;

function errorsIn(scenario) {
  const reading = readScenario(scenario);
  return isLeft(reading)
    ? reading.left.problems.map(({ path, message }) => `${path?.join('.')}: ${message}`)
    : [];
}

describe('the cookbook', () => {
  test.each(RECIPES)('%s reads without error in a plain fight, and is not added twice', (name) => {
    const recipe = recipeNamed(name);
    const { scenario, main } = addRecipe({ text: PLAIN, recipe });
    expect(errorsIn(scenario)).toEqual([]);
    expect(scenario[main.section]).toHaveProperty([main.key]);
    expect(() => addRecipe({ text: stringify(scenario), recipe })).toThrow('has this already');
  });

  test.each(RECIPES)('%s leaves alone the rules and scores that have its names', (name) => {
    const recipe = recipeNamed(name);
    const own = Object.fromEntries(
      [...SECTIONS, 'scores'].map((section) => [
        section,
        Object.fromEntries(
          Object.keys(parse(recipe)[section] ?? {}).map((key) => [
            key,
            section === 'scores' ? 7 : { then: { saves: 7 } },
          ]),
        ),
      ]),
    );
    const { scenario } = addRecipe({ text: stringify({ ...own, ...parse(PLAIN) }), recipe });
    expect(scenario).toMatchObject(own);
    // With the user's own taken away, anything that still named them would be refused.
    for (const [section, entries] of Object.entries(own))
      for (const key of Object.keys(entries)) Reflect.deleteProperty(scenario[section], key);
    expect(errorsIn(scenario)).toEqual([]);
  });

  test('a recipe for the party holds for the first side, and what is left to do is said', () => {
    const added = (name) => addRecipe({ text: PLAIN, recipe: recipeNamed(name) });
    expect(added('escalation-die.yaml').scenario.houseRules.escalation.when).toEqual({ side: 'Red' });
    expect(added('luck-points.yaml').notes).toEqual(['Under Scores, give someone some “Luck”.']);
    expect(added('helmet.yaml').notes.join(' ')).toMatch(/Tick who has “Helmet”.*Double damage criticals/);
  });

  test('one that the game cannot play is refused', () => {
    const request = { text: fileAt('scenarios/cairn.yaml'), recipe: recipeNamed('escalation-die.yaml') };
    expect(() => addRecipe(request)).toThrow(/does not fit the game.*toHit/);
  });
});

const GAMES = ['5e', 'activation', 'cairn', 'knave', 'mork-borg', 'shadowdark', 'strike-ranks'];

describe.each(['campaign', ...GAMES])('the menus of %s', (name) => {
  const text = fileAt('scenarios', `${name}.yaml`);
  const { menus } = readOwnRules(text);
  const withParts = (parts) => {
    const rules = Array.from({ length: Math.ceil(parts.length / 50) }, (_, at) => [
      `trial-${at}`,
      parts.slice(50 * at, 50 * at + 50),
    ]);
    return JSON.stringify({ ...parse(text), houseRules: Object.fromEntries(rules) });
  };
  const testsAmong = (known) =>
    known.flatMap((key) =>
      ['self', 'target', 'attacker', 'defender'].includes(key)
        ? Object.entries(menus.fighterKeys).map(([name, about]) => ({
            [key]: { [name]: firstTest(name, about) },
          }))
        : [{ [key]: firstTest(key, menus.testKeys[key]) }],
    );

  test('offer only steps, effects and tests that are sound as they come', () => {
    const steps = menus.moments.map((moment) => ({
      on: moment.id,
      when: testsAmong(moment.tests).slice(0, 100),
      do: [usualStep(moment, menus), ...moment.verbs.flatMap((verb) => firstStep(verb, moment, menus) ?? [])],
    }));
    const effects = Object.entries(menus.effects).map(([effect, about]) => ({
      when: testsAmong(about.tests).slice(0, 100),
      then: { [effect]: firstEffect(effect, about) },
    }));
    expect(steps.length).toBeGreaterThan(10);
    expect(Math.min(...steps.map((part) => part.do.length))).toBeGreaterThan(5);
    expect(
      errorsIn(withParts([...steps, ...effects, ...SECTIONS.map((each) => firstPart(each, menus))])),
    ).toEqual([]);
  });
});

test('the menus follow the moment and the game', () => {
  const momentsOf = (text) =>
    Object.fromEntries(readOwnRules(text).menus.moments.map((each) => [each.id, each]));
  const d20 = momentsOf(PLAIN);
  expect(d20.hit.verbs).toContain('hurt');
  expect(d20['being-hit'].verbs).not.toContain('hurt');
  expect(d20.miss.tests).toContain('natural');
  expect(d20['round-start'].tests).not.toContain('natural');
  expect(d20).not.toHaveProperty('downtime');
  expect(readOwnRules(fileAt('scenarios/cairn.yaml')).menus.effects).not.toHaveProperty('toHit');
  expect(readOwnRules(fileAt('scenarios/chase.yaml')).menus).toBeUndefined();
});

test('the rules of a game are told in words, whether or not they are in force', () => {
  const { rules } = readOwnRules(`${fileAt('scenarios/5e.yaml')}
abilities:
  Keen Edge: { when: { side: Party }, then: { toHit: 2, damage: -1, advantage: true } }
  venom: { on: hit, do: { hurt: d6, save: con, dc: 11 } }
`);
  expect(rules.map(({ key, id, words }) => [key, id, words])).toEqual([
    [
      'Keen Edge',
      'keen-edge',
      'When self is on the side Party: +2 to hit, −1 damage, the attack has advantage.',
    ],
    ['venom', 'venom', 'After self hits: the target takes 1d6 damage, halved by a save against con (DC 11).'],
  ]);
});

test('a name is changed or removed wherever it is used', () => {
  const scenario = parse(recipeNamed('power-attack.yaml'));
  const ability = { section: 'abilities', key: 'power-attack', id: 'power-attack' };
  const moved = renamed({ ...scenario, rules: [{ 'power-attack': false }] }, ability, 'Haymaker');
  expect(moved).toMatchObject({
    rules: [{ Haymaker: false }],
    sides: [{ tactics: { Haymaker: 'hard' }, fighters: [{ abilities: ['Haymaker'] }] }, {}],
  });
  expect(JSON.stringify(renamed(scenario, ability, undefined))).not.toContain('power-attack');
  const condition = { section: 'conditions', key: 'raging', id: 'raging' };
  expect(renamed(parse(recipeNamed('rage.yaml')), condition, 'wild').abilities.rage.do.give).toBe('wild');
});

test('a key that is typed afresh keeps its place and its comment', () => {
  const text = 'houseRules:\n  a: # ours\n    then: { toHit: 1 }\n  b: { then: { toHit: 2 } }\n';
  expect(withKeyRetyped(text, ['houseRules', 'a'], 'Keen')).toBe(text.replace(' a:', ' Keen:'));
  expect(withKeyRetyped('{"rules":{"a":1}}', ['rules', 'a'], 'b')).toBe('{"rules":{"b":1}}');
});
