import * as z from 'zod';
import { MAX_DEFINITIONS } from '../limits.js';
import type { Place } from '../place.js';
import { fold, show } from '../../base/spelling.js';
import { isMapValue, refuseValue, type Field, withSchema } from './field.js';
import { identifier } from './scalars.js';
import { count } from '../../base/numbers.js';

/** Something that a user defined. */
export interface Named<T> {
  readonly id: string;
  /** Its name as they spelt it. */
  readonly typed: string;
  readonly value: T;
  readonly place: Place;
}

/** A map whose keys are names of the user's own choosing. */
export function named<T>(noun: string, item: Field<T>): Field<Named<T>[]> {
  return withSchema(
    () => z.record(z.string(), item.schema),
    (map, home) => {
      if (map === null) return [];
      if (!isMapValue(map)) {
        refuseValue(map, home, `a map with the name of each ${noun} as a key`);
        return;
      }
      if (Object.keys(map).length > MAX_DEFINITIONS) {
        home.refuse(`${home.label} has too many entries: the limit is ${count(MAX_DEFINITIONS)}.`);
        return;
      }
      const seen = new Map<string, string>();
      return Object.entries(map).flatMap(([typed, part]) => {
        const place = home.at(typed);
        const [id, value] = [identifier.read(typed, place), item.read(part, place)];
        const earlier = seen.get(fold(typed));
        seen.set(fold(typed), typed);
        if (earlier === undefined) {
          return id === undefined || value === undefined ? [] : [{ id, typed, value, place }];
        }
        place.refuse(`One ${noun} is defined twice, as ${show(earlier)} and as ${show(typed)}. Keep one.`);
        return [];
      });
    },
  );
}
