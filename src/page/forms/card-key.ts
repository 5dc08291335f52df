import { isMapping } from '../state/plain-data.js';

/** The same for entries that differ only in name and number, since those change no figure. */
export function cardKey(entry: unknown): string {
  if (!isMapping(entry)) return JSON.stringify(entry);
  const { name: _name, count: _count, ...rest } = entry;
  return JSON.stringify(rest);
}
