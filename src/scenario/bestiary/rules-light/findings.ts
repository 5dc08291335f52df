import { shortened } from '../../../base/spelling.js';
import type { DEFENCES } from '../../../language/defences.js';
import type { WrittenFighter } from '../../stat-blocks/notes.js';
import type { Power } from '../block.js';
import type { ArmourClass, Monster, Unread } from '../monster.js';

export type Options = Readonly<Record<string, string | number | boolean | undefined>>;

/** How much of some words is modelled. */
export type Grasp = 'whole' | 'part' | 'none';

/** The abilities of a fighter or an attack. */
export class Abilities {
  private readonly had = new Map<string, Options>();

  has(name: string): boolean {
    return this.had.has(name);
  }

  /** Options that are undefined keep what they were. */
  add(name: string, options: Options = {}): void {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    this.had.set(name, { ...this.had.get(name), ...Object.fromEntries(given) });
  }

  /** Writes them among the keys of a fighter or an attack, as a user would. */
  addTo(keys: WrittenFighter): WrittenFighter {
    if (this.had.size > 0)
      keys['abilities'] = [...this.had].map(([name, options]) =>
        Object.keys(options).length > 0 ? { [name]: options } : name,
      );
    return keys;
  }
}

const WORDS_IN_NAME = 7;

/** A power with no name goes by its first few words. */
export function titleOf({ name, text }: Power): string {
  const words = text.replace(/\.$/, '').split(' ');
  return shortened(
    name || words.slice(0, WORDS_IN_NAME).join(' ') + (words.length > WORDS_IN_NAME ? '…' : ''),
  );
}

/** What the reading of one monster has found so far. */
export class Findings {
  readonly keys: WrittenFighter = {};
  readonly abilities = new Abilities();
  private readonly modelled = new Set<string>();
  private readonly unread = new Map<string, Unread>();
  private readonly rulings = new Set<string>();

  list(key: (typeof DEFENCES)[number] | 'kinds', words: readonly string[]): void {
    if (words.length > 0) this.keys[key] = [...new Set([...((this.keys[key] ?? []) as string[]), ...words])];
  }

  rule(sentence: string): void {
    this.rulings.add(sentence);
  }

  /** Lists a power as modelled, as unread, or as both. */
  note(power: Power, grasp: Grasp): void {
    const [title, { text }] = [titleOf(power), power];
    const name = grasp === 'part' ? `${title} (in part)` : title;
    if (grasp !== 'none') this.modelled.add(title);
    if (grasp !== 'whole')
      this.unread.set(`${name}\n${text}`, { name, ...(text && text !== name && { text }) });
  }

  /** The monster, once all of it has been read. */
  monster(name: string, armourClass: ArmourClass, meanHp: number, damagePerRound: number): Monster {
    return {
      name,
      keys: this.abilities.addTo(this.keys),
      modelled: [...this.modelled],
      unread: [...this.unread.values()],
      rulings: [...this.rulings],
      armourClass,
      meanHp,
      damagePerRound,
    };
  }
}

/** The grasp of a whole from those of its parts, of which any that bear on no fight are undefined. */
export function combined(parts: readonly (Grasp | undefined)[]): Grasp | undefined {
  const [only, another] = new Set(parts.filter((each) => each !== undefined));
  return another ? 'part' : only;
}
