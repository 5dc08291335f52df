import type { Path } from '../../../scenario/place.js';
import { isHolder, isList, isMapping, isSame, keysOf, partOf } from '../plain-data.js';

/** What to do to the value at `path`. Whatever is put there comes from the same path of the wanted document. */
export interface Change {
  readonly kind: 'replace' | 'insert' | 'remove';
  readonly path: Path;
}

function inList(was: readonly unknown[], wanted: readonly unknown[], path: Path): Change | undefined {
  // Of two entries that are written alike, the one that was taken out must go, since its comment goes with it.
  const isShared = wanted.some((each) => isHolder(each) && was.includes(each));
  const isKept = isShared && was.length !== wanted.length ? Object.is : isSame;
  const differing = was.findIndex((each, index) => !isKept(each, wanted[index]));
  const at = differing < 0 ? was.length : differing;
  if (was.length === wanted.length) return firstChange(was[at], wanted[at], [...path, at]);
  return { kind: was.length < wanted.length ? 'insert' : 'remove', path: [...path, at] };
}

/** One step from a document towards another, or nothing if they are the same. */
export function firstChange(was: unknown, wanted: unknown, path: Path = []): Change | undefined {
  if (isSame(was, wanted)) return undefined;
  if (isList(was) && isList(wanted)) return inList(was, wanted, path);
  if (!isMapping(was) || !isMapping(wanted)) return { kind: 'replace', path };
  const key = keysOf(wanted).find((each) => !isSame(partOf(was, each), wanted[each]));
  if (key === undefined)
    return {
      kind: 'remove',
      path: [...path, keysOf(was).find((each) => partOf(wanted, each) === undefined) ?? ''],
    };
  return Object.hasOwn(was, key)
    ? firstChange(was[key], wanted[key], [...path, key])
    : { kind: 'insert', path: [...path, key] };
}
