import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { PRESETS } from '../../../src/scenario/game/presets.js';
import { sampled } from '../../support/solver.js';
import { accepted } from '../reading.js';
import { finding, findings, game, oddsOf, sides } from './read.js';

it('the game that the cases below change has no fault', () => expect(findings(game() + sides())).toEqual([]));

it('an unknown score, a turn that can hurt nobody and an out that holds from the start come at once', () => {
  const text = game('out: hp >= 0', 'turn:', '  - let: { total: 2d6 + skil }', '  - raise: hit');
  expect(findings(text + sides())).toEqual([
    finding('error fight.yaml:2', '"out" holds from the start'),
    finding('error fight.yaml:3', 'This turn can hurt nobody'),
    finding('error fight.yaml:4', '"skil" is not a known score or name. Did you mean "skill"?'),
  ]);
});

/** Each case is a cause and some lines of a game, of which the first is at fault. */
const inGame = (sort, cases) =>
  it.each(cases)('%s: %s', (cause, ...lines) => {
    expect(findings(game(...lines) + sides())).toEqual([finding(`${sort} fight.yaml:2`, cause)]);
  });

const step = (text) => `turn: [{ hurt: damage + skill }, ${text}]`;
const rule = (text) => `rules: { ours: ${text} }`;
const scores = (text) => `scores: { hp: 6, skill: 1, ${text} }`;
const NO_HP = ['scores: { wounds: 0 }', 'out: wounds >= 3'];
const WOUNDING = 'hurt: { add: { wounds: amount } }';
const TO_HIT = [
  'modifiers: [toHit, edge]',
  'turn: { if: d6 + toHit + edge >= 4, do: { hurt: damage + skill } }',
];
const CHAIN = Array.from({ length: 52 }, (_, n) => `f${n}: ${n < 51 ? `f${n + 1}` : 1}`).join(', ');

