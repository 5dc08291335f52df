import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Path } from '../../scenario/place.js';
import { isWithin, keyOf } from './places.js';

/** The parts of the forms that are open, each as the place that it belongs to and then its own name. */
const opened = signal<ReadonlyMap<string, Path>>(new Map());

/** Places that should be in view. Whatever holds one opens. */
export const revealed = signal<readonly Path[]>([]);

const mapOf = (paths: readonly Path[]): Map<string, Path> =>
  new Map(paths.map((path) => [keyOf(path), path]));

/** Whether a part is open, and how to change that. It opens by itself for a revealed place that it `holds`. */
export function useOpen(id: Path, holds: (path: Path) => boolean): [boolean, (isOpen: boolean) => void] {
  const key = keyOf(id);
  const setOpen = (isOpen: boolean): void => {
    if (isOpen === opened.peek().has(key)) return;
    const others = [...opened.peek().values()].filter((path) => keyOf(path) !== key);
    opened.value = mapOf(isOpen ? [...others, id] : others);
    if (!isOpen) revealed.value = revealed.peek().filter((path) => !holds(path));
  };
  const wanted = revealed.value;
  useLayoutEffect(() => {
    if (wanted.some(holds)) setOpen(true);
  }, [wanted]);
  return [opened.value.has(key), setOpen];
}

/** Keeps the same entries open when one is put into a list at this place, or taken out of it. */
export function renumber(entry: Path, by: 1 | -1): void {
  const [list, index] = [entry.slice(0, -1), Number(entry.at(-1))];
  const staying = [...opened.peek().values()].filter((path) => by > 0 || !isWithin(path, entry));
  const moved = (path: Path): Path => {
    const at = path[list.length];
    return isWithin(path, list) && typeof at === 'number' && at >= index
      ? path.with(list.length, at + by)
      : path;
  };
  revealed.value = [];
  opened.value = mapOf(staying.map(moved));
}
