import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { isRight } from 'fp-ts/lib/Either.js';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import type { Problem } from '../../src/base/failure.js';
import { readScenario } from '../../src/scenario/read-scenario.js';
import type { Located } from '../../src/scenario/source/located.js';
import { parseYaml } from '../../src/scenario/source/parse-yaml.js';
import { plainValue } from '../../src/scenario/source/plain-value.js';
import { plainYaml } from '../../src/scenario/source/plain-yaml.js';

const spelt = ({ value, line, parts, items }: Located): unknown => [
  value,
  line,
  parts && [...parts].map(([key, part]) => [key, spelt(part)]),
  items?.map(spelt),
];

function quickly(text: string) {
  const read = plainYaml(text);
  return isRight(read) ? read.right : undefined;
}

function faultsIn(text: string, trusted?: number) {
  const parsed = parseYaml(text, trusted);
  return isRight(parsed) ? [] : parsed.left;
}

function faultsInExcerpt(text: string) {
  const read = plainYaml(text);
  return isRight(read) ? [] : faultsIn(read.left.text, read.left.trusted);
}

/** Whether the text was plain. If so, the library must find no fault in it, and the same values on the same lines. */
function isReadAlike(text: string) {
  const quick = quickly(text);
  if (!quick) return false;
  const parsed = parseYaml(text);
  const problems: Problem[] = isRight(parsed) ? [] : parsed.left;
  const full = isRight(parsed) ? plainValue(parsed.right, problems) : undefined;
  expect(problems, text).toEqual([]);
  expect(JSON.stringify(spelt(quick)), text).toBe(JSON.stringify(full && spelt(full)));
  return true;
}

const WORDS = [
  ...'a b hp 7 -3 007 1.10 1.5 1e+21 -0 0x1F .inf true True null ~ << __proto__ d6+1 é 🗡 a:b a#b'.split(' '),
  ...["it's", 'say "no"', 'AC 5, HD 1', 'two\nlines', 'two\nlines\n', 'a few words that run on and on', ''],
  ...['two\n\nparagraphs', 'far\n\n\napart\n\n'],
];
const MARKS = [
  '[a: 1, b]',
  ...['&a1 ', '*a1', '*a2', '<<: *a1', '<<: ', '!!str ', '\\u00e9', '\\x41', '":'],
  ...String.raw`: - # , [ ] { } " ' | > |- >+ ? &a *a ! % \ --- ... // #AT`.split(' '),
  ...[' ', '  ', '\n', '\n\n', '\n ', '\n  ', '\n    ', '\t', ': ', ':\n', '- ', ' # note', ' #AT 1', ', '],
  ...['\n# note\n', '\n  # note\n', '\n      # note\n', '\n---\n', '\n...\n', '\u2028', '\u3000', ''],
  ...['\f', '\n\f', '\v', '\u0001', '\u0002', '\u001f', '\u007f', '\u0085', '\u00a0', '\ufeff'],
];

const word = fc.constantFrom(...WORDS);
const { map } = fc.letrec((tie) => ({
  map: fc.dictionary(fc.oneof(word, fc.stringMatching(/^[a-z]{1,3}$/)), tie('value'), {
    minKeys: 1,
    maxKeys: 3,
  }),
  value: fc.oneof({ maxDepth: 3 }, word, fc.integer(), fc.array(tie('value'), { maxLength: 3 }), tie('map')),
}));
const style = fc.record({
  collectionStyle: fc.constantFrom('block' as const, 'flow' as const),
  defaultStringType: fc.constantFrom(
    'PLAIN' as const,
    'PLAIN' as const,
    'QUOTE_SINGLE' as const,
    'BLOCK_FOLDED' as const,
  ),
  defaultKeyType: fc.constantFrom('PLAIN' as const, 'PLAIN' as const, 'QUOTE_DOUBLE' as const),
  indent: fc.integer({ min: 1, max: 4 }),
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(0, 24),
  minContentWidth: fc.constant(0),
});
/** What is there twice is written with an anchor and an alias. */
const repeating = fc.tuple(map, map, fc.nat(3)).map(([one, other, how]) => {
  const inner = Object.values(one)[0];
  return [
    { one, ...other, again: one },
    { list: [one, other, inner, one] },
    { one, merged: { '<<': one, ...other } },
    { one, other, merged: [{ '<<': [other, one] }, inner] },
  ][how];
});
const asYaml = fc.tuple(fc.oneof(map, repeating), style, fc.boolean()).map(([value, options, isBare]) => {
  const text = stringify(value, options);
  return options.collectionStyle === 'flow' && !isBare
    ? `top: ${text.trimEnd().replaceAll('\n', '\n ')}\n`
    : text;
});
const asJson = fc.tuple(map, fc.nat(2)).map(([value, indent]) => JSON.stringify(value, null, indent));
const written = fc.oneof({ arbitrary: asYaml, weight: 5 }, { arbitrary: asJson, weight: 1 });
const slip = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom(...MARKS, ...WORDS));
const mistyped = fc.tuple(written, fc.array(slip, { maxLength: 3 })).map(([text, slips]) =>
  slips.reduce((before, [where, lost, added]) => {
    const at = where % (before.length + 1);
    return before.slice(0, at) + added + before.slice(at + lost);
  }, text),
);

