import type { Path } from '../../../scenario/place.js';
import { renumber } from '../../forms/folds.js';
import { focusOn } from '../../forms/seeking.js';
import { listOf, type Spot } from '../../forms/spot.js';

/** Gives the place of the new entry. */
export function insertInto(list: Spot, at: number, entry: unknown): Path {
  renumber([...list.path, at], 1);
  list.change((was) => listOf(was).toSpliced(at, 0, structuredClone(entry)));
  return [...list.path, at];
}

/** The focus goes to the entry before it, or else to whatever takes its place. */
export function remove(entry: Spot): void {
  renumber(entry.path, -1);
  entry.change(() => undefined);
  focusOn(entry.path.with(-1, Math.max(0, Number(entry.path.at(-1)) - 1)));
}
