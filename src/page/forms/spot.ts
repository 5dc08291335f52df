import type { Path } from '../../scenario/place.js';
import { keyIn } from '../state/draft.js';
import { edited, isHolder, isList, isMapping, keysOf, partOf } from '../state/plain-data.js';

type Change = (was: unknown) => unknown;

/** A place in the scenario that a field shows and changes. However much one change rewrites, it is one step of undo. */
export interface Spot {
  /** As the text spells it, and so as a finding gives it. */
  readonly path: Path;
  readonly value: unknown;
  /** @param source Names a box that is being typed in. */
  readonly change: (how: Change, source?: string) => void;
}

/** A spot whose value has a shorter way to be written. */
export const reshaped = (spot: Spot, inFull: Change, inBrief: Change = (value) => value): Spot => ({
  path: spot.path,
  value: inFull(spot.value),
  change: (how, source) => spot.change((was) => inBrief(how(inFull(was))), source),
});

export const unlessEmpty = (value: unknown): unknown =>
  isHolder(value) && keysOf(value).length === 0 ? undefined : value;

/** A key of a map, or an entry of a list. A holder that is left empty is taken out. */
export function within(holder: Spot, step: string | number, aka?: readonly string[]): Spot {
  const key = typeof step === 'string' ? keyIn(holder.value, step, aka) : step;
  return {
    path: [...holder.path, key],
    value: partOf(holder.value, key),
    change: (how, source) =>
      holder.change((was) => unlessEmpty(edited(was, [key], how(partOf(was, key)))), source),
  };
}

/** A map that stays when it has no keys. */
export const lasting = (spot: Spot): Spot =>
  reshaped(
    spot,
    (value) => value,
    (value) => value ?? {},
  );

export const listOf = (value: unknown): readonly unknown[] =>
  isList(value) ? value : value === undefined || value === null ? [] : [value];

/** A list, whose only entry may have been written alone. */
export const asList = (spot: Spot): Spot => reshaped(spot, listOf);

export const itemsOf = (list: Spot): Spot[] =>
  listOf(list.value).map((_, index) => within(asList(list), index));

/** The keys of a map that are none of these spots. */
export const keysBesides = (holder: Spot, shown: readonly Spot[]): string[] =>
  isMapping(holder.value)
    ? keysOf(holder.value).filter((key) => !shown.some(({ path }) => path[holder.path.length] === key))
    : [];