describe('everyday YAML', () => {
  it('is read as the library reads it, however it is mistyped', () => {
    let plain = 0;
    fc.assert(
      fc.property(mistyped, (text) => void (plain += Number(isReadAlike(text)))),
      { seed: 20, numRuns: 4000 },
    );
    expect(plain).toBeGreaterThan(600);
  });

  it('is what the examples and games are written in', () => {
    const files = ['scenarios', 'games'].flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.yaml'))
        .map((name) => readFileSync(join(folder, name), 'utf8')),
    );
    expect(files.filter((text) => !isReadAlike(text)).map((text) => text.slice(0, 80))).toEqual([]);
  });

  it.each([
    ['a repeated key', 'hp: 1\nhp: 2'],
    ['an alias inside its own anchor', 'a: &guard [*guard]'],
    ['too many aliases', `a: &a 1\nb: &b [${'*a,'.repeat(10)}]\nc: [${'*b,'.repeat(9)}]`],
    ['aliases of too much', `a: &a [${'0,'.repeat(20_000)}]\nb: [${'*a,'.repeat(60)}]`],
    ['a second document', 'a: 1\n---\nb: 2'],
    ['deep brackets', `a: ${'['.repeat(100_000)}`],
    ['deep lists', `a:\n${'- '.repeat(100_000)}1`],
  ])('leaves %s to the library', (_, text) => {
    expect(quickly(text)).toBeUndefined();
  });

  it.each([
    ['anchors and merges', 'a: &guard { hp: 1 }\nb:\n  <<: *guard\n  ac: 2\nc: [*guard]'],
    ['a tab in one entry', 'a:\n  - one\ttwo\n  - three # a\tnote\nb: 2'],
    ['a page break in one entry', 'a:\n  - |\n    one\n    \ftwo\n  - "three\u0001"\nb: 2'],
    ['a stat block that runs into a comment', 'stats: AC 5, HD 1, #AT 2'],
    ['a tag in one entry', 'a: !!str 7\nb: 2'],
    ['paragraphs', 'a: |\n  One.\n\n  Two.\nb: 2'],
    ['folded paragraphs', 'a: >-\n  One\n  line.\n\n\n  Two.\n\nb: 2'],
    ['JSON on one line', '{"a":[1.10,"\\u00e9"],"b":{}}'],
  ])('may have %s', (_, text) => {
    expect(isReadAlike(text)).toBe(true);
  });

  it('shares no part between an alias and its anchor', () => {
    const { a, b } = quickly('a: &guard { saves: [1] }\nb: *guard')?.value as Record<string, { saves: [] }>;
    expect(b?.saves).toEqual([1]);
    expect(b?.saves).not.toBe(a?.saves);
  });

  it('can have a very long line', () => {
    const words = 'a '.repeat(500_000).trim();
    for (const text of [words, `"${words}"`, `'${words}'`])
      expect(quickly(`name: ${text}`)?.value).toEqual({ name: words });
  });
});

describe('an excerpt of faulty YAML', () => {
  const PADDING = Array.from({ length: 5 }, () => 'long'.repeat(150));
  const padded = fc
    .tuple(map, map, style)
    .map(([one, other, options]) =>
      stringify(
        { list: [one, ...PADDING, other, one], map: { ...one, ...PADDING, ...other }, ...other },
        { ...options, lineWidth: 0, aliasDuplicateObjects: false },
      ),
    );

  it('has the faults of the whole, on the same lines', () => {
    let shortened = 0;
    fc.assert(
      fc.property(padded, slip, (sound, [where, lost, added]) => {
        // Most of the text is padding, in which a slip would seldom matter.
        const places = [...sound.matchAll(/[^long]/g)].map(({ index }) => index);
        const at = places[where % places.length] ?? 0;
        const text = sound.slice(0, at) + added + sound.slice(at + lost);
        const [read, faults] = [plainYaml(text), faultsInExcerpt(text)];
        if (faults.length > 0) expect(faults, text).toEqual(faultsIn(text));
        if (faults.length > 0 && !isRight(read) && read.left.text.length < text.length) shortened++;
      }),
      { seed: 20, numRuns: 600 },
    );
    expect(shortened).toBeGreaterThan(30);
  });

  it.each([
    ['brackets', `a: [${'"b", { c: d },'.repeat(5000)}]`],
    ['quotes', `a: "${'b\n '.repeat(20_000)}"`],
    ['a key', `${'k'.repeat(900)}: 1\n`.repeat(50)],
    ['JSON', JSON.stringify({ a: Array(5000).fill({ b: 'c' }) }, null, 1)],
  ])('has no fault for being cut short in %s', (_, sound) => {
    // The quick reader takes no text with one of the library's own marks.
    for (let shift = 0; shift < 5; shift++)
      expect(faultsInExcerpt(`#${' '.repeat(shift)}\u0002\n${sound}`)).toEqual([]);
  });

  it('is all that is searched in a large file, so that a far later slip waits its turn', () => {
    const linesAtFault = (entries: number) => {
      const sound = '- 0\n'.repeat(entries);
      const read = readScenario(`a:\n${sound}b: c: d\ne:\n${sound}f: g: h\n`);
      return isRight(read) ? [] : read.left.problems.map(({ line }) => line);
    };
    expect(linesAtFault(10)).toEqual([12, 24]);
    expect(linesAtFault(50_000)).toEqual([50_002]);
  });
});
