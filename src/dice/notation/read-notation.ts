import * as E from 'fp-ts/lib/Either.js';
import { remembering } from '../../base/remembering.js';
import type { Formula } from '../expression.js';
import { formatDice, formatFormula } from '../format.js';
import { partsOf, rollsDice } from '../parts.js';
import { diceOfRange } from '../range.js';
import { checkLimits, MAX_LENGTH } from './limits.js';
import { Parser } from './parser.js';
import { NotationError, quoted, refuse, Scanner, type Note } from './scanner.js';

/** What comes before the dice in a chat box or a note. */
const COMMAND = /\s*(?:\/(?:roll|r)\s|dice:)/iy;

/** The ends of a subtraction that looks like a range. `0-2` is how −2 is spelt, so it is not one. */
function rangeOf(part: Formula): [low: number, high: number] | undefined {
  if (part.kind !== '-' || part.left.kind !== 'constant' || part.right.kind !== 'constant') return undefined;
  const [low, high] = [part.left.value, part.right.value];
  return low > 0 && low < high ? [low, high] : undefined;
}

function withRangeAsDice(formula: Formula, text: Scanner): Formula {
  const range = rangeOf(formula);
  if (range) {
    const [low, high] = range;
    const dice =
      diceOfRange(low, high) ??
      refuse(
        `no usual dice run from ${low} to ${high}. Write the dice that you mean, such as 1d${high - low + 1}+${low - 1}.`,
      );
    text.note(`The range ${low}-${high} is read as ${formatDice(dice)}.`);
    return dice;
  }
  if (text.inRule) return formula;
  const [, low, high] = /^([1-9]\d*)-(\d+)/.exec(formatFormula(formula)) ?? [];
  if (Number(low) < Number(high) && !rollsDice(formula))
    refuse(`${low}-${high} looks like a range. Write it as dice: 2-12 is 2d6.`);
  for (const ends of partsOf(formula).map(rangeOf))
    if (ends)
      text.note(
        `${ends.join('-')} is read as a subtraction. If it is a range, write it as dice: 2-12 is 2d6.`,
        true,
      );
  return formula;
}

/** Reads dice, or with `inRule` a formula. Throws `NotationError`. */
export function readNotation(typed: string, inRule: boolean): { formula: Formula; notes: readonly Note[] } {
  if (typed.length > MAX_LENGTH) refuse('the limit is 1,000 characters.');
  // "2d6 1" must not be read as 2d61.
  if (/\d\s+\d/.test(typed.replace(/\[[^[\]]*\]/g, '[]')))
    refuse('two numbers have only a space between them.');
  const text = new Scanner(typed, inRule);
  text.take(COMMAND);
  const written = new Parser(text).whole();
  checkLimits(written);
  const formula = withRangeAsDice(written, text);
  if (formula !== written) checkLimits(formula);
  return { formula, notes: text.notes };
}

/** The result of some reading, or its refusal in a sentence that quotes what was typed. */
export function orRefusal<T>(typed: string, wanted: string, read: () => T): E.Either<string, T> {
  try {
    return E.right(read());
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    return E.left(`${quoted(typed)} is not usable as ${wanted}: ${error.message}`);
  }
}

/** A parser for text that is known to be good. It remembers its answers, and throws its refusals. */
export function trusting<T extends object>(
  parse: (text: string) => E.Either<string, T>,
): (text: string) => T {
  return remembering((text) => {
    const parsed = parse(text);
    if (E.isLeft(parsed)) throw new Error(parsed.left);
    return parsed.right;
  });
}
