import type * as E from 'fp-ts/lib/Either.js';
import { remembering } from '../base/remembering.js';
import type { Formula } from './expression.js';
import { orRefusal, readNotation, trusting } from './notation/read-notation.js';

/** Reads a rule's formula, or says what is wrong with it. Whether its names exist is for the caller to check. */
export const parseFormula: (text: string) => E.Either<string, Formula> = remembering((text) =>
  orRefusal(text, 'a formula', () => readNotation(text, true).formula),
);

/** A formula from text that is known to be good, such as a literal or a checked rule. Throws if it is not. */
export const formula: (text: string) => Formula = trusting(parseFormula);
