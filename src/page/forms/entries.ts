import { fold } from '../../base/spelling.js';
import type { Path } from '../../scenario/place.js';
import { edited, isList, isMapping } from '../state/plain-data.js';
import { listOf, type Spot, unlessEmpty } from './spot.js';
import { textOf } from './wording.js';

/** One of some named things, such as rules or spells, which are written as a map, a list, or words with commas between. */
export interface Entry {
  readonly name: string;
  /** True for a bare name. */
  readonly value: unknown;
  /** From the holder. */
  readonly at: Path;
}

const tidied = (holder: unknown): unknown =>
  typeof holder === 'string' ? holder.split(',').map((word) => word.trim()) : holder;

export function entriesIn(written: unknown): Entry[] {
  const inMap = (map: object, at: Path): Entry[] =>
    Object.entries(map).map(([name, value]: [string, unknown]) => ({
      name,
      value: value ?? true,
      at: [...at, name],
    }));
  const holder = tidied(written);
  if (isMapping(holder)) return inMap(holder, []);
  return listOf(holder).flatMap((item, index) =>
    isMapping(item) ? inMap(item, [index]) : [{ name: textOf(item), value: true, at: [index] }],
  );
}

export const entryNamed = (holder: unknown, id: string): Entry | undefined =>
  entriesIn(holder).find(({ name }) => fold(name) === fold(id));

/** The holder, written as it was, with one entry set, added or, if the value is undefined, taken out. */
export function withEntry(written: unknown, name: string, value: unknown): unknown {
  const [holder, entry] = [tidied(written), entryNamed(written, name)];
  const key = entry?.name ?? name;
  if (!isList(holder)) return unlessEmpty(edited(holder, [key], value));
  const index = Number(entry?.at[0] ?? holder.length);
  const item = edited(holder[index], [key], value) as object;
  const isBare = value === true && Object.keys(item).length === 1;
  return unlessEmpty(edited(holder, [index], isBare ? key : unlessEmpty(item)));
}

/** The value of one entry, which may not be there yet. */
export function entrySpot(holder: Spot, name: string): Spot {
  const entry = entryNamed(holder.value, name);
  return {
    path: [...holder.path, ...(entry?.at ?? [name])],
    value: entry?.value,
    change: (how, source) =>
      holder.change((was) => withEntry(was, name, how(entryNamed(was, name)?.value)), source),
  };
}
