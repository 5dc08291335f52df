import * as E from 'fp-ts/lib/Either.js';
import {
  boundsOf,
  combineBounds,
  constant,
  formatDice,
  MAX_DICE,
  MAX_SIDES,
  MAX_TOTAL,
  poolsOf,
  unexploded,
  type Bounds,
  type Dice,
  type Pool,
} from './expression.js';

const MAX_LENGTH = 1000;
const MAX_NESTING = 32;
const POOL = /^(\d*)d(\d+|%)(!?)(?:(kh|kl|k)(\d*))?(!?)/;
const TOO_MANY_DICE = 'the limit is 1,000 dice in an expression.';
const HINT = 'Dice are written like d6, 2d6+1, 2d4*10, d%, 4d6kh3 or 1d6!.';

class NotationError extends Error {}

function poolFrom([, count, faces, early, keeping, kept, late]: RegExpExecArray): Pool {
  const dice = count ? Number(count) : 1;
  const sides = faces === '%' ? 100 : Number(faces);
  const keep = keeping ? Number(kept === '' ? 1 : kept) : dice;
  const explodes = early === '!' || late === '!';
  if (dice < 1) throw new NotationError('it rolls no dice.');
  if (sides < 1) throw new NotationError('a die needs at least one side.');
  if (sides > MAX_SIDES) throw new NotationError('the limit is 10,000 sides to a die.');
  if (Math.max(dice, keep) > MAX_DICE) throw new NotationError(TOO_MANY_DICE);
  if (keep < 1 || keep > dice) throw new NotationError(`it cannot keep ${keep} of ${dice} dice.`);
  if (explodes && sides === 1) throw new NotationError('a one-sided die would explode for ever.');
  if (late === '!')
    throw new NotationError('dice explode before they are kept, so put the ! first: 4d6!kh3.');
  return { kind: 'pool', count: dice, sides, keep, keepLowest: keeping === 'kl', explodes };
}

/** Recursive descent over text with its spaces removed. */
class Parser {
  constructor(private rest: string) {}

  whole(): Dice {
    const dice = this.sum(0);
    if (this.rest !== '') throw this.unexpected();
    return dice;
  }

  private sum(depth: number): Dice {
    if (depth > MAX_NESTING) throw new NotationError(`the limit is ${MAX_NESTING} nested brackets.`);
    this.take(/^\+/);
    let left = this.rest.startsWith('-') ? constant(0) : this.product(depth);
    for (let sign = this.take(/^[+-]/); sign; sign = this.take(/^[+-]/)) {
      left = { kind: sign[0] === '+' ? '+' : '-', left, right: this.product(depth) };
    }
    return left;
  }

  private product(depth: number): Dice {
    let left = this.factor(depth);
    while (this.take(/^\*/)) left = { kind: '*', left, right: this.factor(depth) };
    return left;
  }

  private factor(depth: number): Dice {
    const dice = this.take(POOL);
    if (dice) return poolFrom(dice);
    const digits = this.take(/^\d+/);
    if (digits) return constant(Number(digits[0]));
    if (!this.take(/^\(/)) throw this.unexpected();
    const inner = this.sum(depth + 1);
    if (!this.take(/^\)/)) throw new NotationError('a bracket is not closed.');
    return inner;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length);
    return match;
  }

  private unexpected(): NotationError {
    const what = this.rest === '' ? 'it stops short' : `"${this.rest.slice(0, 12)}" makes no sense there`;
    return new NotationError(`${what}. ${HINT}`);
  }
}

/** Holds every part of the expression to the limit, and gives the bounds of the whole. */
function checkTotals(dice: Dice): Bounds {
  const bounds =
    dice.kind === 'pool' || dice.kind === 'constant'
      ? boundsOf(dice)
      : combineBounds(dice.kind, checkTotals(dice.left), checkTotals(dice.right));
  if (bounds.some((bound) => Math.abs(bound) > MAX_TOTAL)) {
    throw new NotationError('the limit is a total of 100,000,000.');
  }
  return bounds;
}

function read(text: string): Dice {
  if (text.length > MAX_LENGTH) throw new NotationError('the limit is 1,000 characters.');
  // "2d6 1" must not be read as 2d61.
  if (/\d\s+\d/.test(text)) throw new NotationError('two numbers have only a space between them.');
  const plain = text.toLowerCase().replace(/\s+/g, '').replace(/[−–]/g, '-').replace(/[×x]/g, '*');
  const dice = new Parser(plain).whole();
  if (poolsOf(dice).reduce((sum, each) => sum + each.count, 0) > MAX_DICE) {
    throw new NotationError(TOO_MANY_DICE);
  }
  checkTotals(unexploded(dice));
  return dice;
}

/** Reads dice notation in any letter case and spacing, or says what is wrong with it. */
export function parseDice(text: string): E.Either<string, Dice> {
  try {
    const dice = read(text);
    // The stored spelling is read again later. It can be longer, and has fewer brackets, so it must fit the limits too.
    const stored = formatDice(dice);
    if (stored.length > MAX_LENGTH)
      throw new NotationError('the limit is 1,000 characters, with d6 written as 1d6.');
    if (text.includes('(')) read(stored);
    return E.right(dice);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    return E.left(
      `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}" is not usable as dice: ${error.message}`,
    );
  }
}

const known = new Map<string, Dice>();
const MAX_KNOWN = 10_000;

/** Dice from notation that is known to be good, such as a literal or a checked option. Throws if it is not. */
export function dice(notation: string): Dice {
  const cached = known.get(notation);
  if (cached) return cached;
  const parsed = parseDice(notation);
  if (E.isLeft(parsed)) throw new Error(parsed.left);
  if (known.size >= MAX_KNOWN) known.clear();
  known.set(notation, parsed.right);
  return parsed.right;
}
