import { emptyMarks } from './fighter.js';
import type { Marks } from './state.js';

/** Marks as a chain that is never changed, the latest first. A fighter has few, so it beats an object to read and to copy. */
export type MarkList = {
  readonly name: string;
  readonly value: number;
  /** A bit for the length of each name from here on, by which most that are absent are known at once. */
  readonly lengths: number;
  readonly rest: MarkList;
} | null;

export function markIn(list: MarkList, name: string): number {
  const bit = 1 << name.length;
  for (let each = list; each !== null && (each.lengths & bit) !== 0; each = each.rest)
    if (each.name === name) return each.value;
  return 0;
}

const linked = (name: string, value: number, rest: MarkList): MarkList => ({
  name,
  value,
  lengths: (1 << name.length) | (rest === null ? 0 : rest.lengths),
  rest,
});

function without(list: MarkList, name: string): MarkList {
  if (list === null || (list.lengths & (1 << name.length)) === 0) return list;
  if (list.name === name) return list.rest;
  const rest = without(list.rest, name);
  return rest === list.rest ? list : linked(list.name, list.value, rest);
}

export function listWith(list: MarkList, name: string, value: number): MarkList {
  const rest = without(list, name);
  return value === 0 ? rest : linked(name, value, rest);
}

export function marksIn(list: MarkList): Marks {
  const entries: NonNullable<MarkList>[] = [];
  for (let each = list; each !== null; each = each.rest) entries.push(each);
  const marks = emptyMarks();
  for (const { name, value } of entries.reverse()) marks[name] = value;
  return marks;
}

const NO_NAMES: readonly string[] = [];

/** Those that pass a test. */
export function namesIn(list: MarkList, test: (name: string) => boolean): readonly string[] {
  let names: string[] | undefined;
  for (let each = list; each !== null; each = each.rest) if (test(each.name)) (names ??= []).push(each.name);
  return names ?? NO_NAMES;
}
