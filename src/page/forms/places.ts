import { computed, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Path } from '../../scenario/place.js';
import { type Finding, findings } from '../state/reading.js';

export const keyOf = (path: Path): string => JSON.stringify(path);

export const isWithin = (path: Path, holder: Path): boolean => holder.every((step, at) => path[at] === step);

/** The keys of a path and of all that hold it, the nearest first. */
export const keysAround = (path: Path): string[] =>
  path.map((_, cut) => keyOf(path.slice(0, path.length - cut)));

/** How many things on the screen stand for each place. */
const shown = new Map<string, number>();
const timesChanged = signal(0);

const NONE: ReadonlyMap<string, readonly Finding[]> = new Map();

const placed = computed(() => {
  if (findings.value.length === 0 || timesChanged.value === 0) return NONE;
  const all = new Map<string, Finding[]>();
  for (const finding of findings.value) {
    const key = keysAround(finding.path ?? []).find((each) => shown.get(each));
    if (key !== undefined) all.set(key, [...(all.get(key) ?? []), finding]);
  }
  return all;
});

function tally(key: string, by: number): void {
  shown.set(key, (shown.get(key) ?? 0) + by);
  timesChanged.value = timesChanged.peek() + 1;
}

/** The findings for which nothing on the screen is nearer than this place, and the attribute by which it is found. */
export function usePlace(path: Path): [readonly Finding[], { readonly 'data-place': string }] {
  const key = keyOf(path);
  useLayoutEffect(() => {
    tally(key, 1);
    return () => tally(key, -1);
  }, [key]);
  return [placed.value.get(key) ?? [], { 'data-place': key }];
}
