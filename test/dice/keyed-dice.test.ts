import { describe, expect, test } from 'vitest';
import { KeyedDice } from '../../src/dice/keyed-dice.js';
import { threefry } from '../../src/dice/threefry.js';

const seats = [
  { side: 0, position: 0 },
  { side: 0, position: 1 },
  { side: 1, position: 0 },
];

function faces(
  { seed = 1, combat = 0, fighter = 0, purpose = 'attack', sides = 20, at = seats },
  between = () => 0,
) {
  const dice = new KeyedDice(seed, at);
  dice.begin(combat);
  return Array.from({ length: 12 }, () => (between(dice), dice.roll(sides, purpose, fighter)));
}

describe('keyed dice', () => {
  test('other rolls leave a purpose as it was', () => {
    expect(faces({}, (dice) => dice.roll(6, 'soak', 0) + dice.roll(20, 'attack', 1))).toEqual(faces({}));
  });

  test.each([
    { seed: 2 },
    { seed: 2 ** 32 + 1 },
    { combat: 1 },
    { combat: 2 ** 31 },
    { fighter: 1 },
    { fighter: 2 },
    { purpose: 'attacks' },
  ])('every part of the key matters: %o', (change) => expect(faces(change)).not.toEqual(faces({})));

  test('neighbouring seeds share no combats', () => {
    expect(faces({ seed: 1, combat: 1 })).not.toEqual(faces({ seed: 2, combat: 0 }));
  });

  test("a fighter's dice follow their seat, not their id", () => {
    expect(faces({ fighter: 1, at: [seats[0], seats[2]] })).toEqual(faces({ fighter: 2 }));
  });

  test('a larger die keeps high rolls high', () => {
    expect(faces({ sides: 12 }).map((face) => Math.ceil(face / 2))).toEqual(faces({ sides: 6 }));
  });

  test('a word that would favour a face is drawn again', () => {
    // 2^32 leaves 7296 over when split among 10,000 faces, so a word that scales to less than that is rejected.
    const key = {};
    threefry(1, 0, 0, 0, key);
    threefry(key.first, key.second, 'x'.charCodeAt(0), 0, key);
    const out = {};
    const scaled = (key0, combat) => (threefry(key0, key.second, combat, 0, out), (out.first >>> 0) * 10_000);
    let combat = 0;
    while (scaled(key.first, combat) % 2 ** 32 >= 7296) combat++;
    const redrawn = Math.floor(scaled(key.first ^ 1, combat) / 2 ** 32) + 1;
    expect(redrawn).not.toBe(Math.floor(scaled(key.first, combat) / 2 ** 32) + 1);
    expect(faces({ combat, purpose: 'x', sides: 10_000 })[0]).toBe(redrawn);
  });

  test('pairs of successive d6 are uniform', () => {
    const dice = new KeyedDice(1, seats);
    const counts = new Array(36).fill(0);
    for (let combat = 0; combat < 36_000; combat++) {
      dice.begin(combat);
      counts[(dice.roll(6, 'damage', 0) - 1) * 6 + dice.roll(6, 'damage', 0) - 1]++;
    }
    // 66.6 is the 99.9th percentile of chi-squared with 35 degrees of freedom.
    expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(66.6);
  });
});
