import * as z from 'zod';
import type { Place } from '../place.js';
import { show } from '../../base/spelling.js';
import { count } from '../../base/numbers.js';

/** One kind of value in a document: its usual spelling, and how to read it as people type it. */
export interface Field<T> {
  /** The usual spelling, which the JSON Schema publishes. */
  readonly schema: z.ZodType;
  /** Gives undefined only after saying why at `place`. A list or a map gives whatever of it was good. */
  read(value: unknown, place: Place): T | undefined;
}

export type ValueOf<F> = F extends Field<infer T> ? T : never;

export function isMapValue(value: unknown): value is Readonly<Record<string, unknown>> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function refuseValue(value: unknown, place: Place, expected: string, advice = ''): undefined {
  if (value === null || value === undefined || value === '') {
    place.refuse(`${place.label} has no value. Give ${expected}, or leave it out.`);
    return;
  }
  place.refuse(`${place.label} must be ${expected}, not ${show(value)}. ${advice}`.trim());
}

/** Keeps a value as it is, to be read once the words that it may use are known. */
export const later: Field<unknown> = { schema: z.unknown(), read: (value) => value };

/** The same reading under another schema. Only the JSON Schema needs that, so it is made when it is asked for. */
function withSchema<T>(field: Pick<Field<T>, 'read'>, make: () => z.ZodType): Field<T> {
  let schema: z.ZodType | undefined;
  return {
    get schema() {
      return (schema ??= make());
    },
    read: (value, place) => field.read(value, place),
  };
}

/** A field that is made when it is first used. Making them all takes longer than a short run does. */
export function lazily<T>(make: () => Field<T>): Field<T> {
  let field: Field<T> | undefined;
  const made = (): Field<T> => (field ??= make());
  return withSchema({ read: (value, place) => made().read(value, place) }, () => made().schema);
}

export function described<T>(description: string, field: Field<T>): Field<T> {
  return withSchema(field, () => field.schema.describe(description));
}

/** Marks a name, or a set of keys, to which a user's definitions can add. The JSON Schema makes room for them. */
export function extensible<T>(part: 'name' | 'keys', field: Field<T>): Field<T> {
  return withSchema(field, () => field.schema.meta({ extensible: part }));
}

/** Passes a good value on to a further step, which may itself refuse it. */
export function refined<A, B>(field: Field<A>, step: (value: A, place: Place) => B | undefined): Field<B> {
  const read = (value: unknown, place: Place): B | undefined => {
    const first = field.read(value, place);
    return first === undefined ? undefined : step(first, place);
  };
  return withSchema({ read }, () => field.schema);
}

/** A value with two forms, read as the first if it passes the test. */
export function either<A, B>(
  test: (value: unknown) => boolean,
  first: Field<A>,
  second: Field<B>,
): Field<A | B> {
  const read: Field<A | B>['read'] = (value, place) => (test(value) ? first : second).read(value, place);
  return withSchema({ read }, () => z.union([first.schema, second.schema]));
}

export function list<T>(item: Field<T>, expected: string, least = 0, most = Infinity): Field<T[]> {
  return {
    get schema() {
      const array = least > 0 ? z.array(item.schema).min(least) : z.array(item.schema);
      return most < Infinity ? array.max(most) : array;
    },
    read(value, place) {
      if (!Array.isArray(value)) {
        const advice = isMapValue(value) ? 'Begin each entry with "- ".' : '';
        if (value === null) place.refuse(`${place.label} is empty. Give ${expected}.`);
        else refuseValue(value, place, expected, advice);
        return;
      }
      if (value.length > most) {
        place.refuse(`${place.label} has too many entries: the limit is ${count(most)}.`);
        return;
      }
      if (value.length < least)
        place.refuse(`${place.label} must be ${expected}, but has ${value.length || 'none'}.`);
      const good: T[] = [];
      for (let index = 0; index < value.length; index++) {
        const read = item.read(value[index], place.at(index));
        if (read !== undefined) good.push(read);
      }
      return good;
    },
  };
}