// prettier-ignore
describe('refusals', () => {
  describe('of keys', () => inGame('error', [
    ['Did you mean "order"?', 'ordre: together'],
    ['It belongs to the scenario', 'maxRounds: 3'],
    ['skill is under both scores and dice', 'dice: { damage: d4, skill: d6 }'],
    ['count has a meaning already', scores('count: 2')],
    ['could not read "d6" as a name', scores('d6: 2')],
    ['min is above max', scores('luck: { min: 3, max: 1 }')],
    ['from 0 to 3', scores('luck: { default: 4, min: 0, max: 3 }')],
    ['must be from 0 to 3, and 1d6 may not be', scores('luck: { default: d6, min: 0, max: 3 }')],
    ['hp goes under "scores"', 'dice: { damage: d4, hp: d6 }', ...NO_HP, WOUNDING, 'turn: { hurt: damage }'],
    ['Call the modifier skillBonus', 'modifiers: [skill]'],
    ['"luck" is not a known score', 'shows: [luck]'],
    ['a is worked out from itself: a reads b reads a', 'formulas: { a: b + 1, b: a + 1 }'],
    ['the limit is 50', `formulas: { ${CHAIN} }`],
    ['There is no target as the combat starts', scores('luck: target.skill')],
  ]));

  describe('of order', () => inGame('error', [
    ['write "order: { by: d6 + skill }"', 'order: d6 + skill'],
    ['Did you mean "together"?', 'order: togther'],
    ['first needs "by"', 'order: { first: lowest }'],
    ['The choices are round and combat', 'order: { by: d6, each: week }'],
    ['write "order: { by: skill }"', 'order: skill'],
    ['write "order: { by: d20, ties: reroll }"', 'order: random'],
    ['could never break a tie', 'order: { by: d1, ties: reroll }'],
    ['There is no target in "order"', 'order: { by: target.skill }'],
  ]));

  describe('of out', () => inGame('error', [
    ['is true of every fighter before the first round, so all would be dead', 'out: hp > 0'],
    ['so all would be fled', 'out: { dead: hp <= 0, fled: skill = 1 }'],
    ['cannot roll dice', 'out: hp <= -d6'],
    ['cannot roll dice', 'out: hp + damage <= 0'],
    ['There is no target in "out"', 'out: target.hp <= 0'],
    ['"gone" is not a known status', 'out: { dead: hp <= 0, gone: hp = 1 }'],
  ]));

  describe('of games in which nobody can fall', () => {
    inGame('error', [
      ['This turn can hurt nobody', 'turn: { heal: d6 }'],
      ['This turn can hurt nobody', 'turn: { hurt: 0 * d6 }'],
      ['This turn can hurt nobody', 'turn: { raise: miss }', 'moments: { falling: { hurt: 1 } }'],
      ['or one that changes wounds', 'turn: { say: Boo. }', ...NO_HP],
      ['"hurt" changes nothing that "out" reads, which is hp', 'hurt: { add: { skill: -amount } }'],
      ['"hurt" changes nothing that "out" reads, which is skill', 'out: skill <= 0'],
      ['hurt comes off hp, and this game has no such score', 'turn: { hurt: damage }', ...NO_HP],
      ['In the game\'s own "hurt"', 'hurt: [{ hurt: amount }, { add: { wounds: 1 } }]', ...NO_HP, 'turn: { hurt: damage }'],
    ]);

    it.each([
      ['A game needs "turn"', '{ scores: { hp: 6 } }'],
      ['A game without hp needs "out"', `{ scores: { wounds: 0 }, ${WOUNDING}, turn: { hurt: 1 } }`],
    ])('%s', (cause, text) => {
      expect(findings(`name: Ours\ngame: ${text}\n${sides()}`)).toEqual([finding('error fight.yaml:2', cause)]);
    });
  });

  describe('of names', () => inGame('error', [
    ['Define it under "scores", "dice" or "options"', step('{ hurt: courage }')],
    ['To subtract, put spaces round the minus', step('{ hurt: damage-skill }')],
    ['"traget" is not a known owner', step('{ hurt: traget.skill }')],
    ['Write it without "target."', step('{ hurt: target.round }')],
    ['Only a condition has a giver', step('{ hurt: giver.skill }')],
    ['no "let" has named it by then', step('{ hurt: total }, { let: { total: d6 } }')],
    ['round is always the number of the round', step('{ let: { round: 2 } }')],
    ['This game does not name it', rule('{ on: hit, when: { natural: 6 }, do: { hurt: 1 } }')],
    ['There is no target at the moment round-end', rule('{ on: round-end, do: { hurt: target.skill } }')],
    ['dealt cannot be known at the moment round-start', rule('{ on: round-start, do: { heal: dealt } }')],
  ]));

  describe('of steps', () => inGame('error', [
    ['It belongs to the d20 system', step('{ hurt: 1, drain: 1 }')],
    ['"dazed" is not a known condition', step('{ give: dazed }')],
    ['Did you mean "skill"?', step('{ add: { skil: 1 } }')],
    ['damage cannot be changed here', step('{ set: { damage: 1 } }')],
    ['most is for "who: foes" or "who: allies"', step('{ hurt: 1, most: 2 }')],
    ['"wild" is not a known label of this choice', step('{ choose: { hard: { hurt: 1 }, soft: [] }, usually: { wild: hp < 3 } }')],
    ['heal restores hp, and this game has no such score', 'turn: [{ hurt: damage }, { heal: 1 }]', ...NO_HP, WOUNDING],
    ['"will" is not a known save', step('{ hurt: 1, save: will }')],
    ['The save will needs a "dc"', step('{ hurt: 1, save: will }'), 'saves: { will: d20 >= dc }'],
    ['The save will does not read bonus', step('{ hurt: 1, save: will, bonus: 1 }'), 'saves: { will: d20 >= 11 }'],
    ['The save skill does not read dc', step('{ hurt: 1, save: skill, dc: 12 }')],
    ['Write "attack: foe"', rule('{ on: round-end, do: { attack: target } }')],
    ['as they are listed', 'turn: { attack: all, damage: d8 }', 'attack: { hurt: damage + skill }'],
    ['no dice called damage', 'turn: { attack: target, damage: d8 }', 'attack: { hurt: bite + skill }', 'dice: { bite: d4 }'],
    ['no modifier toHit', rule('{ on: miss, uses: 1, do: { attack: target, toHit: 2 } }')],
    ['cannot be raised', step('{ raise: action }')],
    ['two numbers at most', step("{ say: '{hp} {skill} {target.hp}' }")],
    ['{damage} cannot be told', step("{ say: '{self} deals {damage}.' }")],
  ]));

  describe('of a newcomer\'s slips, each with its cure and nothing else', () => inGame('error', [
    ['Put hurt under "do"', 'turn: { if: d6 >= 4, hurt: damage }'],
    ['"else" goes in the same step as its "if"', step('{ else: { raise: miss } }')],
    ['Put another "if" under "else"', step('{ if: d6 > 3, do: [], else if: d6 > 1 }')],
    ['write "let: { total: 2d6 }"', step('{ roll: 2d6 }')],
    ['Write "who: self" or "who: target"', step('{ hurt: 1, who: enemy }')],
    ['Put quotes round words that start with a brace', step('{ say: {self} swings }')],
    ['Write {self} or {target}', step("{ say: '{attacker} swings.' }")],
    ['Write {self} or {target}', step("{ say: '{self.name} swings.' }")],
    ['only in the steps after a "hurt"', "turn: { hurt: damage, say: 'It does {dealt}.' }"],
    ['write (skill)d6', 'turn: { hurt: skilld6 }'],
    ['as in (skill)d6', 'turn: { hurt: skill d6 }'],
    ['Write >= for at least', step('{ if: d6 => 4, do: [] }')],
    ['as a bare number', step('{ if: d100 <= 45%, do: [] }')],
    ['as a bare number', scores('parry: 45%')],
    ['Remainders are not read', step('{ if: d100 % 11 = 0, do: [] }')],
    ['with a dot', step("{ hurt: target's skill }")],
    ['with a dot', step('{ hurt: target skill }')],
    ['The foe is target', step('{ hurt: enemy.skill }')],
    ['takes a hyphen', step('{ hurt: sword skill }')],
    ['write *3/2', 'turn: { hurt: damage * 1.5 }'],
    ['scores must be a map', 'scores: [hp, skill]'],
    ['hp has no value', 'scores: { hp: , skill: 1 }'],
    ['"hp" is not a known status', 'out: { hp: 0 }'],
    ['Join tests with or', 'out: [hp <= 0, skill <= 0]'],
    ['To deal damage, put "hurt" under "turn"', 'hurt: d6'],
    ['as in [toHit]', 'modifiers: { toHit: 0 }'],
    ['unless it has "words"', 'options: { mode: easy }'],
    ['A rule of your own needs "then", or "on" and "do"', rule('{ heal: 1 }')],
  ]));

  describe('of rules', () => inGame('error', [
    ['Did you mean "hit"?', rule('{ on: hitt, do: { hurt: 1 } }')],
    ['A moment of your own comes when a step raises it', 'moments: { flourish: { hurt: 1 } }'],
    ['An action is a rule', 'moments: { action: { hurt: 1 } }'],
    ['"rules" has a name ours already', rule('{ on: hit, do: { hurt: ours } }'), 'options: { ours: 1 }'],
    ['A game lists under "modifiers"', rule('{ then: { toHit: 2 } }')],
    ['Did you mean "edge"?', rule('{ then: { edeg: 2 } }'), ...TO_HIT],
    ['"then" and "on" go in separate parts', rule('{ then: { toHit: 2 }, on: round-end, do: { heal: 1 } }'), ...TO_HIT],
    ['can give only one', rule('{ uses: 1, then: { toHit: 2, edge: 1 } }'), ...TO_HIT],
    ['no battlefield or spell slots', rule('{ on: action, range: 30, do: { hurt: 1 } }')],
    ['"mana" is not a known score', rule('{ on: action, cost: { mana: 1 }, do: { hurt: 1 } }')],
    ['so it cannot roll dice', rule('{ on: hit, uses: damage, do: { hurt: 1 } }')],
    ['is read for every possible target', rule('{ on: action, when: d6 > 3, do: { hurt: 1 } }')],
    ['"Green" is not a known side', rule('{ on: hit, when: { side: Green }, do: { hurt: 1 } }')],
    ['a map such as { condition: prone', rule('{ on: hit, when: { target: weak }, do: { hurt: 1 } }')],
    ['"morale" is not a known rule or option', 'rules: { morale: false }'],
  ]));
});

