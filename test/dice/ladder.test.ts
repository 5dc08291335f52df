import { expect, test } from 'vitest';
import { stepDie } from '../../src/dice/ladder.js';

test.each([
  [6, 0, 12, 6],
  [4, 2, 12, 8],
  [10, 3, 12, 12],
  [12, 1, 20, 20],
  [20, 1, 12, 20],
  [8, -1, 12, 6],
  [6, -5, 12, 4],
  [2, 1, 12, 4],
  [2, -1, 12, 2],
  [7, 1, 12, 8],
])('a d%i moved %i steps with a top of d%i is a d%i', (sides, steps, top, result) => {
  expect(stepDie(sides, steps, top)).toBe(result);
});
