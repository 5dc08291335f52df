import * as z from 'zod';
import type { Place } from '../place.js';
import { show, Vocabulary, type Synonyms } from '../../base/spelling.js';
import { asText } from './scalars.js';
import { isMapValue, refuseValue, type Field, type ValueOf, withSchema } from './field.js';
import { setOwn } from './set-own.js';

export type Shape = Readonly<Record<string, Field<unknown>>>;

/** A map that has been read, under the usual spelling of its keys. */
export interface Checked<S extends Shape> {
  /** The good values. */
  readonly values: { readonly [Key in keyof S]?: ValueOf<S[Key]> };
  /** Where each key was given, whether or not its value was good. */
  readonly places: { readonly [Key in keyof S]?: Place };
  readonly place: Place;
}

export interface MappingOptions {
  /** What a key is, as in "not a known tactic". */
  readonly noun: string;
  readonly synonyms?: Synonyms;
  /** The key that is meant, where that depends on its value. */
  readonly meant?: (key: string, value: unknown) => string;
  readonly required?: readonly string[];
  /** Advice for keys that belong somewhere else, tried before the nearest word. */
  readonly misplaced?: (key: string) => string | undefined;
}

interface Entry {
  readonly typed: string;
  readonly value: unknown;
  readonly here: Place;
}

function entriesOf(value: Readonly<Record<string, unknown>>, place: Place): Entry[] {
  const entries: Entry[] = [];
  for (const typed of Object.keys(value)) {
    const own = value[typed];
    if (own !== undefined) entries.push({ typed, value: own, here: place.at(typed) });
  }
  return entries;
}

function objectSchema(shape: Shape, required: readonly string[] = []): z.ZodType {
  const keys = Object.entries(shape).map(([key, { schema }]) => [
    key,
    required.includes(key) ? schema : schema.optional(),
  ]);
  return z.strictObject(Object.fromEntries(keys) as z.ZodRawShape);
}

function entryReader<S extends Shape>(
  shape: S,
  options: MappingOptions,
): (entries: Entry[], place: Place) => Checked<S> {
  const keys = new Vocabulary(Object.keys(shape), options.synonyms);
  const advice = (typed: string, place: Place): string =>
    /^[^:]+:\S/.test(typed)
      ? 'Put a space after the colon.'
      : (options.misplaced?.(typed) ?? place.advice(keys, typed));
  const { meant, required = [] } = options;
  const keyOf = ({ typed, value }: Entry): string | undefined => {
    const spelt = keys.find(typed);
    return spelt && (meant?.(spelt, value) ?? spelt);
  };
  return (entries, place) => {
    const values = {};
    const places = {};
    const taken: Entry[] = [];
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at] as Entry;
      const { typed, value, here } = entry;
      const key = keyOf(entry);
      if (key === undefined)
        here.refuse(`${show(typed)} is not a known ${options.noun}. ${advice(typed, here)}`);
      else if (Object.hasOwn(places, key)) {
        const first = taken.find((each) => keyOf(each) === key)?.typed;
        here.refuse(`${key} is given twice, as ${show(first)} and as ${show(typed)}. Keep one.`);
      } else {
        taken.push(entry);
        setOwn(places, key, here);
        const read = shape[key]?.read(value, here);
        if (read !== undefined) setOwn(values, key, read);
      }
    }
    for (const key of required) {
      if (!Object.hasOwn(places, key)) place.refuse(`${place.label} needs "${key}".`);
    }
    return { values, places, place };
  };
}

/** A map with known keys. */
export function mapping<S extends Shape>(shape: S, options: MappingOptions): Field<Checked<S>> {
  const readEntries = entryReader(shape, options);
  return withSchema(
    () => objectSchema(shape, options.required),
    (value, place) => {
      if (isMapValue(value)) return readEntries(entriesOf(value, place), place);
      // A heading whose lines are all commented out is harmless. An empty list entry is a slip.
      if (value === null && typeof place.path.at(-1) === 'string') return readEntries([], place);
      const example = options.required?.[0] ?? Object.keys(shape)[0] ?? 'key';
      refuseValue(value, place, `a map such as { ${example}: … }`);
    },
  );
}

/** A map that may also be written as a list of words and small maps, where a bare word means `word: true`. */
export function switches<S extends Shape>(shape: S, options: MappingOptions): Field<Checked<S>> {
  const readEntries = entryReader(shape, options);
  const entriesIn = (value: unknown, place: Place): Entry[] => {
    if (isMapValue(value)) return entriesOf(value, place);
    const words = asText(value)?.split(',');
    if (!words) refuseValue(value, place, `a ${options.noun}`);
    return words?.map((each) => ({ typed: each.trim(), value: true, here: place })) ?? [];
  };
  return withSchema(
    () => {
      const map = objectSchema(shape);
      return z.union([map, z.array(z.union([z.enum(Object.keys(shape)), map]))]);
    },
    (value, place) => {
      if (!Array.isArray(value)) return readEntries(value === null ? [] : entriesIn(value, place), place);
      return readEntries(
        value.flatMap((item, index) => entriesIn(item, place.at(index))),
        place,
      );
    },
  );
}
