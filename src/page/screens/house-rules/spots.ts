// What the builder needs of a spot, beyond what every form does.
import type { Path } from '../../../scenario/place.js';
import { itemsOf, listOf, reshaped, type Spot, unlessEmpty, within } from '../../forms/spot.js';
import { keyIn } from '../../state/draft.js';
import { edited, isList, isMapping, keysOf, type Mapping } from '../../state/plain-data.js';

export const isSet = ({ value }: Spot): boolean => value !== undefined;

export const put = (spot: Spot, value: unknown, source?: string): void => spot.change(() => value, source);

/** The keys of a map, as they are spelt. */
export const keysIn = ({ value }: Spot): string[] => (isMapping(value) ? keysOf(value) : []);

/** Its own key in the map that holds it. */
export const keyAt = ({ path }: Spot): string => String(path.at(-1));

/** A key of a rule, to which the other spellings of a fighter's keys do not apply. */
export const under = (holder: Spot, key: string, aka: readonly string[] = []): Spot =>
  within(holder, key, aka);

export const withKeys = (map: unknown, changes: Mapping): unknown =>
  unlessEmpty(
    Object.entries(changes).reduce((so, [key, value]) => edited(so, [keyIn(so, key, [])], value), map),
  );

/** A value that may be written without its key, as a map that has the key. */
export const inFull = (spot: Spot, key: string): Spot =>
  reshaped(
    spot,
    (value) => (value === undefined || isMapping(value) ? value : { [key]: value }),
    (value) =>
      isSet(spot) &&
      !isMapping(spot.value) &&
      isMapping(value) &&
      keysOf(value).join() === key &&
      typeof value[key] === 'string'
        ? value[key]
        : value,
  );

/** The entries of a list. One that is written alone keeps its own path, as the reader's findings do. */
export const entriesAt = (spot: Spot): Spot[] =>
  isList(spot.value) ? itemsOf(spot) : listOf(spot.value).map(() => spot);

/** Adds an entry to such a list, and gives its path. */
export function append(list: Spot, entry: unknown): Path {
  const before = listOf(list.value);
  put(list, before.length > 0 ? [...before, entry] : entry);
  return before.length > 0 ? [...list.path, before.length] : list.path;
}
