import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { refuseValue, type Field } from '../fields/field.js';
import { asText, unquoted, word } from '../fields/scalars.js';
import { fold, show, Vocabulary, type Synonyms } from '../spelling.js';

/** The words that a house rule may use. Gear and classes are given by id and by tag. */
export interface HouseVocabulary {
  readonly weapons: readonly string[];
  readonly armours: readonly string[];
  readonly shields: readonly string[];
  readonly classes: readonly string[];
  readonly traits: readonly string[];
}

export const LONGEST_ID = 60;

/** A name in the usual spelling, such as `maces-crush`, or undefined if it has none. */
export function asId(value: unknown): string | undefined {
  const id = unquoted(asText(value) ?? '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[\s_]+/g, '-');
  return id.length <= LONGEST_ID && /^\p{L}[\p{L}\p{M}\d-]*$/u.test(id) ? id : undefined;
}

/** One of some words, in the singular or the plural, since a rule speaks of maces as readily as of a mace. */
export function tagField(noun: string, tags: readonly string[], synonyms: Synonyms): Field<string> {
  const words = [...new Set(tags)];
  const others = new Map(Object.entries(synonyms));
  const spellings = words.map((tag): [string, string[]] => [
    tag,
    [`${tag}s`, tag.replace(/f$/, 'ves'), ...(others.get(tag) ?? [])],
  ]);
  return word(noun, words, Object.fromEntries(spellings));
}

/** A known word, or a new one. A new one that is a letter or two from a known one gets a warning. */
export function openWord(noun: string, known: readonly string[]): Field<string> {
  const vocabulary = new Vocabulary(known);
  return {
    schema: z.string().min(1).max(LONGEST_ID),
    read(value, place) {
      const found = vocabulary.find(asText(value) ?? '');
      if (found !== undefined) return found;
      const id = typeof value === 'string' ? asId(value) : undefined;
      if (id === undefined) {
        refuseValue(value, place, `the name of a ${noun}, in letters, digits and hyphens`);
        return;
      }
      const near = known.find((each) => distance(fold(each), fold(id)) <= (id.length > 5 ? 2 : 1));
      if (near !== undefined) place.warn(`${show(value)} is taken as a new ${noun}. Did you mean "${near}"?`);
      return id;
    },
  };
}
