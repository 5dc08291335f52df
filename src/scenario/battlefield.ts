import * as z from 'zod';
import { boundsOf } from '../dice/bounds.js';
import { formatDice } from '../dice/format.js';
import { unexploded } from '../dice/parts.js';
import type { Field as Battlefield } from '../systems/d20/procedure/field.js';
import { described, either, list, refined, type Field } from './fields/field.js';
import { mapping, type Checked } from './fields/mapping.js';
import { asNumber, diceExpression, identifier, name, wholeNumber, word } from './fields/scalars.js';
import { MAX_FIGHTERS } from './limits.js';
import { nameKey } from '../base/names.js';
import { listed, show } from '../base/spelling.js';

export const WIDTHS = { doorway: 1, corridor: 3, room: 4 } as const;
const MOST_FEET = 10_000;

const distance = refined(diceExpression, (feet, place) => {
  const [least, most] = boundsOf(unexploded(feet));
  if (least >= 0 && most <= MOST_FEET) return formatDice(feet);
  place.refuse(`${place.label} must always come to between 0 and 10,000 feet.`);
  return undefined;
});

const frontage = either(
  (value) => asNumber(value) !== undefined,
  wholeNumber(1, MAX_FIGHTERS),
  refined(
    word('frontage', Object.keys(WIDTHS) as (keyof typeof WIDTHS)[], { doorway: ['door'] }),
    (place) => WIDTHS[place],
  ),
);

const feature: Field<string> = {
  ...identifier,
  schema: z.union([z.enum(['ledge', 'stairs', 'rope', 'fire']), identifier.schema]),
};

const FIELD_KEYS = {
  distance: described('The feet between the sides at the start: a number, or dice such as 2d4*10.', distance),
  frontage: described(
    'How many fit in a front rank: a number, doorway (1), corridor (3) or room (4).',
    frontage,
  ),
  surprise: described('The name of the side that loses the first round, or roll.', name),
  ceiling: described('A low ceiling forbids shots at long range.', word('ceiling', ['low', 'high'] as const)),
  features: described(
    'What stunts can use: ledge, stairs, rope, fire, or a word of your own.',
    either(
      Array.isArray,
      list(feature, 'a list of features'),
      refined(feature, (one) => [one]),
    ),
  ),
};

export type CheckedField = Checked<typeof FIELD_KEYS>;

export const FIELD_KEY_SYNONYMS = {
  frontage: ['width'],
  distance: ['range'],
  surprise: ['surprised'],
  features: ['feature'],
};

export const battlefield: Field<CheckedField> = mapping(FIELD_KEYS, {
  noun: 'key of a field',
  synonyms: FIELD_KEY_SYNONYMS,
});

/** Each side's names, the usual one first. */
type SideNames = readonly (readonly string[])[];

function surprised({ values, places }: CheckedField, sides: SideNames): Battlefield['surprise'] {
  if (values.surprise === undefined) return undefined;
  const key = nameKey(values.surprise);
  const side = sides.findIndex((names) => names.some((each) => nameKey(each) === key));
  if (side >= 0) return side;
  if (key === 'roll') return 'roll';
  const choices = listed([...sides.map(([usual]) => show(usual)), 'roll']);
  places.surprise?.refuse(`${show(values.surprise)} is not the name of a side. Give ${choices}.`);
  return undefined;
}

/** Looks up the surprised side, and refuses a line of battle that has more than two ends. */
export function resolveField(field: CheckedField, sides: SideNames): Battlefield {
  const { distance, frontage, ceiling, features = [] } = field.values;
  for (const key of sides.length > 2 ? (['distance', 'frontage'] as const) : []) {
    field.places[key]?.refuse(
      `${key} needs exactly two sides, as they face each other along one line, but there are ${sides.length}.`,
    );
  }
  const surprise = surprised(field, sides);
  return {
    ...(distance !== undefined && { distance }),
    ...(frontage !== undefined && { frontage }),
    ...(surprise !== undefined && { surprise }),
    ...(ceiling === 'low' && { ceiling }),
    ...(features.length > 0 && { features: [...new Set(features)].sort() }),
  };
}
