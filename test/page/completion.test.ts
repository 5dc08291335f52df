import { readFileSync } from 'node:fs';
import { Text } from '@codemirror/state';
import { describe, expect, test } from 'vitest';
import { listEverything } from '../../src/analysis/rules/list-everything.js';
import { suggest } from '../../src/page/editor/completion/suggest.js';
import { smallestEdit } from '../../src/page/editor/smallest-edit.js';
import { spanOf } from '../../src/page/editor/span-of.js';
import { readScenario } from '../../src/scenario/read-scenario.js';

const schema = JSON.parse(readFileSync('schema/scenario.schema.json', 'utf8'));
const listings = listEverything([]);

/** What is offered at the bar. */
function offered(marked, options = {}) {
  const [text, from] = [marked.replace('|', ''), marked.indexOf('|')];
  return suggest({ text, from, to: from, isGame: false, isUnasked: false, listings, ...options }, schema);
}
const words = (marked, options) => offered(marked, options).map(({ word }) => word);
const fighter = (entry, head = '') =>
  `${head}sides:\n  - name: A\n    fighters:\n      - ${entry}\n  - name: B\n`;

describe('completion', () => {
  test.each([
    ['|', ['sides', 'game', 'campaign', 'rules'], ['policy', 'bestiary', 'weapon']],
    ['name: x\n|\nsides: []', ['ruleset'], ['name', 'sides']],
    ['ruleset: |', ['bx', 'soak'], ['cairn']],
    ['game: |', ['cairn', '5e'], ['bx']],
    ['system: |', ['d20', 'chase'], ['cairn']],
    ['rules:\n  |\nhouseRules:\n  keen: {}', ['morale', 'keen'], ['sides']],
    ['rules: [|]', ['morale'], []],
    ['rules: { individual-d6: { ties: | } }', ['reroll'], ['morale']],
    [fighter('|'), ['weapon', 'ogre'], ['sword']],
    [fighter('{ armor: mail, | }'), ['weapon', 'hp'], ['armour', 'ogre']],
    [fighter('{ name: x, weapon: |'), ['sword'], ['mail']],
    [fighter('name: x\n        |\n        hp: 3'), ['weapon'], ['hp', 'name']],
    [fighter('{ name: x,\n          Armor: | }'), ['mail'], ['sword']],
    [fighter('{ weapon: { type: | } }', 'weapons: { flail: { like: mace } }\n'), ['sword', 'flail'], []],
    [fighter('{ class: | }'), ['cleric'], ['ogre']],
    [fighter('like: |', 'templates:\n  guard: {}\n'), ['ogre', 'guard'], ['sword']],
    [fighter('{ spells: [sleep, |] }'), ['fireball', 'bless'], ['ogre']],
    [fighter('spells:\n        - |'), ['fireball'], ['weapon']],
    [fighter('{ abilities: [|] }', 'abilities: { rage: {} }\n'), ['poison', 'rage'], []],
    [fighter('{ tactics: { target: | } }'), ['weakest'], []],
    [fighter('{ | }', 'scores: { luck: 3 }\n'), ['luck'], []],
    [fighter('{ | }', 'campaign: {}\n'), ['hireling'], []],
    [fighter('{ | }', 'system: ships\n'), ['skill'], ['weapon']],
    [fighter('{ | }', 'game: cairn\n'), ['wil', 'like'], ['weapon', 'worst']],
    [fighter('{ like: | }', 'game: cairn\n'), ['golem'], ['ogre']],
    [fighter('{ | }', 'game:\n  extends: cairn\n  scores: { grit: 1 }\n'), ['wil', 'grit'], []],
    ['game: cairn\nrules: { | }', ['first-round', 'impairedDie'], ['individual-d6']],
    ['houseRules:\n  keen:\n    on: |', ['hit', 'round-end'], ['hurt']],
    ['houseRules:\n  keen:\n    do:\n      - if: 1\n        do: { | }', ['hurt', 'give'], ['on']],
    ['houseRules:\n  keen: { do: { give: | } }\nconditions: { sore: }', ['prone', 'sore'], []],
    ['{ "sides": [{ "fighters": [{ "weapon": "|" }] }] }', ['sword'], []],
  ])('suits %j', (marked, wanted, unwanted) => {
    const found = words(marked);
    expect(wanted.filter((word) => !found.includes(word))).toEqual([]);
    expect(unwanted.filter((word) => found.includes(word))).toEqual([]);
  });

  test.each(['# weapon: |', 'name: The |', 'description: >\n  ruleset: |', 'nonsense:\n  |'])(
    'offers nothing in %j',
    (marked) => expect(words(marked)).toEqual([]),
  );

  test('reads a game by itself', () => {
    const game = { isGame: true };
    expect(words('name: x\n|', game)).toContain('turn');
    expect(words('scores: { skill: 1 }\nturn: { if: d6 + | }', game)).toEqual(['skill']);
    expect(words('modifiers: [edge]\nrules:\n  keen: { then: { | } }', game)).toEqual(['edge']);
  });

  test('keeps quiet, unasked, where a new line is likely', () => {
    expect(words('rules: |', { isUnasked: true })).toEqual([]);
    expect(words(fighter('weapon: |'), { isUnasked: true })).toContain('sword');
  });

  test('describes each word, and names no file or flag', () => {
    const all = ['|', 'game: cairn\n|', 'game:\n  |', fighter('{ | }'), fighter('weapon: |'), 'rules: [|]'];
    const flawed = all.flatMap((each) => offered(each)).filter(({ about }) => /^$|--|path of/.test(about));
    expect(flawed).toEqual([]);
  });

  test('finds its place among thousands of lines', () => {
    const many = (line) => Array.from({ length: 3000 }, (_, at) => line(at)).join('');
    const templates = `templates:\n${many((at) => `  t${at}:\n    hp: 1\n`)}`;
    const army = many(() => '{ hp: 1 }\n      - ');
    expect(words(fighter(`${army}name: x\n        like: |`, templates))).toContain('t2999');
  });
});

describe('a problem is underlined', () => {
  test.each([
    ['{ name: swrod, weapon: swrod }', 'weapon: [swrod]'],
    ['{ name: x, wepon: sword }', ' [wepon]: sword'],
    ['{ level: 2, str: 25, dex: 12 }', 'str: [25],'],
    ['{ hd: 2, attacks: [1d4, 1q4] }', '1d4, [1q4]'],
    ['{ name: x,\n          hp: 3, str: 25 }', 'str: [25] }'],
    ['name: x\n        str: 25 # strong', 'str: [25] #'],
    ['{ traits: [paralyses, flys] }', ', [flys]'],
    ['orge', '- [orge]'],
  ])('in %j', (entry, wanted) => {
    const text = `${fighter(entry)}    fighters: [orc]\n`;
    const { from, to } = spanOf(readScenario(text).left.problems[0], Text.of(text.split('\n')));
    expect(`${text.slice(0, from)}[${text.slice(from, to)}]${text.slice(to)}`).toContain(wanted);
  });
});

test.each([
  ['hp: 3 # x', 'hp: 12 # x', { from: 4, to: 5, insert: '12' }],
  ['aa', 'aaa', { from: 2, to: 2, insert: 'a' }],
  ['abab', 'ab', { from: 2, to: 4, insert: '' }],
])('the smallest edit from %j to %j', (was, now, edit) => expect(smallestEdit(was, now)).toEqual(edit));
