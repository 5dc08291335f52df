import * as E from 'fp-ts/lib/Either.js';
import { remembering } from '../base/remembering.js';
import type { Dice } from './expression.js';
import { formatDice } from './format.js';
import { MAX_LENGTH } from './notation/limits.js';
import { orRefusal, readNotation, trusting } from './notation/read-notation.js';
import { refuse, type Note } from './notation/scanner.js';

/** Reads dice notation, with a note on each part of it that another roller or another reader would take differently. */
export const parseDiceWithNotes = remembering(
  (text): E.Either<string, { dice: Dice; notes: readonly Note[] }> =>
    orRefusal(text, 'dice', () => {
      const { formula, notes } = readNotation(text, false);
      // Outside a rule the parser takes no names.
      const dice = formula as Dice;
      // The stored spelling is read again later. It can be longer, and has other brackets, so it must fit the limits too.
      const stored = formatDice(dice);
      if (stored.length > MAX_LENGTH) refuse('the limit is 1,000 characters, with d6 written as 1d6.');
      if (stored !== text) readNotation(stored, false);
      return { dice, notes };
    }),
);

/** Reads dice notation in any letter case and spacing, or says what is wrong with it. */
export function parseDice(text: string): E.Either<string, Dice> {
  const parsed = parseDiceWithNotes(text);
  return E.isLeft(parsed) ? parsed : E.right(parsed.right.dice);
}

const known = trusting(parseDice);

/** Dice from notation that is known to be good, such as a literal or a checked option. Throws if it is not. */
export function dice(notation: string): Dice {
  return known(notation);
}
