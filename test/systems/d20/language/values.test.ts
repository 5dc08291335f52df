import { expect, test } from 'vitest';
import {
  describeValues,
  valueIn,
  withoutKeysFrom,
  withValue,
} from '../../../../src/systems/d20/language/values.js';

const named = (...pairs) => pairs.reduce((values, [key, value]) => withValue(values, key, value), null);

test('a name that is given again keeps its place, as saved policies have it', () => {
  expect(describeValues(named(['a', 0], ['ids', [3, 4]], ['a', 2], ['b', 1]))).toBe(
    '{"a":2,"ids":[3,4],"b":1}',
  );
  expect(describeValues(null)).toBe('{}');
});

test('a copy of a frame keeps the values that it had', () => {
  const before = named(['each 1 next', 0], ['let x', 5], ['each 1 ids', [1]]);
  expect(valueIn(withValue(before, 'let x', 6), 'let x')).toBe(6);
  expect(describeValues(withoutKeysFrom(before, 'each 1 '))).toBe('{"let x":5}');
  expect(describeValues(before)).toBe('{"each 1 next":0,"let x":5,"each 1 ids":[1]}');
});
