import * as E from 'fp-ts/lib/Either.js';
import * as z from 'zod';
import { count } from '../../base/numbers.js';
import { onceEach } from '../../base/remembering.js';
import { fold, shortened, Vocabulary } from '../../base/spelling.js';
import { boundsOf } from '../../dice/bounds.js';
import { formatDice } from '../../dice/format.js';
import { parseFormula } from '../../dice/parse-formula.js';
import { isDice } from '../../dice/parts.js';
import { DAMAGE, HP, type Key } from '../../language/game.js';
import type { Amount } from '../../language/step.js';
import { formulaField } from '../fields/amount.js';
import { described, either, type Field, isMapValue, refined, withSchema } from '../fields/field.js';
import { mapping } from '../fields/mapping.js';
import { named } from '../fields/named.js';
import {
  asFlag,
  asNumber,
  asText,
  diceExpression,
  flag,
  name,
  text,
  unquoted,
  wholeNumber,
  word,
} from '../fields/scalars.js';
import { anyOf } from '../language/any-of.js';
import { mindingCommas } from '../language/slips.js';
import { formulaName } from '../language/steps-field.js';
import { MAX_HIT_POINTS } from '../limits.js';
import type { Place } from '../place.js';

/** A key as a game defines it, with what only its reader needs. */
export interface WrittenKey extends Key {
  readonly summary?: string;
  /** Its default was written true or false. */
  readonly isFlag?: boolean;
  /** Other spellings of its name. */
  readonly aka?: readonly string[];
  /** Words that a fighter may give, and the value of each. */
  readonly words?: Readonly<Record<string, Amount>>;
  readonly place: Place;
}

type Limits = Pick<WrittenKey, 'min' | 'max' | 'words' | 'summary'>;

const boundsOfParsed = onceEach(boundsOf);

/** A number, true or false, dice, a formula, or one of the key's words. */
export function valueField({
  min = -MAX_HIT_POINTS,
  max = MAX_HIT_POINTS,
  words = {},
  summary,
}: Limits = {}): Field<Amount> {
  const about = summary ? `The game says of it: ${shortened(summary.replace(/\.$/, ''))}.` : '';
  const [number, vocabulary] = [wholeNumber(min, max, about), new Vocabulary(Object.keys(words))];
  const hasWords = vocabulary.words.length > 0;
  const dice = refined(diceExpression, (parsed, place): Amount | undefined => {
    const [least, most] = boundsOfParsed(parsed);
    // Dice that explode have no highest total.
    if (least >= min && (most <= max || (most === Infinity && max === MAX_HIT_POINTS)))
      return formatDice(parsed);
    place.refuse(
      `${place.label} must be from ${count(min)} to ${count(max)}, and ${formatDice(parsed)} may not be.`,
    );
  });
  return withSchema(
    () => z.union([number.schema, z.boolean(), z.string().min(1)]),
    (value, place) => {
      if (typeof value === 'number' && !hasWords) return number.read(value, place);
      const typed = unquoted(asText(value) ?? '');
      const known = vocabulary.find(typed);
      if (known !== undefined) return words[known];
      const yes = /^[yn]$/i.test(typed) ? undefined : asFlag(value);
      if (min > 0 && /^\+\d+$/.test(typed))
        place.warn(
          `${place.label} is taken as ${Number(typed)}, though ${typed} looks like a bonus. ${about}`,
        );
      if (yes !== undefined || asNumber(value) !== undefined)
        return number.read(yes === undefined ? value : Number(yes), place);
      const parsed = parseFormula(typed);
      if (E.isLeft(parsed) || isDice(parsed.right))
        return (/^[^(]*[a-ce-z]{3}/i.test(typed) ? formulaField : dice).read(value, place);
      if (parsed.right.kind === 'name' && vocabulary.near(typed) !== undefined)
        return word(`choice for ${place.label}`, vocabulary.words).read(value, place);
      return formulaField.read(value, place);
    },
  );
}

const limit = wholeNumber(-MAX_HIT_POINTS, MAX_HIT_POINTS);

const inFull = mapping(
  {
    default: described(
      'For a fighter who gives none. Unless it is stated, it is 0 or the limit nearest to that.',
      {
        schema: valueField().schema,
        read: (value) => value,
      },
    ),
    min: described('The least that a fighter may give.', limit),
    max: described('The most that a fighter may give.', limit),
    words: described('Words that a fighter may give, and the value of each.', named('word', valueField())),
    aka: described('Other names by which a fighter may give it.', anyOf(name)),
    better: described(
      'Which way makes a fighter plainly better, for an audit to test.',
      word('way', ['higher', 'lower'] as const),
    ),
    hidden: described('The game keeps it for itself, and no fighter may give it.', flag),
    summary: described('What it is, in your own words.', text),
  },
  { noun: 'key of a score', synonyms: { default: ['start', 'value'], summary: ['description'] } },
);

const definition: Field<Omit<WrittenKey, 'name' | 'place'>> = either(
  isMapValue,
  refined(mindingCommas(inFull), ({ values: { default: usual, words: listed, ...rest }, places }) => {
    const words = listed && Object.fromEntries(listed.map(({ id, value }) => [id, value]));
    const limits = { ...rest, ...(words && { words }) };
    if ((rest.min ?? -Infinity) > (rest.max ?? Infinity)) {
      places.min?.refuse('min is above max.');
      return;
    }
    const unstated = Math.max(rest.min ?? -Infinity, Math.min(0, rest.max ?? Infinity));
    return {
      ...limits,
      ...(typeof usual === 'boolean' && { isFlag: true }),
      default: (places.default && valueField(limits).read(usual, places.default)) ?? unstated,
    };
  }),
  // One that is refused is still defined, so that its uses are not refused too.
  {
    schema: valueField().schema,
    read: (value, place) => ({
      default: valueField().read(value, place) ?? 0,
      ...(typeof value === 'boolean' && { isFlag: true }),
    }),
  },
);

/** The engine knows these two by name. */
const usualSpelling = (typed: string): string => [HP, DAMAGE].find((each) => each === fold(typed)) ?? typed;

/** The `scores`, `dice` or `formulas` of a game. */
export const keysField = (noun: string): Field<WrittenKey[]> =>
  refined(mindingCommas(named(noun, definition)), (all) =>
    all.flatMap(({ typed, value, place }) => {
      const key = formulaName.read(typed, place);
      return key === undefined ? [] : [{ name: usualSpelling(key), ...value, place }];
    }),
  );
