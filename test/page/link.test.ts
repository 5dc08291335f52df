import { deflateRawSync } from 'node:zlib';
import { fc, test } from '@fast-check/vitest';
import { expect } from 'vitest';
import { fragmentOf, workIn } from '../../src/page/state/link.js';

test.prop([fc.string({ unit: 'grapheme' }), fc.integer({ min: 1, max: 1e7 }), fc.maxSafeNat()])(
  'a link carries its work whole',
  (scenario, combats, seed) => {
    expect(workIn(fragmentOf({ scenario, combats, seed }))).toEqual({ scenario, combats, seed });
  },
);

test('a link of version 1 still opens', () => {
  expect(workIn('v=1&combats=500&seed=2&scenario=name%3A+A+%26+B%0A')).toEqual({
    scenario: 'name: A & B\n',
    combats: 500,
    seed: 2,
  });
});

const packed = (size) => `v=2&scenario=${deflateRawSync(Buffer.alloc(size, 'a')).toString('base64url')}`;

test('a scenario of just 1 MB is let through', () => {
  expect(workIn(packed(2 ** 20)).scenario).toHaveLength(2 ** 20);
});

test.each([
  ['that swells past 1 MB', packed(2 ** 20 + 1), 'the limit is 1 MB'],
  ['that is too long', `scenario=${'a'.repeat(200_000)}`, 'the limit is 200,000 characters'],
  ['that was cut short', packed(100_000).slice(0, -40), 'damaged'],
  ['that was cut to nothing', 'v=2&scenario=', 'damaged'],
  ['with too many combats', 'combats=1e9&scenario=a', 'from 1 to 10,000,000'],
  ['from a later version', 'v=3&scenario=a', 'later Tiltyard'],
])('a link %s is refused', (_, fragment, message) => {
  expect(() => workIn(fragment)).toThrow(message);
});
