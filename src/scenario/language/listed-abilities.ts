import * as z from 'zod';
import { gathered, joined } from '../../base/lists.js';
import { fold } from '../../base/spelling.js';
import { type Field, isMapValue, withSchema } from '../fields/field.js';
import { asText, identifier } from '../fields/scalars.js';
import type { Place } from '../place.js';

/** An ability as a fighter, an attack or a weapon lists it. Its options can be read once its rule has been found. */
export interface ListedAbility {
  readonly name: string;
  readonly options: unknown;
  readonly place: Place;
}

const MOST_LISTED = 100;

function entriesOf(item: unknown, place: Place): ListedAbility[] {
  const typed: [unknown, unknown][] = isMapValue(item) ? Object.entries(item) : [[item, true]];
  return gathered(typed, ([key, options]) => {
    const here = isMapValue(item) ? place.at(String(key)) : place;
    const name = identifier.read(key, here);
    return name === undefined ? [] : [{ name, options: options ?? true, place: here }];
  });
}

/** Such as [paralysis, poison: { bonus: 2 }]. */
export const abilitiesField: Field<ListedAbility[]> = withSchema(
  () => {
    const map = z.record(
      z.string(),
      z.union([z.boolean(), z.record(z.string(), z.union([z.number(), z.string()]))]),
    );
    return z.union([z.array(z.union([identifier.schema, map])), map, z.string()]);
  },
  (value, place) => {
    const items = Array.isArray(value)
      ? (value as unknown[])
      : (asText(value)?.split(',') ?? (value === null ? [] : [value]));
    if (items.length > MOST_LISTED) {
      place.refuse(`${place.label} has too many entries: the limit is ${MOST_LISTED}.`);
      return;
    }
    const all = joined(
      items.map((item, index) => entriesOf(item, Array.isArray(value) ? place.at(index) : place)),
    );
    for (const [index, { name, place: here }] of all.entries())
      if (all.findIndex((each) => fold(each.name) === fold(name)) < index)
        here.refuse(`${name} is listed twice. Keep one.`);
    return all;
  },
);