// prettier-ignore
describe('warnings', () => inGame('warning', [
  ['No formula reads the modifier toHit', 'modifiers: [toHit]'],
  ['Nothing in force reads the option bonus', 'options: { bonus: 1 }'],
  ['This game never raises damaging', rule('{ on: damaging, do: { heal: 1 } }')],
  ['Did you mean "hit"?', step('{ raise: hti }')],
  ['Nothing reads armour', scores('armour: 2')],
  ['Nothing reads skil, so it changes nothing. Did you mean "skill"?', scores('skil: 2')],
  ['No step gives the condition dazed', 'conditions: { dazed: { skipsTurn: true } }'],
  ['All the harm in this game falls on whoever takes the turn', 'turn: { add: { hp: -damage - skill } }'],
  ['All the harm in this game falls on whoever takes the turn', 'turn: { who: self, do: { hurt: damage + skill } }'],
  ['read target.hp', step('{ set: { hp: hp - 1 }, who: target }')],
  ['damage is rolled afresh', step('{ if: damage >= 2 and damage <= 3, do: { hurt: 1 } }')],
  ['damage is rolled afresh', step('{ if: damage >= 2, do: { hurt: damage - 1 } }')],
  ['damage is rolled afresh', step('{ if: damage = 4, do: { hurt: 2 } }, { if: damage = 3, do: { hurt: 1 } }')],
  ['can come to 13, which has no row', step('{ roll: 2d6 + skill, table: { 2-6: [], 7-12: { hurt: 1 } } }')],
  ['write the row as "6 or less"', step('{ let: { move: 2d6 - skill } }, { roll: move, table: { 2-6: [], 7+: { hurt: 1 } } }')],
  ['always holds, since it is never 0', step('{ if: d6 + skill, do: { hurt: 1 } }')],
  ['always holds, since it is never 0', 'saves: { will: d20 + skill + bonus }'],
  ['a bare number always holds', step('{ if: d6 = 5 or 6, do: { hurt: 1 } }')],
  ['a bare number always holds', rule('{ on: hit, when: round = 1 or 2, do: { hurt: 1 } }')],
  ['never holds, whatever the dice show', step('{ if: d6 >= 7, do: { hurt: 1 } }')],
  ['move it to "dice"', scores('damage: d6'), 'dice: {}'],
  ['What they were dealt is amount', 'hurt: { hurt: damage - 1 }'],
  ['This makes every blow heal', 'hurt: { add: { hp: amount } }'],
  ['Nobody is ever dead, since down is tried first', 'out: { down: hp <= 0, dead: hp <= -2 }'],
  ['One whom a blow takes past hp = 0 fights on', 'out: hp = 0'],
  ['makes another without end', step('{ attack: target }')],
]));

