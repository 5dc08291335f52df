import { combine, type Dice, type Pool } from '../dice/expression.js';
import { nobody, type Someone } from '../events/create.js';
import type { Table } from './table.js';

export interface KeptDie {
  readonly sides: number;
  readonly face: number;
}

/** A rolled expression: its total, and the dice that counted, in the order that they were rolled. */
export interface Roll {
  readonly total: number;
  readonly kept: readonly KeptDie[];
}

/** Even a d2 gets this far less than once in 10^300 tries. */
const MAX_EXPLOSIONS = 1000;

/** Rolls a die, and another each time that the highest face comes up. */
export function rollExploding(
  table: Table,
  sides: number,
  purpose: string,
  actor: Someone,
  target = nobody,
): number {
  let total = 0;
  for (let face = sides, rolls = 0; face === sides && rolls < MAX_EXPLOSIONS; rolls++) {
    face = table.roll(sides, purpose, actor, target);
    total += face;
  }
  return total;
}

function rollPool(table: Table, pool: Pool, purpose: string, actor: Someone, target: Someone): Roll {
  const { sides } = pool;
  if (pool.count === 1 && !pool.explodes) {
    const face = table.roll(sides, purpose, actor, target);
    return { total: face, kept: [{ sides, face }] };
  }
  let kept = new Array<KeptDie>(pool.count);
  for (let i = 0; i < pool.count; i++) {
    const face = pool.explodes
      ? rollExploding(table, sides, purpose, actor, target)
      : table.roll(sides, purpose, actor, target);
    kept[i] = { sides, face };
  }
  if (pool.keep < pool.count) {
    const ranked = kept.toSorted((a, b) => (pool.keepLowest ? a.face - b.face : b.face - a.face));
    const best = new Set(ranked.slice(0, pool.keep));
    kept = kept.filter((each) => best.has(each));
  }
  let total = 0;
  for (const each of kept) total += each.face;
  return { total, kept };
}

/** Rolls an expression through the table, so that every die is its own event. */
export function rollDice(table: Table, dice: Dice, purpose: string, actor: Someone, target = nobody): Roll {
  if (dice.kind === 'pool') return rollPool(table, dice, purpose, actor, target);
  if (dice.kind === 'constant') return { total: dice.value, kept: [] };
  const left = rollDice(table, dice.left, purpose, actor, target);
  const right = rollDice(table, dice.right, purpose, actor, target);
  return { total: combine(dice.kind, left.total, right.total), kept: [...left.kept, ...right.kept] };
}
