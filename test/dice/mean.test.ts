import { expect, test } from 'vitest';
import { meanOf } from '../../src/dice/mean.js';
import { dice } from '../../src/dice/parse-dice.js';

test.each([
  ['3', 3],
  ['2d6+1', 8],
  ['1d4*1d6-1d2', 2.5 * 3.5 - 1.5],
  ['1d6!', 4.2],
  ['2d6kh1', 161 / 36],
  ['2d6kl1', 91 / 36],
  ['4d6kh3', 15869 / 1296],
  // A d2! is 2n + 1 with chance 2^−(n+1), so the lesser n of two has the mean 1/3, and the two dice sum to 6.
  ['2d2!kl1', 5 / 3],
  ['2d2!kh1', 13 / 3],
])('the mean of %s', (notation, mean) => {
  expect(meanOf(dice(notation))).toBeCloseTo(mean, 12);
});
