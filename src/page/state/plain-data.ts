import type { Path } from '../../scenario/place.js';

export type Mapping = Record<string | number, unknown>;

export const isHolder = (value: unknown): value is Mapping => typeof value === 'object' && value !== null;
export const isMapping = (value: unknown): value is Mapping => isHolder(value) && !Array.isArray(value);
export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

export const partOf = (holder: unknown, step: string | number): unknown =>
  isHolder(holder) && Object.hasOwn(holder, step) ? holder[step] : undefined;

export const valueAt = (whole: unknown, path: Path): unknown => path.reduce(partOf, whole);

export const keysOf = (holder: Mapping): string[] =>
  Object.keys(holder).filter((key) => holder[key] !== undefined);

/** The order of a map's keys does not count. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isHolder(a) || !isHolder(b) || isList(a) !== isList(b)) return false;
  const keys = keysOf(a);
  return keys.length === keysOf(b).length && keys.every((key) => isSame(a[key], partOf(b, key)));
}

const AFTER_THE_SIDES = ['encounters', 'campaign', 'expect', 'sweep'];

/** Where a reader would look for a new key: a name first, and settings before the long lists. */
function placeFor(key: string, keys: readonly string[]): number {
  if (key === 'name') return 0;
  const cast = keys.findIndex((each) => each === 'sides' || each === 'fighters');
  return cast < 0 || AFTER_THE_SIDES.includes(key) ? keys.length : cast;
}

/** A copy with one value set, or taken out if it is undefined. */
export function edited(holder: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const part = edited(partOf(holder, step), rest, value);
  if (isList(holder) && typeof step === 'number')
    return holder.toSpliced(step, 1, ...(part === undefined ? [] : [part]));
  const [key, entries] = [String(step), Object.entries(isMapping(holder) ? holder : {})];
  const keys = entries.map(([each]) => each);
  const known = keys.indexOf(key);
  entries.splice(known < 0 ? placeFor(key, keys) : known, known < 0 ? 0 : 1, [key, part]);
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}
