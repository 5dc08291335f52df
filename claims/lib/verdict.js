// A test is true or false only if the whole of each interval agrees, and otherwise null.
import { exact } from './measure.js';

const NOISE = 1e-9;
const figureOf = (given) => (typeof given === 'number' ? exact(given) : given);

export function above(first, second) {
  const [a, b] = [figureOf(first), figureOf(second)];
  return a.low > b.high + NOISE ? true : a.high <= b.low + NOISE ? false : null;
}

export const below = (first, second) => above(second, first);
export const not = (test) => (test === null ? null : !test);
export const all = (...tests) => (tests.includes(false) ? false : tests.includes(null) ? null : true);
export const near = (figure, target, margin = 0) =>
  all(not(above(figure, target + margin)), not(below(figure, target - margin)));

/** @param tests Each test's result, by its statement. */
export function verdictOf(tests) {
  const results = Object.values(tests);
  if (results.includes(true) && results.includes(false)) return 'holds in part';
  if (results.includes(null)) return 'too close to tell';
  return results.includes(true) ? 'holds' : 'does not hold';
}

/** Rows for a claim's table of figures. */
export const chance = (label, figure) => ({ label, unit: 'rate', ...figureOf(figure) });
export const amount = (label, figure) => ({ label, unit: 'number', ...figureOf(figure) });
