import { combine, formatDice, type Arithmetic, type Dice, type Pool } from './expression.js';

/** The totals that dice can give, rising, and the chance of each. */
export interface Distribution {
  readonly values: readonly number[];
  readonly probabilities: readonly number[];
  /** The chance of the explosions that were too unlikely to follow, which `probabilities` leaves out. */
  readonly cut: number;
}

/** An exploding die is followed until the chance of going further is below this. */
const NEGLIGIBLE = 1e-18;
/** Some seconds of work. */
const MAX_SUMS = 2e9;
const MAX_TOTALS = 2e6;

/** Chances of consecutive totals, the first of which is `least`. */
interface Dense {
  readonly least: number;
  readonly chances: Float64Array;
  readonly cut: number;
}

/** Thrown for dice whose exact distribution would take too long to work out. */
export class TooManyTotals extends Error {}

function allow(dice: Dice, sums: number, totals: number): void {
  if (sums <= MAX_SUMS && totals <= MAX_TOTALS) return;
  const limit = totals > MAX_TOTALS ? 'a span of 2 million totals' : '2 billion sums';
  throw new TooManyTotals(`${formatDice(dice)} is too large to work out exactly: the limit is ${limit}.`);
}

const eitherCut = (a: number, b: number): number => a + b - a * b;

function oneDie({ sides, explodes }: Pool): Dense {
  const depth = explodes ? Math.ceil(Math.log(NEGLIGIBLE) / -Math.log(sides)) : 1;
  const chances = Float64Array.from({ length: depth * sides }, (_, index) =>
    explodes && (index + 1) % sides === 0 ? 0 : sides ** -(Math.floor(index / sides) + 1),
  );
  return { least: 1, chances, cut: explodes ? sides ** -depth : 0 };
}

function added(a: Dense, b: Dense): Dense {
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  const { chances: right } = b;
  for (let i = 0; i < a.chances.length; i++) {
    const left = a.chances[i] as number;
    if (left === 0) continue;
    for (let j = 0; j < right.length; j++)
      chances[i + j] = (chances[i + j] as number) + left * (right[j] as number);
  }
  return { least: a.least + b.least, chances, cut: eitherCut(a.cut, b.cut) };
}

/** The chances that 0, 1, … of `count` dice land on something of chance `p`, up to `most` of them. */
function binomials(count: number, p: number, most: number): number[] {
  if (p >= 1) return Array.from({ length: most + 1 }, (_, hits) => Number(hits === count));
  let log = count * Math.log1p(-p);
  return Array.from({ length: most + 1 }, (_, hits) => {
    const chance = Math.exp(log);
    log += Math.log(((count - hits) / (hits + 1)) * (p / (1 - p)));
    return chance;
  });
}

/** Goes through the faces from the best down, tracking how many dice have been kept so far and their total. */
function kept(pool: Pool, die: Dense): Dense {
  const { count, keep, keepLowest } = pool;
  const span = keep * die.chances.length + 1;
  allow(
    pool,
    (die.chances.length * keep * keep * span) / 6 + die.chances.length * keep * count * 20,
    span * keep,
  );
  const faces = [...die.chances.keys()].filter((index) => (die.chances[index] as number) > 0);
  // Summed from the far end, so that small tails are not lost to rounding.
  let tail = 0;
  const shares = (keepLowest ? faces.toReversed() : faces).map((index) => {
    const chance = die.chances[index] as number;
    tail += chance;
    return { face: index + 1, share: chance / tail };
  });
  const done = new Float64Array(span);
  // Row n holds the totals of the ways in which just n dice are better than the face in hand.
  const rows = Array.from({ length: keep }, (_, taken) => new Float64Array(taken * die.chances.length + 1));
  (rows[0] as Float64Array)[0] = (1 - die.cut) ** count;
  for (const { face, share } of shares.reverse()) {
    for (let taken = keep - 1; taken >= 0; taken--) {
      const row = rows[taken] as Float64Array;
      const odds = binomials(count - taken, share, count - taken);
      const wanted = keep - taken;
      const enough = odds.slice(wanted).reduce((sum, chance) => sum + chance, 0);
      for (let total = 0; total < row.length; total++) {
        const chance = row[total] as number;
        if (chance === 0) continue;
        for (let hits = 1; hits <= wanted; hits++) {
          const into = rows[taken + hits] ?? done;
          const at = total + hits * face;
          into[at] = (into[at] as number) + chance * (hits < wanted ? (odds[hits] as number) : enough);
        }
        row[total] = chance * (odds[0] as number);
      }
    }
  }
  return { least: 0, chances: done, cut: -Math.expm1(count * Math.log1p(-die.cut)) + 0 };
}

function ofPool(pool: Pool): Dense {
  const die = oneDie(pool);
  if (pool.keep < pool.count) return kept(pool, die);
  const span = pool.count * die.chances.length;
  allow(pool, (span * (span - die.chances.length)) / 2, span);
  let sum = die;
  for (let rolled = 1; rolled < pool.count; rolled++) sum = added(sum, die);
  return sum;
}

function ofArithmetic(dice: Arithmetic): Distribution {
  const [left, right] = [distributionOf(dice.left), distributionOf(dice.right)];
  allow(dice, 50 * left.values.length * right.values.length, 0);
  const chances = new Map<number, number>();
  for (const [i, a] of left.values.entries()) {
    for (const [j, b] of right.values.entries()) {
      const total = combine(dice.kind, a, b);
      chances.set(
        total,
        (chances.get(total) ?? 0) + (left.probabilities[i] as number) * (right.probabilities[j] as number),
      );
    }
    allow(dice, 0, chances.size);
  }
  const values = [...chances.keys()].sort((a, b) => a - b);
  return {
    values,
    probabilities: values.map((value) => chances.get(value) ?? 0),
    cut: eitherCut(left.cut, right.cut),
  };
}

/** The exact distribution of an expression's total. Throws `TooManyTotals` rather than take minutes. */
export function distributionOf(dice: Dice): Distribution {
  if (dice.kind === 'constant') return { values: [dice.value], probabilities: [1], cut: 0 };
  if (dice.kind !== 'pool') return ofArithmetic(dice);
  const { least, chances, cut } = ofPool(dice);
  const possible = [...chances.keys()].filter((index) => (chances[index] as number) > 0);
  return {
    values: possible.map((index) => least + index),
    probabilities: possible.map((index) => chances[index] as number),
    cut,
  };
}
