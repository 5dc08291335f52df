import { MAX_DICE, MAX_SIDES, type ComputedPool, type Dice, type Operator, type Pool } from './expression.js';
import { countsEachRoll, facesOf, isPlain, worthOf, type Face } from './faces.js';
import { isDivision, OPERATORS, UNARY_OPERATORS } from './operators.js';
import { poolWith } from './sized-pool.js';

export type Bounds = readonly [least: number, greatest: number];

const spanOf = (values: readonly number[]): Bounds => [Math.min(...values), Math.max(...values)];

/** The ends of a range, and those of some other numbers that lie inside it. */
const endsAnd = ([least, most]: Bounds, ...others: number[]): number[] => [
  least,
  most,
  ...others.filter((each) => each > least && each < most),
];

function ofOneDie(pool: Pool): Bounds {
  if (isPlain(pool)) return [1, pool.explodes && pool.sides > 1 ? Infinity : pool.sides];
  const faces = facesOf(pool).filter((face) => face.chance > 0);
  const worths = (some: readonly Face[]): number[] => some.map((face) => worthOf(pool, face.value));
  const exploding = worths(faces.filter((face) => face.explodes));
  const [least, most] = spanOf(worths(faces));
  if (exploding.length === 0) return [least, most];
  if (pool.successes && !countsEachRoll(pool)) return [pool.failures ? -1 : 0, 1];
  const ending = worths(faces.filter((face) => !face.explodes));
  const [low, high] = spanOf(exploding);
  if (pool.explodesOnce) return spanOf([...ending, low + least, high + most]);
  return [low < 0 ? -Infinity : Math.min(...ending), high > 0 ? Infinity : Math.max(...ending)];
}

function ofComputed(dice: ComputedPool, counts: Bounds, sizes: Bounds): Bounds {
  const corners = endsAnd(counts, 1).flatMap((count) =>
    endsAnd(sizes, 1).flatMap((sides) => {
      const bounds = boundsOf(poolWith(dice, Math.min(count, MAX_DICE), Math.min(sides, MAX_SIDES)));
      const endless = !dice.rules.successes && sides === Infinity && dice.rules.most === undefined;
      const growing = count === Infinity && !dice.keeping?.way.startsWith('k');
      return bounds.map((bound, end) => {
        const outward = end === 0 ? bound < 0 : bound > 0;
        return outward && (endless || growing) ? bound * Infinity : bound;
      });
    }),
  );
  return spanOf(corners);
}

/** An operator is at its least and greatest at the ends of its ranges, or where it turns: near 0, or where they meet. */
function ofOperator(kind: Operator, left: Bounds, right: Bounds): Bounds {
  if (left[0] === left[1] && right[0] === right[1]) {
    const only = OPERATORS[kind](left[0], right[0]) || 0;
    return [only, only];
  }
  const meets = kind === '=' || kind === '!=';
  const lefts = endsAnd(left, 0, ...(meets ? right : []));
  const rights = endsAnd(right, 0, ...(meets ? left : isDivision(kind) ? [-1, 1] : []));
  // Zero times infinity is NaN, and here it means 0. So may the others, which lie between infinite corners.
  const corners = lefts.flatMap((a) => rights.map((b) => OPERATORS[kind](a, b) || 0));
  const varies = left[0] < left[1] || right[0] < right[1];
  return spanOf(meets && varies ? [...corners, Number(kind === '!=')] : corners);
}

/** The bounds of an expression, given a way to find those of its parts. */
export function boundsFrom(dice: Dice, ofPart: (part: Dice) => Bounds): Bounds {
  switch (dice.kind) {
    case 'constant':
      return [dice.value, dice.value];
    case 'pool': {
      const [least, most] = ofOneDie(dice);
      return [dice.keep * least, dice.keep * most];
    }
    case 'computed':
      if (dice.kept ?? dice.needed) return [-Infinity, Infinity];
      return ofComputed(dice, ofPart(dice.count), ofPart(dice.sides));
    case 'abs':
    case 'not':
      return spanOf(endsAnd(ofPart(dice.operand), 0).map(UNARY_OPERATORS[dice.kind]));
    case 'if': {
      const [tests, ifTrue, ifFalse] = [ofPart(dice.test), ofPart(dice.ifTrue), ofPart(dice.ifFalse)];
      return spanOf(endsAnd(tests, 0).flatMap((test) => (test === 0 ? ifFalse : ifTrue)));
    }
    default:
      return ofOperator(dice.kind, ofPart(dice.left), ofPart(dice.right));
  }
}

/**
 * The least and greatest totals. Exploding dice make one or both infinite. Gaps between a part's totals are not
 * seen, so a bound that turns on one, as in `abs(2*d6-7)`, may not be reached.
 */
export function boundsOf(dice: Dice): Bounds {
  return boundsFrom(dice, boundsOf);
}
