import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Undo } from '../../src/page/state/undo.js';

test('a burst of typing in one box is undone as one, and a new edit forgets what was undone', () => {
  const text = signal('');
  const undo = new Undo(text);
  for (const typed of ['a', 'ab', 'abc']) undo.write(typed, 'name');
  undo.write('abc 1', 'level');
  undo.back();
  expect(text.value).toBe('abc');
  undo.back();
  expect(text.value).toBe('');
  undo.forward();
  undo.write('abc 2', 'level');
  undo.forward();
  expect([text.value, undo.past.value]).toEqual(['abc 2', ['', 'abc']]);
});
