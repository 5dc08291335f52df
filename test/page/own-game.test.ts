import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readGameFile } from '../../src/page/screens/game/game-file.js';
import { gameSectionOf, withBody, withOwnGame } from '../../src/page/screens/game/game-section.js';
import { fileKindOf, withFileAdvice } from '../../src/page/work/named-files.js';
import { withRuleset } from '../../src/page/screens/game/with-ruleset.js';
import { PRESETS } from '../../src/scenario/game/presets.js';
import { readScenario } from '../../src/scenario/read-scenario.js';

const read = (path) => readFileSync(path, 'utf8');
const SIDES = 'sides: [{ fighters: [{}] }, { fighters: [{}] }]\n';
const TURN = 'scores: { hp: 4 } # few\nturn: { hurt: d4 }';

describe('a game in a scenario', () => {
  test.each(['', 'a', 'a:\n', '\n\n', ' a\n\n# b\n\tc: [\n  ', 'sides: 1\ngame:'])(
    'gives back %j as typed',
    (body) => {
      const text = `game: # mine\n  turn: x\n\n# Who fights\n${SIDES}`;
      const changed = withBody(text, gameSectionOf(text), body);
      expect(gameSectionOf(changed).body).toBe(body);
      expect(changed.endsWith(`\n\n# Who fights\n${SIDES}`)).toBe(true);
    },
  );

  test.each([
    `game: cairn # a note\n${SIDES}`,
    `Game: { extends: cairn }\n${SIDES}`,
    `game:\n    extends: cairn\n${SIDES}`,
    `system: odds\r\n${SIDES}`,
    JSON.stringify(parse(SIDES), null, 2),
  ])('takes the place of the game in %j', (scenario) => {
    const text = withOwnGame(scenario, TURN);
    expect(gameSectionOf(text).body).toBe(TURN);
    expect(parse(text)).toEqual({ game: parse(TURN), ...parse(SIDES) });
  });

  test.each(['cairn', 'strike-ranks'])('copied from %s is the same fight', (id) => {
    const example = read(`scenarios/${id}.yaml`);
    const [named, copied] = [example, withOwnGame(example, PRESETS.get(id))].map((text) =>
      // Only this mark tells a preset's rule from the user's own.
      JSON.stringify(readScenario(text).right, (key, value) => (key === 'unasked' ? undefined : value)),
    );
    expect(copied).toBe(named);
  });
});

describe('a game file', () => {
  const opened = (text, isGameOnly = false) => readGameFile({ name: 'mine.yaml', text }, isGameOnly);

  test('keeps its comments', () => {
    expect(opened(`---\n${TURN}`)).toEqual({ body: TURN });
    expect(opened(withOwnGame(SIDES, TURN), true)).toEqual({ body: TURN });
  });

  test('with fighters opens whole', () => {
    expect(opened(`game: cairn\n${SIDES}`)).toEqual({ scenario: `game: cairn\n${SIDES}` });
    expect(opened(`game: cairn\n${SIDES}`, true)).toEqual({ body: 'extends: cairn' });
  });

  test.each([
    ['', 'no game in this file'],
    [SIDES, 'no game in this file'],
    ['turn: [\nname: x', 'mine.yaml:2'],
    ['game: cairn\nrules: { morale: false }', '"rules" is outside "game"'],
  ])('is refused if it is %j', (text, cause) => expect(() => opened(text)).toThrow(cause));
});

describe('a file that a scenario names', () => {
  test.each([
    ['ruleset: ours.yaml', 'ruleset'],
    ['game: games/ours.yaml', 'game'],
    ['game: { extends: ours.yaml }', 'base'],
    ['bestiary: monsters/', 'bestiary'],
    ['policy: best.json', 'policy'],
    ['game: carin', undefined],
  ])('is known in %j', (line, kind) => {
    expect(fileKindOf(withFileAdvice(readScenario(`${line}\n${SIDES}`).left.problems[0]))).toBe(kind);
  });

  test('is written in, if it is a ruleset', () => {
    const files = [{ name: 'renamed.yaml', text: read('scenarios/rulesets/our-table.yaml') }];
    const text = withRuleset(read('scenarios/night-watch.yaml'), files);
    expect(parse(text)).toMatchObject({
      name: 'The night watch',
      ruleset: 'soak',
      weapons: { flail: { gold: 8 } },
    });
    expect(text).toContain('# a built-in template');
  });

  test('is written in with the one that it extends', () => {
    const top = { name: 'top.yaml', text: 'extends: base.yaml\nweapons: { flail: { gold: 9 } }' };
    const base = { name: 'base.yaml', text: 'extends: bx\nweapons: { flail: { like: mace, gold: 8 } }' };
    const scenario = `ruleset: top.yaml\n${SIDES}`;
    expect(() => withRuleset(scenario, [top])).toThrow('choose "base.yaml" too');
    expect(parse(withRuleset(scenario, [base, top]))).toEqual({
      ruleset: 'bx',
      weapons: { flail: { like: 'mace', gold: 9 } },
      ...parse(SIDES),
    });
  });

  test('is blamed for its own slips', () => {
    const file = { name: 'ours.yaml', text: 'templates:\n\twatchman: {}' };
    expect(() => withRuleset(read('scenarios/night-watch.yaml'), [file])).toThrow(
      /^ours.yaml:2: [^\n]*tab[^\n]*$/,
    );
  });

  test('is refused if one text would mean something else', () => {
    const file = { name: 'ours.yaml', text: 'extends: soak\nrules: { variable-damage: true }' };
    const scenario = `ruleset: ours.yaml\nrules: { modified-d6: true }\n${SIDES}`;
    expect(() => withRuleset(scenario, [file])).toThrow('would not mean the same');
  });
});
