import { computed, type Signal } from '@preact/signals';
import type { Problem } from '../../base/failure.js';
import { fold, type Synonyms } from '../../base/spelling.js';
import { FIGHTER_KEY_SYNONYMS } from '../../scenario/d20/synonyms.js';
import { KEY_SYNONYMS, SIDE_KEY_SYNONYMS } from '../../scenario/key-synonyms.js';
import type { Path } from '../../scenario/place.js';
import { edited, isList, isMapping, isSame, partOf, valueAt } from './plain-data.js';
import { parsed, rewrite } from './rewrite/rewrite.js';
import { Undo } from './undo.js';

export { isMapping, type Mapping } from './plain-data.js';

const SYNONYMS: Synonyms = { ...KEY_SYNONYMS, ...SIDE_KEY_SYNONYMS, ...FIGHTER_KEY_SYNONYMS };

/** A key as a map spells it, or as it is given if the map lacks it. */
export function keyIn(holder: unknown, key: string, others?: readonly string[]): string {
  if (!isMapping(holder) || Object.hasOwn(holder, key)) return key;
  const spellings = [key, ...(others ?? (partOf(SYNONYMS, key) as string[] | undefined) ?? [])].map(fold);
  return Object.keys(holder).find((each) => spellings.includes(fold(each))) ?? key;
}

/** The scenario being written. Its text is the only copy, so the menus lose nothing that they do not show. */
export class Draft {
  readonly undo: Undo;
  private readonly parsed = computed(() => parsed(this.text.value));

  /** A component that reads the draft is drawn again when it changes. Change `text` only through `write` and `set`. */
  constructor(readonly text: Signal<string>) {
    this.undo = new Undo(text);
  }

  /** Why the text cannot be read at all. */
  get unreadable(): readonly Problem[] {
    return this.parsed.value.problems;
  }

  private get value(): unknown {
    return this.parsed.value.source?.value;
  }

  /** @param source Names a box that is being typed in, so that a burst of typing is undone as one. */
  write(text: string, source?: string): void {
    this.undo.write(text, source);
  }

  /** The path with its keys as the text spells them, such as `armor` for `armour`. */
  spelt(path: Path): Path {
    let here = this.value;
    return path.map((step) => {
      const key = typeof step === 'string' ? keyIn(here, step) : step;
      here = partOf(here, key);
      return key;
    });
  }

  get(path: Path): unknown {
    return valueAt(this.value, this.spelt(path));
  }

  list(path: Path): readonly unknown[] {
    const value = this.get(path);
    return isList(value) ? value : [];
  }

  /**
   * Undefined takes the value out. Only what differs is written again, so several changes become one step of undo by
   * setting something that holds them all. A text that cannot be read is left as it is.
   */
  set(path: Path, value: unknown, source?: string): void {
    if (this.unreadable.length > 0 || isSame(value, this.get(path))) return;
    this.write(rewrite(this.text.peek(), this.value, edited(this.value, this.spelt(path), value)), source);
  }
}
