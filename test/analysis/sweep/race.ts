import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Every blow lands for 2, less 1 for leather. Whoever needs fewer blows wins, and if both need the same
 * number, a fair roll for initiative decides.
 */
export function race(directory: string, ann: object = {}, more: object = {}) {
  const file = join(directory, `race-${Math.random().toString(36).slice(2)}.json`);
  const scenario = {
    name: 'Race',
    rules: { 'auto-hit': true, 'individual-d6': { ties: 'reroll' }, 'death-at-zero': true },
    sides: [
      { name: 'Red', fighters: [{ name: 'Ann', 'Hit Points': 3, attacks: ['2'], ...ann }] },
      { name: 'Blue', fighters: [{ name: 'Bob', hp: 6, attacks: ['2'] }] },
    ],
    ...more,
  };
  writeFileSync(file, JSON.stringify(scenario));
  return file;
}