// prettier-ignore
it.each([
  ['turn: { if: d6 < skill + 3, do: { hurt: target.damage, who: self, by: target } }'],
  [step('{ set: { skill: self.skill + 1 }, who: target }')],
  [step('{ let: { result: damage } }, { if: result >= 2 and result <= 3, do: { hurt: result } }')],
  [step('{ roll: d6 + skill, table: { 2-3: { hurt: 1 }, 4: { hurt: 2 } } }')],
  [step('{ roll: 2d6 + skill, table: { 6-: [], 7+: { hurt: 1 } } }')],
  [step('{ if: 3d6cs>=5, do: { hurt: 1 } }')],
  [step('{ if: d6 = 6, do: { attack: target } }')],
  ['out: { dead: hp < 0, down: hp = 0 }'],
  ['out: { dead: hp <= -2, down: hp <= 0 }'],
  [step('{ add: { wounds: 1 }, who: target }'), scores('wounds: 0'), 'out: wounds = 3'],
  [step('{ hurt: might + 1 }'), scores('might: 3d6')],
])('what only looks like a slip has no warning: %s', (...lines) => {
  expect(findings(game(...lines) + sides())).toEqual([]);
});

it.each([
  ['scores: { hp: 6 }\nturn: { hurt: d6 }\n', 'This is a game file'],
  [`scores: { hp: 6 }\nturn: { hurt: d6 }\n${sides()}`, 'indent "scores" and "turn" under it'],
])('the keys of a game in place of a scenario get one refusal: %#', (text, cause) => {
  expect(findings(text)).toEqual([finding('error fight.yaml:2', cause)]);
});

