import { expect, it } from 'vitest';
import { independence, uniformity } from '../../../src/analysis/audit/chi-squared.js';

it('measures faces against a fair die', () => {
  // Each count is 10 from 50, which gives 2 + 2: two standard errors.
  expect(uniformity([60, 40])).toEqual({
    rolls: 100,
    chiSquared: 4,
    degrees: 1,
    pValue: expect.closeTo(0.0455, 4),
  });
});

it('pools faces that are expected seldom, and tests nothing on too few', () => {
  expect(uniformity(new Array(20).fill(5))).toMatchObject({ degrees: 2, chiSquared: 0 });
  expect(uniformity([20, 0])).toBeUndefined();
});

it('takes the rows as given, and leaves out those with too few', () => {
  expect(
    independence([
      [900, 900],
      [50, 50],
      [3, 0],
    ]),
  ).toMatchObject({ rolls: 1900, chiSquared: 0, degrees: 1 });
  expect(
    independence([
      [60, 40],
      [40, 60],
    ]),
  ).toMatchObject({ chiSquared: 8, degrees: 1 });
});
