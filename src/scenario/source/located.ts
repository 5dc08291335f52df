import { setOwn } from '../fields/set-own.js';
import type { Path } from '../place.js';

/** A plain value, its line, and the same for each part of a map or item of a list. */
export interface Located {
  readonly value: unknown;
  readonly line: number;
  readonly parts?: ReadonlyMap<string, Located>;
  readonly items?: readonly Located[];
}

/** The key whose value is a map to merge in, or a list of them. */
export const MERGE = '<<';

export const listOf = (items: readonly Located[], line: number): Located => ({
  value: items.map((item) => item.value),
  line,
  items,
});

/** Adds to `parts` whatever they lack of the maps that are merged in. */
export function mapOf(parts: Map<string, Located>, line: number, bases: readonly Located[] = []): Located {
  for (const base of bases)
    for (const [key, part] of base.parts ?? []) if (!parts.has(key)) parts.set(key, part);
  const value = {};
  parts.forEach((part, key) => setOwn(value, key, part.value));
  return { value, line, parts };
}

/** The line of the value at a path, or else of the nearest that holds it. */
export function lineIn(root: Located, path: Path): number {
  let here = root;
  for (const step of path) {
    const next = typeof step === 'number' ? here.items?.[step] : here.parts?.get(step);
    if (!next) break;
    here = next;
  }
  return here.line;
}
