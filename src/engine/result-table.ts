import type { Options, OptionValues, ValuesOf } from './option.js';

/** A row covers the numbers from `min` to `max`. An end that is left out is open. */
export interface ResultRow<Values = OptionValues> {
  readonly min?: number;
  readonly max?: number;
  readonly values: Values;
}

/** A table that is read by a number, as data that a scenario can replace. */
export interface ResultTable<Columns extends Options = Options> {
  readonly summary: string;
  /** The numbers that it must cover, each exactly once. */
  readonly covers: Omit<ResultRow, 'values'>;
  /** A row that leaves a column out has its default. */
  readonly columns: Columns;
  readonly rows: readonly ResultRow<Partial<ValuesOf<Columns>>>[];
}

export const defineTable = <Columns extends Options>(table: ResultTable<Columns>): ResultTable<Columns> =>
  table;

export function rowFor<Values>(rows: readonly ResultRow<Values>[], number: number): Values {
  for (const { min = -Infinity, max = Infinity, values } of rows)
    if (number >= min && number <= max) return values;
  throw new RangeError(`A result table has no row for ${number}.`);
}