describe('fighters', () => {
  /** The fighter is on line 2. */
  const found = (fighter, ...lines) => findings(sides(fighter) + game(...lines));
  const SCORE = 'scores: { hp: 6, skill: { min: 1, summary: Give a modifier as knack } }';
  const SIZE = scores('size: { default: small, words: { small: 0, large: 1 } }');

  // prettier-ignore
  it.each([
    ['{ skil: 2 }', 'Did you mean "skill"?'],
    ['{ luck: 4 }', 'from 0 to 3', scores('luck: { min: 0, max: 3 }')],
    ['{ size: larg }', 'Did you mean "large"?', SIZE],
    ['{ skill: skill + 1 }', 'skill is worked out from itself'],
    ['{ name: Hob, hp: 0 }', '"out" holds from the start for Hob, who would be dead'],
    ['goblin', 'Define it under "templates"'],
    ['goblen', 'Did you mean "goblin"?', 'templates: { goblin: { hp: 3 } }'],
    ['{ heat: 1 }', 'The game keeps it for itself', scores('heat: { hidden: true }')],
    ['{ bonus: 1 }', 'It is an option', 'options: { bonus: 0 }'],
    ['{ skill: -1 }', 'Give a modifier as knack.', SCORE],
    ['{ abilities: [rage] }', 'Define it under "abilities"'],
    ['{ abilities: [raeg] }', 'Did you mean "rage"?', 'abilities: { rage: { on: hit, do: { hurt: 1 } } }'],
    ['{ tactics: { target: tallest } }', 'random, first and weakest'],
    ['{ attacks: 2 }', 'could be their count or their damage'],
    ['{ attacks: [{ skill: d6 }] }', 'an attack can give it only a number'],
    ['{ attacks: [{ hp: 3 }] }', '"hp" is not a known key of an attack'],
    ['{ attacks: [d6] }', 'This game has no "damage"', 'dice: { bite: d4 }', 'turn: { hurt: bite + skill }'],
    [`{ attacks: [${'{ count: 20 }, '.repeat(10)}] }`, 'too many attacks'],
  ])('refuses %s', (fighter, cause, ...lines) => {
    expect(found(fighter, ...lines)).toEqual([finding('error fight.yaml:2', cause)]);
  });

  it('refuses more than 5,000 in all', () => {
    expect(found('{ count: 5000 }')).toEqual([finding('error fight.yaml:1', 'too many fighters')]);
  });

  // prettier-ignore
  it.each([
    ['{ skill: +3 }', 'looks like a bonus. The game says of it: Give a modifier as knack.', SCORE],
    ['{ resists: [mundane] }', 'damage is mundane only if its "type" says so'],
    ['{ name: Hob, hp: d6 - 1 }', 'On some rolls Hob starts out dead'],
    ['{ attacks: [d4, d6] }', 'only the first of these is made', 'turn: { attack: target }', 'attack: { hurt: damage + skill }'],
    ['{ immune: [fier] }', 'Did you mean "fire"?', step('{ hurt: 1, type: fire }')],
  ])('warns of %s', (fighter, cause, ...lines) => {
    expect(found(fighter, ...lines)).toEqual([finding('warning fight.yaml:2', cause)]);
  });

  it('warns of a key that nothing reads', () => {
    expect(found('{ luck: 2 }', scores('luck: 0'))).toContainEqual(
      finding('warning fight.yaml:2', 'Nothing in force reads luck'),
    );
  });

  it.each([
    ['abilities', 'no fighter lists that ability'],
    ['conditions', 'nothing gives that condition'],
  ])('warns of switching on one of the %s that nobody has', (section, cause) => {
    const text = `rules: { rage: true }\n${game(`${section}: { rage: { on: hit, do: { hurt: 1 } } }`)}${sides()}`;
    expect(findings(text)).toContainEqual(finding('warning fight.yaml:1', cause));
  });
});

describe('a game that never ends', () => {
  it('is unresolved where no blow gets through', () => {
    const text = game(scores('armour: 4'), 'turn: { hurt: damage + skill - 1 - target.armour }') + sides();
    expect(oddsOf(text).unresolvedProbability).toBeCloseTo(1, 9);
    expect(sampled(accepted(text).scenario, 2)).toEqual([0, 0, 0, 2]);
  });

  it.each([
    [
      'a moment raises itself',
      'turn: { raise: again }',
      'moments: { again: [{ raise: again }, { hurt: 1 }] }',
    ],
    ['an attack makes another', 'attack: [{ attack: target }, { hurt: 1 }]', 'turn: { attack: all }'],
    ['hurt hurts back', 'hurt: [{ raise: ouch }, { hurt: amount }]', 'moments: { ouch: { hurt: 1 } }'],
    [
      'repeats are nested',
      'turn: [{ repeat: 1000, do: { repeat: 1000, do: { repeat: 1000, do: { add: { skill: 1 } } } } }, { hurt: 1 }]',
    ],
  ])('is unresolved where %s', (_, ...lines) => {
    expect(sampled(accepted(game(...lines) + sides()).scenario, 2)).toEqual([0, 0, 0, 2]);
  });
});

describe('a preset for two', () => {
  const fight = (preset, first, more = '') =>
    findings(`game: ${preset}\nsides:\n  - fighters: ${first}\n  - fighters: [{}]\n${more}`);

  it.each([
    ['odds', '[{ count: 2 }]', '', 3, 'one unit'],
    ['{ extends: odds }', '[{}, {}]', '', 3, 'one unit'],
    ['odds', '[{}]', '  - fighters: [{}]', 5, 'two sides'],
    ['delve', '[{ count: 2 }]', '', 3, 'is a duel'],
  ])('%s refuses a third in %s %s', (preset, first, more, line, cause) => {
    expect(fight(preset, first, more)).toEqual([finding(`error fight.yaml:${line}`, cause)]);
  });

  it('takes any number under a turn of its own', () => {
    const { turn } = parse(PRESETS.get('odds'));
    expect(fight(JSON.stringify({ extends: 'odds', turn }), '[{ count: 2 }]')).toEqual([]);
  });
});
