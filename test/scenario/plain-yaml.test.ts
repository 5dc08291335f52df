import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { isRight } from 'fp-ts/lib/Either.js';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import type { Problem } from '../../src/base/failure.js';
import { parseYaml } from '../../src/scenario/source/parse-yaml.js';
import { plainValue, type Located } from '../../src/scenario/source/plain-value.js';
import { plainYaml } from '../../src/scenario/source/plain-yaml.js';

const spelt = ({ value, line, parts }: Located): unknown => [
  value,
  line,
  parts && [...parts].map(([key, part]) => [key, spelt(part)]),
];

/** Whether the text was plain. If so, the library must find no fault in it, and the same values on the same lines. */
function isReadAlike(text: string) {
  const quick = plainYaml(text);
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
];
const MARKS = [
  '[a: 1, b]',
  ...String.raw`: - # , [ ] { } " ' | > |- >+ ? &a *a ! % \ --- ... // #AT`.split(' '),
  ...[' ', '  ', '\n', '\n\n', '\n ', '\n  ', '\n    ', '\t', ': ', ':\n', '- ', ' # note', ' #AT 1', ', '],
  ...['\n# note\n', '\n  # note\n', '\n      # note\n', '\n---\n', '\n...\n', '\u2028', '\u3000', ''],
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
const written = fc.tuple(map, style).map(([value, options]) => {
  const text = stringify(value, options);
  return options.collectionStyle === 'flow' ? `top: ${text.trimEnd().replaceAll('\n', '\n ')}\n` : text;
});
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

  it('is what most of the examples and games are written in', () => {
    const files = ['scenarios', 'games'].flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.yaml'))
        .map((name) => readFileSync(join(folder, name), 'utf8')),
    );
    expect(files.filter(isReadAlike).length).toBeGreaterThan(files.length / 2);
  });

  it.each([
    ['a repeated key', 'hp: 1\nhp: 2'],
    ['an alias', 'a: &guard 1\nb: *guard'],
    ['a second document', 'a: 1\n---\nb: 2'],
    ['a stat block that runs into a comment', 'stats: AC 5, HD 1, #AT 2'],
    ['deep brackets', `a: ${'['.repeat(100_000)}`],
    ['deep lists', `a:\n${'- '.repeat(100_000)}1`],
  ])('leaves %s to the library', (_, text) => {
    expect(plainYaml(text)).toBeUndefined();
  });

  it('can have a very long line', () => {
    const words = 'a '.repeat(500_000).trim();
    for (const text of [words, `"${words}"`, `'${words}'`])
      expect(plainYaml(`name: ${text}`)?.value).toEqual({ name: words });
  });
});
