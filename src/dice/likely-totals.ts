import { boundsOf } from './bounds.js';
import { distributionOf, TooManyTotals } from './distribution.js';
import type { Dice } from './expression.js';
import { meanOf } from './mean.js';

// For tactics, which need a fair idea of any dice quickly, and must not refuse those that are too large to work out.

/** `chance` comes first, or V8 would hold the `total` of every roll as a float too. */
export type LikelyTotals = readonly { readonly chance: number; readonly total: number }[];

const MOST_TOTALS = 100;

/** The mean, or the middle of the range if that cannot be worked out. */
export function likelyTotal(dice: Dice): number {
  try {
    return meanOf(dice);
  } catch (error) {
    if (!(error instanceof TooManyTotals)) throw error;
    const ends = boundsOf(dice).filter(Number.isFinite);
    return ends.reduce((sum, end) => sum + end / ends.length, 0);
  }
}

/** Runs of neighbouring totals are merged into their mean. */
function merged(dice: Dice): LikelyTotals {
  const { values, probabilities } = distributionOf(dice);
  const width = Math.ceil(values.length / MOST_TOTALS);
  const runs: [number, number][] = [];
  for (const [index, value] of values.entries()) {
    const run = (runs[Math.floor(index / width)] ??= [value, 0]);
    const chance = probabilities[index] as number;
    run[1] += chance;
    if (chance > 0) run[0] += ((value - run[0]) * chance) / run[1];
  }
  return runs.map(([total, chance]) => ({ chance, total }));
}

const known = new WeakMap<Dice, LikelyTotals>();

/** At most 100 totals with their chances: exact for ordinary dice, and one likely total for the very largest. */
export function likelyTotals(dice: Dice): LikelyTotals {
  if (dice.kind === 'constant') return [{ chance: 1, total: dice.value }];
  return known.get(dice) ?? learn(dice);
}

function learn(dice: Dice): LikelyTotals {
  let totals: LikelyTotals;
  try {
    totals = merged(dice);
  } catch (error) {
    if (!(error instanceof TooManyTotals)) throw error;
    totals = [{ chance: 1, total: likelyTotal(dice) }];
  }
  known.set(dice, totals);
  return totals;
}

/** The mean of some function of the total. */
export function meanOver(totals: LikelyTotals, value: (total: number) => number): number {
  let sum = 0;
  for (const { total, chance } of totals) sum += chance * value(total);
  return sum;
}
