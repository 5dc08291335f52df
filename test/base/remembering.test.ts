import { expect, test } from 'vitest';
import { remembering } from '../../src/base/remembering.js';

const boxed = () => remembering((text) => ({ text }));

test('each text has one answer', () => {
  const box = boxed();
  expect(['d6', '__proto__', '7'].map(box)).toEqual([{ text: 'd6' }, { text: '__proto__' }, { text: '7' }]);
  expect(box('d6')).toBe(box('d6'));
});

test.each([
  ['many short texts', 10_000, 1],
  ['fewer long ones', 1001, 1000],
])('an answer is let go after %s', (_, count, length) => {
  const box = boxed();
  const first = box('d6');
  for (let each = 0; each < count; each++) box(String(each).padEnd(length));
  expect(box('d6')).not.toBe(first);
});
