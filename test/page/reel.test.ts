import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Reel } from '../../src/page/screens/watch/reel.js';

const TOLD = [1, 4, 6, 8, 9];
const lines = Array.from({ length: 10 }, (_, seq) => ({ seq, isTold: TOLD.includes(seq) }));
const FILM = { lines, opening: 2, blows: [6, 8], rounds: [1, 6, 9] };

function walk(stride, hasDice = false) {
  const reel = new Reel(FILM, signal(hasDice));
  return [1, 1, 1, 1, 1, -1, -1, -1, -1].map((way) => (reel.step(stride, way), reel.at.value));
}

test('steps stop at what is told, or at every die, and never pass either end', () => {
  expect(walk('event')).toEqual([4, 6, 8, 9, 9, 8, 6, 4, 2]);
  expect(walk('event', true)).toEqual([3, 4, 5, 6, 7, 6, 5, 4, 3]);
  expect(walk('blow')).toEqual([6, 8, 9, 9, 9, 8, 6, 2, 2]);
  expect(walk('round')).toEqual([6, 9, 9, 9, 9, 6, 2, 2, 2]);
});

test('a jump to a die that is not shown goes on to what came of it', () => {
  const reel = new Reel(FILM, signal(false));
  reel.goTo(5);
  expect([reel.at.value, reel.reached.value]).toEqual([6, 3]);
});
