import * as E from 'fp-ts/lib/Either.js';
import * as z from 'zod';
import { MAX_SIDES, type Dice } from '../../dice/expression.js';
import { parseDiceWithNotes } from '../../dice/parse-dice.js';
import { rollsDice } from '../../dice/parts.js';
import { MAX_NAME_LENGTH } from '../limits.js';
import { COINED_NAME } from '../../base/names.js';
import { printable } from '../../base/printable.js';
import { LONGEST_WORD, show, Vocabulary, type Synonyms } from '../../base/spelling.js';
import { refuseValue, type Field, withSchema } from './field.js';
import { count } from '../../base/numbers.js';

const FLAGS = new Vocabulary(['true', 'false'], {
  true: ['yes', 'on', 'y'],
  false: ['no', 'off', 'n'],
});

/** A number or a flag counts as text, since YAML needs no quotes round either. */
export function asText(value: unknown): string | undefined {
  if (Number.isFinite(value) || typeof value === 'boolean') return String(value);
  return typeof value === 'string' && value.trim() !== '' ? value.trim() : undefined;
}

/** The text without curly quotes, which YAML does not take for quotes. */
export function unquoted(text: string): string {
  return /^[“‘„][^“”]*[”’“]$/.test(text) ? text.slice(1, -1) : text;
}

export function asFlag(value: unknown): boolean | undefined {
  const word = FLAGS.find(asText(value) ?? '');
  return word && word === 'true';
}

export function asNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value + 0;
  const text = unquoted(asText(value) ?? '').replace(/^[−–]/, '-');
  // 1.000 is one to some people and a thousand to others, so it is not read as either.
  return /^[+-]?\d+(\.\d{1,2})?(e\+?\d+)?$/i.test(text) ? Number(text) + 0 : undefined;
}

/** A single value, tidied and then held to the very schema that is published. */
function scalar<T>(
  schema: z.ZodType<T>,
  tidy: (value: unknown) => unknown,
  expected: string,
  advice = '',
): Field<T> {
  return {
    schema,
    read(value, place) {
      const result = schema.safeParse(tidy(value));
      if (!result.success) refuseValue(value, place, expected, advice);
      return result.data;
    },
  };
}

export function wholeNumber(min: number, max: number, advice = ''): Field<number> {
  // It is tested here and not by its schema, since a file may hold fifty thousand.
  return withSchema(
    () => z.int().min(min).max(max),
    (value, place) => {
      const number = asNumber(value) ?? NaN;
      if (Number.isSafeInteger(number) && number >= min && number <= max) return number;
      refuseValue(value, place, `a whole number from ${count(min)} to ${count(max)}`, advice);
    },
  );
}

export const flag = scalar(z.boolean(), asFlag, 'true or false');

export const text = scalar(
  z.string(),
  (value) => (value === null || value === '' ? '' : asText(value)),
  'text',
);

export const name = scalar(
  z.string().min(1).max(MAX_NAME_LENGTH),
  asText,
  `text of at most ${MAX_NAME_LENGTH} characters`,
);

/** A name that a user coins, tidied to the form of the built-in ones: "Great Club" is great-club. */
export const identifier: Field<string> = {
  schema: z.string().min(1).max(60),
  read(value, place) {
    const typed = asText(value)?.slice(0, LONGEST_WORD).normalize('NFC') ?? '';
    if (COINED_NAME.test(typed)) return typed.toLowerCase().replace(/[ _]+/g, '-');
    refuseValue(
      value,
      place,
      'a name of up to 60 letters, digits, spaces and hyphens that begins with a letter',
    );
  },
};

/** One of some words. `noun` says what they are, as in "a known weapon". */
export function word<Word extends string>(
  noun: string,
  words: readonly Word[],
  synonyms?: Synonyms,
): Field<Word> {
  const vocabulary = new Vocabulary(words, synonyms);
  return {
    schema: z.enum(words),
    read(value, place) {
      const typed = asText(value);
      if (typed === undefined) {
        refuseValue(value, place, `one ${noun}, such as ${words[0]}`);
        return;
      }
      const found = vocabulary.find(typed);
      if (found === undefined)
        place.refuse(`${show(typed)} is not a known ${noun}. ${place.advice(vocabulary, typed)}`);
      return found;
    },
  };
}

/** Dice notation, or a plain number. */
export const diceExpression: Field<Dice> = {
  schema: z.union([z.int(), z.string().regex(/\d|[dD]\s*[%fF]/)]),
  read(value, place) {
    const typed = asText(asNumber(value) ?? value);
    if (typed === undefined) {
      refuseValue(value, place, 'a number or dice such as 2d6+1');
      return;
    }
    const parsed = parseDiceWithNotes(unquoted(typed));
    if (E.isLeft(parsed)) {
      const split = /[a-z]\([^)]*$/i.test(typed)
        ? ' In a list or map on one line, put quotes round dice that have a comma.'
        : '';
      place.refuse(`${place.label}: ${printable(parsed.left)}${split}`);
      return;
    }
    const { dice, notes } = parsed.right;
    // Sheets write 12/12 for hit points now and at most, which as a division would be 1.
    if (typed.includes('/') && !rollsDice(dice)) {
      refuseValue(value, place, 'one number, or dice such as 2d6+1');
      return;
    }
    for (const { text, guess } of notes) if (guess) place.warn(`${place.label}: ${printable(text)}`);
    return dice;
  },
};

export function asDieSides(value: unknown): number | undefined {
  return asNumber(unquoted(asText(value) ?? '').replace(/^1?\s*d\s*(?=\d)/i, ''));
}

const sides = scalar(
  z.int().min(1).max(MAX_SIDES),
  asDieSides,
  'a single die such as d8, of at most 10,000 sides',
);

/** One die, as its number of sides. */
export const singleDie: Field<number> = {
  ...sides,
  schema: z.union([sides.schema, z.string().regex(/^1?[dD]\d+$/)]),
};
