import { z } from 'zod';
import { either, isMapValue, list, refined, refuseValue, type Field } from './fields/field.js';
import { mapping } from './fields/mapping.js';
import { asText, unquoted } from './fields/scalars.js';
import { nameKey } from './names.js';
import type { Place } from './place.js';
import { show, Vocabulary } from './spelling.js';

export interface Range {
  readonly min: number | null;
  readonly max: number | null;
  /** Whether the bound itself is ruled out, as in "more than 50%". */
  readonly open: boolean;
}

export interface ExpectedFigure extends Range {
  readonly kind: 'win' | 'draw' | 'unresolved' | 'rounds' | 'deaths';
  readonly side?: number;
  /** The range as it was written. */
  readonly typed: string;
}

export interface ExpectedQuery {
  readonly name: string;
  readonly sql: string;
}

export interface Expectations {
  readonly figures: readonly ExpectedFigure[];
  readonly queries: readonly ExpectedQuery[];
}

const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)(?: ?(%))?`;
const form = (pattern: string): RegExp => new RegExp(`^(?:${pattern.replaceAll('N', NUMBER)})$`);
const between = (min: number | null, max: number | null, open = false): Range => ({ min, max, open });

const FORMS: readonly (readonly [RegExp, (first: number, second: number) => Range])[] = [
  [form('(?:between |from )?N ?(?:to|and|-|–|\\.\\.) ?N'), between],
  [form('N ?(?:±|\\+-|\\+/-|give or take) ?N'), (centre, half) => between(centre - half, centre + half)],
  [form('(?:at least|no less than|>=|≥) ?N'), (min) => between(min, null)],
  [form('N or more'), (min) => between(min, null)],
  [form('(?:at most|no more than|up to|<=|≤) ?N'), (max) => between(null, max)],
  [form('N or (?:less|fewer)'), (max) => between(null, max)],
  [form('(?:more than|over|above|>) ?N'), (min) => between(min, null, true)],
  [form('(?:less than|fewer than|under|below|<) ?N'), (max) => between(null, max, true)],
  [form('(?:exactly )?N'), (value) => between(value, value)],
];

const WORDS = new Map([
  ['never', '0'],
  ['none', '0'],
  ['always', '100%'],
]);

/** String() would write a small number with an exponent. */
const spelt = (value: unknown): string =>
  typeof value === 'number'
    ? value.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 })
    : unquoted(asText(value) ?? '');

function rangeField(unit: 'rate' | 'deaths' | 'rounds'): Field<Range & { readonly typed: string }> {
  const expected =
    unit === 'rate'
      ? 'a range such as "60% to 70%", "at least 55%" or [0.6, 0.7]'
      : 'a range such as "3 to 5", "at most 4" or [3, 5]';
  const bound = z.union([z.number(), z.string()]);
  return {
    schema: z.union([bound, z.array(bound).length(2)]),
    read(value, place) {
      const typed = Array.isArray(value) && value.length === 2 ? value.map(spelt).join(' to ') : spelt(value);
      const words = WORDS.get(typed.toLowerCase()) ?? typed.toLowerCase().replace(/\s+/g, ' ');
      const [pattern, make] = FORMS.find(([each]) => each.test(words)) ?? [];
      const [, first, firstSign, second, secondSign] = pattern?.exec(words) ?? [];
      if (!make || (unit === 'rounds' && words.includes('%'))) return refuseValue(value, place, expected);
      // The sign may be written once, at the end, as in "60 to 70%". "0.6 to 70%" could mean two things.
      if (!firstSign && secondSign && Number(first) > 0 && Number(first) < 1) {
        return place.refuse(
          `${show(typed)} mixes a fraction with a percentage. Put % after both numbers, or neither.`,
        );
      }
      const scale = (firstSign ?? secondSign) ? 100 : 1;
      const range = make(Number(first) / scale, Number(second) / scale);
      const largest = Math.max(Number(first), Number(second ?? 0)) / scale;
      if (unit === 'rate' && largest > 1) {
        return place.refuse(
          `${show(typed)} goes above 100%. Write a rate as a percentage, such as 60%, or as a fraction, such as 0.6.`,
        );
      }
      if ((range.min ?? -Infinity) > (range.max ?? Infinity))
        return place.refuse(`${show(typed)} runs backwards. Put the smaller number first.`);
      return { ...range, typed };
    },
  };
}

function bySide<T extends object>(sides: readonly string[], item: Field<T>): Field<(T & { side: number })[]> {
  return {
    schema: z.record(z.string(), item.schema),
    read(map, place) {
      if (!isMapValue(map))
        return refuseValue(
          map,
          place,
          `a range for each side, such as { ${sides[0] ?? 'Red'}: at least 50% }`,
        );
      return Object.entries(map).flatMap(([name, value]) => {
        const side = sides.findIndex((each) => nameKey(each) === nameKey(name));
        if (side < 0)
          place
            .at(name)
            .refuse(`There is no side called ${show(name)}. ${new Vocabulary(sides).advice(name)}`);
        const read = item.read(value, place.at(name));
        return side < 0 || !read ? [] : [{ ...read, side }];
      });
    },
  };
}

const sql: Field<string> = {
  schema: z.string().min(1),
  read: (value, place) =>
    (typeof value === 'string' ? asText(value) : undefined) ?? refuseValue(value, place, 'a SQL query'),
};

const namedQueries: Field<ExpectedQuery[]> = {
  schema: z.record(z.string(), sql.schema),
  read: (map, place: Place) =>
    Object.entries(map as object).map(([name, value]) => ({
      name,
      sql: sql.read(value, place.at(name)) ?? '',
    })),
};

const bareQuery = refined(sql, (text): ExpectedQuery[] => [{ name: text.replace(/\s+/g, ' '), sql: text }]);
const someQueries = either(isMapValue, namedQueries, bareQuery);
const queries = either(
  Array.isArray,
  refined(list(someQueries, 'a list of queries', 1), (all) => all.flat()),
  someQueries,
);

/** The `expect` of a scenario whose sides have these names. */
export function expectField(sides: readonly string[]): Field<Expectations> {
  const rate = rangeField('rate');
  const shape = {
    wins: bySide(sides, rate),
    draws: rate,
    unresolved: rate,
    rounds: rangeField('rounds'),
    deaths: bySide(sides, rangeField('deaths')),
    noRows: queries,
  };
  const lines = mapping(shape, {
    noun: 'expectation',
    synonyms: {
      wins: ['win', 'win rate'],
      draws: ['draw'],
      rounds: ['mean rounds'],
      noRows: ['sql', 'query', 'queries'],
    },
    misplaced: (key) =>
      sides.some((side) => nameKey(side) === nameKey(key))
        ? 'Put a side under "wins" or "deaths".'
        : undefined,
  });
  return refined(lines, ({ values }) => ({
    figures: [
      ...(values.wins ?? []).map((each) => ({ ...each, kind: 'win' as const })),
      ...(values.draws ? [{ ...values.draws, kind: 'draw' as const }] : []),
      ...(values.unresolved ? [{ ...values.unresolved, kind: 'unresolved' as const }] : []),
      ...(values.rounds ? [{ ...values.rounds, kind: 'rounds' as const }] : []),
      ...(values.deaths ?? []).map((each) => ({ ...each, kind: 'deaths' as const })),
    ],
    queries: values.noRows ?? [],
  }));
}
