import { readdirSync, readFileSync } from 'node:fs';
import { signal } from '@preact/signals';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { Draft } from '../../src/page/state/draft.js';
import { edited } from '../../src/page/state/plain-data.js';

function after(text: string, path: (string | number)[], value: unknown) {
  const draft = new Draft(signal(text));
  draft.set(path, value);
  return draft.text.value;
}

const TEXT = `# A test
name:   Odd spacing   # kept
sides:
  # The first
  - name: Red
    fighters:
      - { name: A,  armor: mail, spells: [sleep] } # first
      - {
          name: B,
          level: 2,
        }
      - orc # second
  - fighters:
      - name: C
        hp: 4 # third
`;
const RED = ['sides', 0, 'fighters'];
const BLUE = ['sides', 1, 'fighters'];

describe('an edit touches only its own characters', () => {
  it.each([
    [['name'], 'New', 'name:   Odd spacing', 'name: New'],
    [[...RED, 0, 'armour'], 'plate', 'armor: mail', 'armor: plate'],
    [[...RED, 0, 'armour'], undefined, 'armor: mail, ', ''],
    [[...RED, 0, 'name'], 'A, the bold', 'name: A,', 'name: "A, the bold",'],
    [[...RED, 0, 'spells', 1], 'web', '[sleep]', '[sleep, web]'],
    [[...RED, 0, 'spells'], undefined, ', spells: [sleep]', ''],
    [[...RED, 0, 'slots', '1'], 2, '[sleep]', '[sleep], slots: { 1: 2 }'],
    [[...RED, 1, 'hp'], 5, 'level: 2,', 'level: 2,\n          hp: 5,'],
    [[...RED, 2], { like: 'orc', count: 2 }, '- orc', '- { like: orc, count: 2 }'],
    [[...RED, 2], undefined, '      - orc # second\n', ''],
    [[...RED, 3], { like: 'elf' }, '# second\n', '# second\n      - { like: elf }\n'],
    [[...BLUE, 1], { name: 'D', hp: 1 }, '# third\n', '# third\n      - name: D\n        hp: 1\n'],
    [[...BLUE, 0, 'name'], undefined, 'name: C\n        ', ''],
    [['sides', 1, 'name'], 'Blue', '- fighters:', '- name: Blue\n    fighters:'],
    [['rules', 'cleave'], true, '# kept\n', '# kept\nrules: { cleave: true }\n'],
    [['sides', 2], { fighters: [{ hp: 1 }] }, '# third\n', '# third\n  - fighters:\n      - { hp: 1 }\n'],
  ])('%j becomes %j', (path, value, from, to) => {
    expect(after(TEXT, path, value)).toBe(TEXT.replace(from, to));
    expect(after(TEXT.replaceAll('\n', '\r\n'), path, value)).toBe(
      TEXT.replace(from, to).replaceAll('\n', '\r\n'),
    );
  });

  it('in every example, a new key of a fighter leaves no trace once it is taken out', () => {
    for (const file of readdirSync('scenarios').filter((name) => name.endsWith('.yaml'))) {
      const text = readFileSync(`scenarios/${file}`, 'utf8');
      if (typeof parse(text).sides?.[0].fighters[0] !== 'object') continue;
      const marked = after(text, [...RED, 0, 'mark'], 1);
      expect(parse(marked).sides[0].fighters[0].mark).toBe(1);
      expect(after(marked, [...RED, 0, 'mark'], undefined)).toBe(text);
    }
  });

  it('takes out the right one of two that are alike', () => {
    expect(after('a:\n  - { b: 1 } # one\n  - { b: 1 } # two\n', ['a', 0], undefined)).toBe(
      'a:\n  - { b: 1 } # two\n',
    );
  });

  it('keeps JSON as JSON, and starts an empty text', () => {
    expect(after('{\n  "a": 1\n}\n', ['b'], 'c')).toBe('{\n  "a": 1,\n  "b": "c"\n}\n');
    expect(after('# Mine\n', ['name'], 'A')).toBe('# Mine\nname: A\n');
  });
});

describe('with aliases, only the fighter that was edited changes', () => {
  const ALIASED = '# Twins\na:\n  - &twin { hp: 3 } # one\n  - *twin # two\n  - { <<: *twin, ac: 5 }\n';
  it.each([
    [['a', 1, 'hp'], 4, [{ hp: 3 }, { hp: 4 }, { hp: 3, ac: 5 }]],
    [['a', 0, 'hp'], 4, [{ hp: 4 }, { hp: 3 }, { hp: 3, ac: 5 }]],
    [['a', 2, 'hp'], undefined, [{ hp: 3 }, { hp: 3 }, { ac: 5 }]],
    [['a', 0], undefined, [{ hp: 3 }, { hp: 3, ac: 5 }]],
  ])('%j becomes %j', (path, value, a) => {
    const text = after(ALIASED, path, value);
    expect(parse(text, { merge: true })).toEqual({ a });
    expect(text).toMatch(/^# Twins\n.*# two/s);
  });
});

it('makes several changes one step of undo', () => {
  const draft = new Draft(signal('a: 1 # one\nb: 2\nc: 3 # three\n'));
  draft.set([], { a: 5, c: 3, d: 4 });
  expect(draft.text.value).toBe('a: 5 # one\nc: 3 # three\nd: 4\n');
  draft.undo.back();
  expect(draft.text.value).toBe('a: 1 # one\nb: 2\nc: 3 # three\n');
});

it('any value, set anywhere in an example, reads back as it was given and leaves the opening comment', () => {
  const pathsIn = (value: unknown): (string | number)[][] =>
    typeof value !== 'object' || value === null
      ? []
      : Object.entries(value).flatMap(([key, part]) => {
          const step = Array.isArray(value) ? Number(key) : key;
          return [[step], ...pathsIn(part).map((path) => [step, ...path])];
        });
  const texts = ['barrow', '5e', 'campaign', 'house-rules'].map((name) =>
    readFileSync(`scenarios/${name}.yaml`, 'utf8'),
  );
  const word = fc.constantFrom(
    '',
    'a: b',
    '# c',
    'x, y',
    '1',
    'true',
    '[',
    '- z',
    'two\nlines',
    '*',
    3,
    false,
  );
  const value = fc.oneof(
    word,
    fc.constant(undefined),
    fc.array(word, { maxLength: 2 }),
    fc.record({ key: word, list: fc.constant([{ a: 1 }]) }),
  );
  const edit = fc.property(fc.constantFrom(...texts), fc.nat(), value, (text, pick, wanted) => {
    const paths = pathsIn(parse(text));
    const path = paths[pick % paths.length];
    const result = after(text, path, wanted);
    expect(parse(result)).toEqual(edited(parse(text), path, wanted));
    expect(result.split('\n')[0]).toBe(text.split('\n')[0]);
  });
  fc.assert(edit, { seed: 1, numRuns: 100 });
});
