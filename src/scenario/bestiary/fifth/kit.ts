import { stated } from '../../../base/stated.js';
import type { Unread } from '../monster.js';
import type { Entry } from './entries.js';

export type Options = Readonly<Record<string, unknown>>;
type Named = Pick<Entry, 'name' | 'said'>;

/** The abilities of which the preset has several, as in `aura` and `aura-2`. */
const COPIES = new Map(
  Object.entries({ 'special-attack': 4, hinder: 2, aura: 2, rider: 2 }).map(([id, length]) => [
    id,
    Array.from({ length }, (_, at) => (at === 0 ? id : `${id}-${at + 1}`)),
  ]),
);

/** The abilities of a fighter or an attack, of which each can be had once. */
export class Abilities {
  private readonly had = new Map<string, Options>();

  /** Gives whether there was room for it. */
  add(id: string, options: Options = {}): boolean {
    const free = (COPIES.get(id) ?? [id]).find((each) => !this.had.has(each));
    if (free) this.had.set(free, stated(options));
    return free !== undefined;
  }

  has(id: string): boolean {
    return this.had.has(id);
  }

  /** As a user would list them, or nothing if there are none. */
  get written(): unknown[] | undefined {
    if (this.had.size === 0) return undefined;
    return [...this.had].map(([id, options]) => (Object.keys(options).length > 0 ? { [id]: options } : id));
  }
}

/** What has been found of one monster so far. */
export class Kit {
  readonly keys: Record<string, unknown> = {};
  readonly abilities = new Abilities();
  readonly modelled = new Set<string>();
  readonly unread = new Map<string, Unread>();
  readonly rulings = new Set<string>();

  /** Sets a key that several abilities share, and gives false if an earlier one needs another value. */
  share(key: string, value: unknown): boolean {
    return (this.keys[key] ??= value) === value;
  }

  leave({ name, said }: Named, suffix = ''): void {
    const shown = (name || said.split(' ').slice(0, 4).join(' ')) + suffix;
    this.unread.set(shown, { name: shown, ...(said && { text: said }) });
  }

  /** Records how much of an ability is modelled. */
  settle(entry: Named, isModelled: boolean, isWhole = true): void {
    if (isModelled && isWhole) this.modelled.add(entry.name);
    else this.leave(entry, isModelled ? ' (in part)' : '');
  }
}
