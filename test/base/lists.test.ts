import { expect, it } from 'vitest';
import { moveToTop } from '../../src/base/lists.js';

it.each([
  [0, 'abcdefgh'],
  [2, 'adefghbc'],
  [6, 'ahbcdefg'],
])('moves %i items to the top of a stack, in their order', (count, after) => {
  const stack = 'abcdefgh'.split('');
  moveToTop(stack, 1, count);
  expect(stack.join('')).toBe(after);
});
