import * as z from 'zod';
import type { Place } from '../place.js';
import { show } from '../../base/spelling.js';
import { count } from '../../base/numbers.js';

/** One kind of value in a document: its usual spelling, and how to read it as people type it. */
export interface Field<T> {
  /** The usual spelling, which the JSON Schema publishes. */
  readonly schema: z.ZodType;
  /** Gives undefined only after saying why at `place`. A list or a map gives whatever of it was good. */
  readonly read: (value: unknown, place: Place) => T | undefined;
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

/** A class, since V8 is slow to find `read` in an object that has a getter of its own. */
class LateSchema<T> implements Field<T> {
  private made: z.ZodType | undefined;

  constructor(
    private readonly make: () => z.ZodType,
    readonly read: Field<T>['read'],
  ) {}

  get schema(): z.ZodType {
    return (this.made ??= this.make());
  }
}

/** A field whose schema is made when it is asked for, as only the JSON Schema does. */
export const withSchema = <T>(make: () => z.ZodType, read: Field<T>['read']): Field<T> =>
  new LateSchema(make, read);

/** A field that is made when it is first used. Making them all takes longer than a short run does. */
export function lazily<T>(make: () => Field<T>): Field<T> {
  let field: Field<T> | undefined;
  const made = (): Field<T> => (field ??= make());
  return withSchema(
    () => made().schema,
    (value, place) => made().read(value, place),
  );
}

export function described<T>(description: string, field: Field<T>): Field<T> {
  return withSchema(() => field.schema.describe(description), field.read);
}

/** Marks a name, or a set of keys, to which a user's definitions can add. The JSON Schema makes room for them. */
export function extensible<T>(part: 'name' | 'keys', field: Field<T>): Field<T> {
  return withSchema(() => field.schema.meta({ extensible: part }), field.read);
}

/** Passes a good value on to a further step, which may itself refuse it. */
export function refined<A, B>(field: Field<A>, step: (value: A, place: Place) => B | undefined): Field<B> {
  const read = (value: unknown, place: Place): B | undefined => {
    const first = field.read(value, place);
    return first === undefined ? undefined : step(first, place);
  };
  return withSchema(() => field.schema, read);
}

/** A value with two forms, read as the first if it passes the test. */
export function either<A, B>(
  test: (value: unknown) => boolean,
  first: Field<A>,
  second: Field<B>,
): Field<A | B> {
  const read: Field<A | B>['read'] = (value, place) => (test(value) ? first : second).read(value, place);
  return withSchema(() => z.union([first.schema, second.schema]), read);
}

export function list<T>(item: Field<T>, expected: string, least = 0, most = Infinity): Field<T[]> {
  return withSchema(
    () => {
      const array = least > 0 ? z.array(item.schema).min(least) : z.array(item.schema);
      return most < Infinity ? array.max(most) : array;
    },
    (value, place) => {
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
  );
}
