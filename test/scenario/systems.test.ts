import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { accepted, refused } from './reading.js';

/** The hero is on line 3, and `rest` starts on line 5. */
const delve = (rest = '', hero = '', side = '') =>
  `system: delve\nsides:\n  - { ${side} fighters: [{ ${hero} }] }\n  - fighters: [{ target: 8 }]\n${rest}`;
const odds = (rest = '', unit = '') =>
  `system: odds\nsides:\n  - fighters: [{ ${unit} }]\n  - fighters: [{}]\n${rest}`;
/** The rows start on line 7. */
const table = (name, ...rows) => `tables:\n  ${name}:\n${rows.map((row) => `    ${row}\n`).join('')}`;
const problems = (text, options = {}) =>
  refused(text, options).problems.map(({ line, message }) => [line, message]);
const at = (line, pattern) => [[line, expect.stringMatching(pattern)]];

test.each(['odds', 'delve'])('the example of %s reads without a warning', (system) => {
  const text = readFileSync(new URL(`../../scenarios/${system}.yaml`, import.meta.url), 'utf8');
  expect(accepted(text)).toMatchObject({ scenario: { system }, warnings: [] });
});

describe('tables', () => {
  test('one is replaced whole, in rising order and with every column', () => {
    const { tables } = accepted(delve(table('reprisal', '3-11:', '2, 12: { harm: killed }'))).scenario;
    const nothing = { harm: 'none', drops: 0, retreats: false, turns: 0 };
    expect(tables.reprisal).toEqual([
      { min: 2, max: 2, values: { ...nothing, harm: 'killed' } },
      { min: 3, max: 11, values: nothing },
      { min: 12, max: 12, values: { ...nothing, harm: 'killed' } },
    ]);
  });

  test('the others stay as they were', () => {
    const { tables } = accepted(odds(table('results', '0: {}', '1+: { loser: routs }'))).scenario;
    expect([tables.results.length, tables.ratios.length]).toEqual([2, 8]);
  });

  test.each([
    [['2-5: {}', '8-12: {}'], 8, /gap before the row "8-12": nothing covers 6 to 7/],
    [['3-12: {}'], 7, /gap before the row "3-12": nothing covers 2\./],
    [['2-5: {}', '6-11: {}'], 8, /gap after the row "6-11": nothing covers 12\./],
    [['2-7: {}', '7-12: {}'], 8, /"7-12" .* overlaps the row "2-7" at 7\./],
    [['2-12: {}', '5: {}'], 8, /"5" .* overlaps the row "2-12" at 5\./],
    [['2-12: {}', '13: {}'], 8, /"13" .* can never come up/],
    [['2-6: {}', 'high: {}'], 8, /range/],
    [['2-6: {}', '7-12: { trns: 1 }'], 8, /trns.*turns/],
    [['2-12: { harm: tickled }'], 7, /tickled/],
    [['{}'], 6, /has no rows/],
  ])('%j is refused at line %i', (rows, line, message) => {
    expect(problems(delve(table('reprisal', ...rows)))).toEqual(at(line, message));
  });

  test('one with an open end must keep it', () => {
    expect(problems(odds(table('results', '0-5: {}')))).toEqual(at(7, /nothing covers 6 or more/));
  });

  test('an unknown one is refused', () => {
    expect(problems(delve(table('reprisals', '2-12: {}')))).toEqual(at(6, /"reprisals"/));
  });
});

describe('keys', () => {
  test('a misspelt one is refused with the right spelling', () => {
    expect(problems(odds('', 'strenght: 5'))).toEqual(at(3, /strenght.*strength/));
  });

  test.each(['hp: 5', 'weapon: sword', 'armour: mail', 'tactics: { target: weakest }'])(
    "d20's %s is refused",
    (key) => {
      expect(problems(odds('', key))).toEqual(at(3, /in the system odds/));
    },
  );

  test.each(['ruleset: plain', 'encounters: []', 'field: { distance: 30 }', 'rules: { shield-soak: true }'])(
    "d20's %s is refused",
    (key) => {
      expect(problems(odds(key)).map(([line]) => line)).toEqual([5]);
    },
  );

  test('only a multiplier may be a fraction', () => {
    expect(accepted(odds('', 'quality: 1.25')).scenario.fighters[0].stats).toEqual({
      strength: 100,
      quality: 1.25,
      grade: 3,
    });
    expect(problems(odds('', 'strength: 1.5'))).toEqual(at(3, /whole number/));
  });

  test("a system's own objection is given the fighter's line", () => {
    expect(problems(odds('', 'count: 2'))).toEqual(at(3, /one unit/));
  });
});

describe('--rule', () => {
  test("is laid over the scenario's options", () => {
    const { rules } = accepted(odds('rules: { odds: { die: 8, menPerPip: 1 } }'), {
      overrides: ['odds={menPerPip: 5}'],
    }).scenario;
    expect(rules.odds).toMatchObject({ die: 8, menPerPip: 5, gradePercent: 20 });
  });

  test.each([
    ['odds=false', /cannot be switched off/],
    ['odds={menPerPop: 5}', /menPerPip/],
    ['shield-soak=true', /shield-soak/],
  ])('%s is refused', (override, message) => {
    expect(refused(odds(), { overrides: [override] }).message).toMatch(message);
  });
});

test("a side's tactics hold unless the fighter has their own", () => {
  const attempts = (...parts) =>
    accepted(delve('', ...parts)).scenario.fighters.map(({ tactics }) => tactics.attempts);
  expect(attempts('', 'tactics: { attempts: 2 },')).toEqual([2, 'until-settled']);
  expect(attempts('tactics: { attempts: 5 }', 'tactics: { attempts: 2 },')).toEqual([5, 'until-settled']);
});
