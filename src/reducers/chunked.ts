/** An immutable list in chunks of 32, so that changing one fighter does not copy an army. */
export type Chunked<T> = readonly (readonly T[])[];

export function itemAt<T>(list: Chunked<T>, index: number): T | undefined {
  return list[index >> 5]?.[index & 31];
}

/** A copy of a plain list with one item replaced or added. */
export function withAt<T>(list: readonly T[], index: number, item: T): T[] {
  // Literals are several times quicker than slice() for the short lists of a duel.
  if (index === 0 && list.length <= 1) return [item];
  if (index === 0 && list.length === 2) return [item, list[1] as T];
  if (index === 1 && list.length > 0 && list.length <= 2) return [list[0] as T, item];
  const copy = list.slice();
  copy[index] = item;
  return copy;
}

export function withItem<T>(list: Chunked<T>, index: number, item: T): Chunked<T> {
  return withAt(list, index >> 5, withAt(list[index >> 5] ?? [], index & 31, item));
}
