import { type Field, isMapValue, withSchema } from '../fields/field.js';
import { asText } from '../fields/scalars.js';

const readingFirst = <T>(field: Field<T>, read: Field<T>['read']): Field<T> =>
  withSchema(() => field.schema, read);

/** Refuses a common slip with its cure. `cureFor` gives undefined for anything else. */
export function curing<T>(
  field: Field<T>,
  cureFor: (typed: string, value: unknown) => string | undefined,
): Field<T> {
  return readingFirst(field, (value, place) => {
    const cure = cureFor(asText(value) ?? '', value);
    if (cure === undefined) return field.read(value, place);
    place.refuse(cure);
    return undefined;
  });
}

/** Lets an amount end in its unit, as in `2 rounds`. The pattern must match the end of the text. */
export function withUnit<T>(field: Field<T>, unit: RegExp): Field<T> {
  return readingFirst(field, (value, place) =>
    field.read(typeof value === 'string' ? value.replace(unit, '') : value, place),
  );
}

const isProse = (key: string): boolean => /^(say|summary)$/i.test(key);
const isLeftOpen = (value: unknown): boolean =>
  typeof value === 'string' && /\([^)]*$/.test(value.slice(-1000));

/**
 * In a map on one line, YAML cuts text at each comma and takes the pieces for keys with no value. This tells of the
 * cut, and not of the pieces.
 */
export function mindingCommas<T>(field: Field<T>): Field<T> {
  return readingFirst(field, (value, place) => {
    if (!isMapValue(value) || !Object.values(value).includes(null)) return field.read(value, place);
    const entries = Object.entries(value);
    const prose = entries.find(([key], index) => {
      const [next = '', part] = entries[index + 1] ?? [];
      return isProse(key) && part === null && next.includes(' ');
    });
    if (prose) place.at(prose[0]).refuse('In a map on one line, put quotes round words that have a comma.');
    // A formula with an open bracket is refused by its own reader.
    const isCut = prose !== undefined || entries.some(([key, part]) => !isProse(key) && isLeftOpen(part));
    return field.read(isCut ? Object.fromEntries(entries.filter(([, part]) => part !== null)) : value, place);
  });
}
