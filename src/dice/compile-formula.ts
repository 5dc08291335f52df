import { NumberTooLarge } from '../base/failure.js';
import {
  type Arithmetic,
  type ComputedPool,
  type Conditional,
  constant,
  type Dice,
  type Formula,
} from './expression.js';
import { formatFormula } from './format.js';
import { OPERATORS, settles, UNARY_OPERATORS } from './operators.js';
import { isDice, namesIn, rollsDice } from './parts.js';
import { filler, sizedPool } from './sized-pool.js';
import { readingOf, Term, termOf, valueOf } from './term.js';

type Reading<Context> = (context: Context) => number;

/** Where a formula gets its names and its rolls. */
export interface FormulaReader<Context> {
  /** Asked as the formula is compiled. */
  name(name: string): Compiled<Context>;
  /** Asked for each largest part that has dice and no names. What it gives may answer with a mean, to make an estimate. */
  roller(): (dice: Dice, context: Context) => number;
  /** Asked in place of `roller` for dice that are the same each time. */
  rolling?(dice: Dice): Reading<Context>;
}

/** A number where that is known already. */
export type Compiled<Context> = Reading<Context> | number;

export const reading = <Context>(part: Compiled<Context>): Reading<Context> => readingOf(termOf(part));

function withinReach(value: number, product: Formula): number {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  throw new NumberTooLarge(`${formatFormula(product)} came to a number too large to hold exactly.`);
}

type Folded<Context> = Term<Context> | number;

const asTerm = <Context>(part: Folded<Context>): Term<Context> =>
  typeof part === 'number' ? Term.constant(part) : part;

class Compiler<Context> {
  constructor(private readonly reader: FormulaReader<Context>) {}

  compile(part: Formula): Folded<Context> {
    const { reader } = this;
    if (part.kind === 'constant') return part.value;
    if (part.kind === 'name') {
      const named = reader.name(part.name);
      return typeof named === 'number' ? named : termOf(named);
    }
    if (part.kind === 'pool' || (isDice(part) && rollsDice(part))) {
      if (reader.rolling) return Term.read(reader.rolling(part));
      const roll = reader.roller();
      return Term.read((context) => roll(part, context));
    }
    switch (part.kind) {
      case 'computed':
        return Term.read(this.computed(part));
      case 'if':
        return this.conditional(part);
      case 'abs':
      case 'not': {
        const [operate, operand] = [UNARY_OPERATORS[part.kind], this.compile(part.operand)];
        if (typeof operand === 'number') return operate(operand);
        return part.kind === 'not'
          ? Term.not(operand)
          : Term.read((context) => operate(valueOf(operand, context)));
      }
      default:
        return this.arithmetic(part);
    }
  }

  private computed(part: ComputedPool<Formula>): Reading<Context> {
    const roll = this.reader.roller();
    // In an estimate these may be fractions.
    const whole = (number: Formula = constant(0)): Reading<Context> => {
      const term = asTerm(this.compile(number));
      return (context) => Math.round(valueOf(term, context));
    };
    const [count, sides, kept, needed] = [
      whole(part.count),
      whole(part.sides),
      whole(part.kept),
      whole(part.needed),
    ];
    const fill = (part.kept ?? part.needed) && filler(part);
    return (context) => {
      const pool = sizedPool(
        fill ? fill(kept(context), needed(context)) : part,
        count(context),
        sides(context),
      );
      return pool.kind === 'constant' ? pool.value : roll(pool, context);
    };
  }

  private conditional(part: Conditional<Formula>): Folded<Context> {
    const test = this.compile(part.test);
    if (typeof test === 'number') return this.compile(test === 0 ? part.ifFalse : part.ifTrue);
    return Term.if(test, asTerm(this.compile(part.ifTrue)), asTerm(this.compile(part.ifFalse)));
  }

  private arithmetic(part: Arithmetic<Formula>, loose = false): Folded<Context> {
    const { kind } = part;
    const operate = OPERATORS[kind];
    // Products that are only compared need not be held exactly.
    const isLoose = ['<', '<=', '>=', '>'].includes(kind) || (kind === '*' && loose);
    const side = (each: Formula): Folded<Context> =>
      each.kind === '*' && !(isDice(each) && rollsDice(each))
        ? this.arithmetic(each, isLoose)
        : this.compile(each);
    const first = side(part.left);
    if (typeof first === 'number' && settles(kind, first)) return operate(first, 0);
    const second = side(part.right);
    if (typeof first === 'number' && typeof second === 'number')
      return withinReach(operate(first, second), part);
    const refuse = (left: number, right: number): number => withinReach(operate(left, right), part);
    return Term.of(kind, asTerm(first), asTerm(second), kind === '*' && !loose ? refuse : undefined);
  }
}

/** Turns a formula into a function that works it out, or into its value if all that it reads is given as numbers. */
export function foldFormula<Context>(formula: Formula, reader: FormulaReader<Context>): Compiled<Context> {
  const folded = new Compiler(reader).compile(formula);
  return typeof folded === 'number' ? folded : readingOf(folded);
}

/** Turns a formula into a function that works it out. `if`, `and` and `or` read and roll only the branch that they take. */
export function compileFormula<Context>(
  formula: Formula,
  reader: FormulaReader<Context>,
): (context: Context) => number {
  const names = new Map(namesIn(formula).map((name) => [name, reader.name(name)]));
  const term = asTerm(new Compiler({ ...reader, name: (name) => names.get(name) ?? 0 }).compile(formula));
  // A name may give −0.
  return (context) => valueOf(term, context) || 0;
}
