/** An immutable list in chunks of 32, so that changing one fighter does not copy an army. */
export type Chunked<T> = readonly (readonly T[])[];

export function itemAt<T>(list: Chunked<T>, index: number): T | undefined {
  return list[index >> 5]?.[index & 31];
}

/** A copy of a plain list with one item replaced or added. */
export function withAt<T>(list: readonly T[], index: number, item: T): T[] {
  // A loop, since slice() costs several times as much on the two-item lists of a duel.
  const copy = new Array<T>(index < list.length ? list.length : index + 1);
  for (let i = 0; i < list.length; i++) copy[i] = list[i] as T;
  copy[index] = item;
  return copy;
}

export function withItem<T>(list: Chunked<T>, index: number, item: T): Chunked<T> {
  return withAt(list, index >> 5, withAt(list[index >> 5] ?? [], index & 31, item));
}
