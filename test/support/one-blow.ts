import { fight, MISS, RED_FIRST } from './fight.js';

/** The damage of one hit by Red on a sturdy Blue, with no add-on that the test does not name. */
export function oneBlow(rules, red, dice, { natural = 19, blue = {} } = {}) {
  const sides = {
    rules: { 'two-handed-best-of-two': false, ...rules },
    red: { hp: 5, ...red },
    blue: { hp: 99, ...blue },
  };
  return fight(sides, RED_FIRST, `attack d20 ${natural}`, dice, MISS).dealt[0];
}
