import { expect, it } from 'vitest';
import { wholeNumber } from '../../src/scenario/fields/scalars.js';
import { Findings, Place } from '../../src/scenario/place.js';

it.each([
  [-2, true],
  [0, true],
  [9, true],
  [-3, false],
  [10, false],
  [1.5, false],
  [NaN, false],
  [Infinity, false],
])('a whole number from -2 to 9 agrees with its schema on %d', (value, isGood) => {
  const [field, findings] = [wholeNumber(-2, 9), new Findings()];
  expect(field.schema.safeParse(value).success).toBe(isGood);
  expect(field.read(value, new Place(findings, {}))).toBe(isGood ? value : undefined);
  expect(findings.errorCount).toBe(isGood ? 0 : 1);
});
