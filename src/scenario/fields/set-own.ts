/** Adds a key as `Object.fromEntries` would, in a fraction of its time. One named `__proto__` is only a key. */
export function setOwn(record: Record<string, unknown>, key: string, value: unknown): void {
  if (key in record)
    Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
  else record[key] = value;
}

/** `{ ...first, ...second }`, for which V8 would lay out a new kind of object each time. */
export function overlapped<T>(
  first: Readonly<Record<string, T>> = {},
  second: Readonly<Record<string, T>> = {},
): Record<string, T> {
  const record: Record<string, T> = {};
  for (const key of Object.keys(first)) setOwn(record, key, first[key]);
  for (const key of Object.keys(second)) setOwn(record, key, second[key]);
  return record;
}
