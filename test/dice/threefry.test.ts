import { expect, test } from 'vitest';
import { threefry } from '../../src/dice/threefry.js';

test.each([
  [0, '6b200159 99ba4efe'],
  [0xffffffff, '1cb996fc bb002be7'],
])('key and counter words of %i give the published answer', (word, answer) => {
  const out = {};
  threefry(word, word, word, word, out);
  expect([out.first, out.second].map((each) => (each >>> 0).toString(16).padStart(8, '0')).join(' ')).toBe(
    answer,
  );
});
