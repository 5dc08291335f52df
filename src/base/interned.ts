const known = new Map<string, string>();
const MOST_KNOWN = 20_000;
const LONGEST_NAME = 100;

/**
 * The same text as V8's one shared copy of it. Names in events are compared by address, but a single name
 * that was put together at run time makes V8 compare every name by its letters from then on.
 */
export function interned(name: string): string {
  let shared = known.get(name);
  if (shared === undefined) {
    if (known.size >= MOST_KNOWN) known.clear();
    // A literal would make V8 lay out a new kind of object for each name.
    const holder = Object.create(null) as Record<string, true>;
    holder[name] = true;
    known.set(name, (shared = Object.keys(holder)[0] ?? name));
  }
  return shared;
}

/** Does the same, in place, for every short text in some plain data. What comes from another thread has none that is shared. */
export function internAll(data: unknown, seen = new Set<unknown>()): void {
  if (typeof data !== 'object' || data === null || seen.has(data)) return;
  seen.add(data);
  for (const [key, value] of Object.entries(data))
    if (typeof value === 'string' && value.length <= LONGEST_NAME) Reflect.set(data, key, interned(value));
    else internAll(value, seen);
}
