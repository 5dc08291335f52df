import { distributionOf } from './distribution.js';
import { combine, type Dice, type Pool } from './expression.js';

const ofKeptDice = new WeakMap<Pool, number>();

function meanOfPool(pool: Pool): number {
  const { count, sides, keep, explodes } = pool;
  // An exploding die is rolled sides / (sides − 1) times on average.
  if (keep === count) return ((count * (sides + 1)) / 2) * (explodes ? sides / (sides - 1) : 1);
  let mean = ofKeptDice.get(pool);
  if (mean === undefined) {
    const { values, probabilities } = distributionOf(pool);
    mean = values.reduce((sum, value, index) => sum + value * (probabilities[index] as number), 0);
    ofKeptDice.set(pool, mean);
  }
  return mean;
}

/** The mean total of an expression. Its parts are rolled independently, so their means combine as they do. */
export function meanOf(dice: Dice): number {
  if (dice.kind === 'constant') return dice.value;
  return dice.kind === 'pool' ? meanOfPool(dice) : combine(dice.kind, meanOf(dice.left), meanOf(dice.right));
}
