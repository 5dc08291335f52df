import { expect, test } from 'vitest';
import { onceRunning, remembering } from '../../src/base/remembering.js';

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

test('of objects that come in turn, only the last keeps its answer', () => {
  const box = onceRunning((key) => ({ key }));
  const [one, other] = [{ id: 1 }, { id: 2 }];
  const first = box(one);
  expect(box(one)).toBe(first);
  expect(box(other).key).toBe(other);
  expect(box(one)).not.toBe(first);
});
