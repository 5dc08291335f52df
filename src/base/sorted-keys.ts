/** For `JSON.stringify`, so that equal values give equal text. */
export function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return sortedMap(Object.entries(value));
}

/** So that the order of keys in a file does not reach a hash. */
export function sortedMap<T>(entries: readonly (readonly [string, T])[]): Record<string, T> {
  return entries.length === 0 ? {} : Object.fromEntries(entries.toSorted((a, b) => (a[0] < b[0] ? -1 : 1)));
}
