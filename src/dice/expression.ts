/** Some dice of one size. Each explodes first, if it does, and then the highest or lowest totals are kept. */
export interface Pool {
  readonly kind: 'pool';
  readonly count: number;
  readonly sides: number;
  /** How many of the dice count: all of them, unless the notation says `kh` or `kl`. */
  readonly keep: number;
  readonly keepLowest: boolean;
  readonly explodes: boolean;
}

export interface Constant {
  readonly kind: 'constant';
  readonly value: number;
}

export interface Arithmetic {
  readonly kind: '+' | '-' | '*';
  readonly left: Dice;
  readonly right: Dice;
}

/** A parsed dice expression. */
export type Dice = Pool | Constant | Arithmetic;

export type Bounds = readonly [least: number, greatest: number];

export const MAX_DICE = 1000;
export const MAX_SIDES = 10_000;
/** Totals are stored in 32 bits; this leaves room for multipliers. */
export const MAX_TOTAL = 100_000_000;

export function pool(count: number, sides: number): Pool {
  return { kind: 'pool', count, sides, keep: count, keepLowest: false, explodes: false };
}

const singleDice = Array.from({ length: 21 }, (_, sides) => pool(1, sides));

/** One die with this many sides. */
export function die(sides: number): Pool {
  return singleDice[sides] ?? pool(1, sides);
}

export function constant(value: number): Constant {
  return { kind: 'constant', value };
}

export function plus(left: Dice, amount: number): Dice {
  return amount === 0 ? left : { kind: amount < 0 ? '-' : '+', left, right: constant(Math.abs(amount)) };
}

export function combine(kind: Arithmetic['kind'], left: number, right: number): number {
  // Adding 0 turns the −0 of a product into 0.
  return kind === '+' ? left + right : kind === '-' ? left - right : left * right + 0;
}

/** The same expression with every pool changed. */
export function mapPools(dice: Dice, change: (pool: Pool) => Dice): Dice {
  if (dice.kind === 'pool') return change(dice);
  if (dice.kind === 'constant') return dice;
  return { kind: dice.kind, left: mapPools(dice.left, change), right: mapPools(dice.right, change) };
}

export function poolsOf(dice: Dice): Pool[] {
  const pools: Pool[] = [];
  const visit = (part: Dice): void => {
    if (part.kind === 'pool') pools.push(part);
    else if (part.kind !== 'constant') [part.left, part.right].forEach(visit);
  };
  visit(dice);
  return pools;
}

/** The least and greatest totals. Exploding dice make one or both infinite. */
export function boundsOf(dice: Dice): Bounds {
  if (dice.kind === 'constant') return [dice.value, dice.value];
  if (dice.kind === 'pool') return [dice.keep, dice.explodes ? Infinity : dice.keep * dice.sides];
  return combineBounds(dice.kind, boundsOf(dice.left), boundsOf(dice.right));
}

export function combineBounds(kind: Arithmetic['kind'], [a, b]: Bounds, [c, d]: Bounds): Bounds {
  // Zero times infinity is NaN, and here it means 0.
  const corner = (left: number, right: number): number => combine(kind, left, right) || 0;
  const corners = [corner(a, c), corner(a, d), corner(b, c), corner(b, d)];
  return [Math.min(...corners), Math.max(...corners)];
}

/** The expression with its explosions left out. */
export function unexploded(dice: Dice): Dice {
  return mapPools(dice, (each) => ({ ...each, explodes: false }));
}

/** The one spelling of an expression that is stored and shown. */
export function formatDice(dice: Dice): string {
  if (dice.kind === 'constant') return String(dice.value);
  if (dice.kind === 'pool') {
    const kept = dice.keep < dice.count ? `k${dice.keepLowest ? 'l' : 'h'}${dice.keep}` : '';
    return `${dice.count}d${dice.sides}${dice.explodes ? '!' : ''}${kept}`;
  }
  const operand = (part: Dice, binds: boolean): string =>
    binds && (part.kind === '+' || part.kind === '-') ? `(${formatDice(part)})` : formatDice(part);
  return operand(dice.left, dice.kind === '*') + dice.kind + operand(dice.right, dice.kind !== '+');
}
