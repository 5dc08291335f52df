import { computed, type Signal } from '@preact/signals';
import { parseDocument, stringify } from 'yaml';
import type { Problem } from '../../base/failure.js';
import { FIGHTER_KEY_SYNONYMS } from '../../scenario/d20/synonyms.js';
import { KEY_SYNONYMS } from '../../scenario/key-synonyms.js';
import { Findings, type Path } from '../../scenario/place.js';
import { readSource } from '../../scenario/source/read-source.js';
import { Vocabulary } from '../../base/spelling.js';
import { Undo } from './undo.js';

export type Mapping = Record<string | number, unknown>;

const isHolder = (value: unknown): value is Mapping => typeof value === 'object' && value !== null;
export const isMapping = (value: unknown): value is Mapping => isHolder(value) && !Array.isArray(value);

const SYNONYMS = { ...KEY_SYNONYMS, ...FIGHTER_KEY_SYNONYMS };

const STYLE = { lineWidth: 0, aliasDuplicateObjects: false };

function read(text: string): { value: unknown; problems: Problem[] } {
  const findings = new Findings();
  return { value: readSource(text, undefined, findings)?.value, problems: findings.errors() };
}

/** A copy with one value set, or taken out if it is undefined. */
function edited(holder: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const part = edited(isHolder(holder) ? holder[step] : undefined, rest, value);
  if (Array.isArray(holder) && typeof step === 'number')
    return holder.toSpliced(step, 1, ...(part === undefined ? [] : [part]));
  const entries = Object.entries({ ...(isMapping(holder) && holder), [step]: part });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** The scenario being written. Its text is the only copy, so the menus lose nothing that they do not show. */
export class Draft {
  readonly undo: Undo;
  private readonly parsed = computed(() => read(this.text.value));

  /** A component that reads the draft is drawn again when it changes. Change `text` only through `write` and `set`. */
  constructor(readonly text: Signal<string>) {
    this.undo = new Undo(text);
  }

  /** Why the text cannot be read at all. */
  get unreadable(): readonly Problem[] {
    return this.parsed.value.problems;
  }

  private get value(): unknown {
    return this.parsed.value.value;
  }

  /** @param source Names a box that is being typed in, so that a burst of typing is undone as one. */
  write(text: string, source?: string): void {
    this.undo.write(text, source);
  }

  /** The path with its keys as the text spells them, such as `armor` for `armour`. */
  spelt(path: Path): Path {
    let here = this.value;
    return path.map((step) => {
      const word = typeof step === 'string' && isMapping(here) ? new Vocabulary([step], SYNONYMS) : undefined;
      const key = (word && Object.keys(here as Mapping).find((each) => word.find(each))) ?? step;
      here = isHolder(here) ? here[key] : undefined;
      return key;
    });
  }

  get(path: Path): unknown {
    return this.spelt(path).reduce<unknown>(
      (here, step) => (isHolder(here) ? here[step] : undefined),
      this.value,
    );
  }

  list(path: Path): readonly unknown[] {
    const value = this.get(path);
    return Array.isArray(value) ? value : [];
  }

  /** Undefined takes the value out. A text that cannot be read is left as it is. */
  set(path: Path, value: unknown, source?: string): void {
    if (this.unreadable.length > 0) return;
    if (value === undefined && this.get(path) === undefined) return;
    const spelt = this.spelt(path);
    const wanted = edited(this.value, spelt, value);
    const inPlace = this.editInPlace(spelt, value);
    // Editing in place keeps comments. Where an alias would spread the edit, the text is written afresh.
    const isRight = inPlace !== undefined && JSON.stringify(read(inPlace).value) === JSON.stringify(wanted);
    this.write(isRight ? inPlace : stringify(wanted, STYLE), source);
  }

  private editInPlace(path: Path, value: unknown): string | undefined {
    try {
      const document = parseDocument(this.text.peek());
      if (value === undefined) document.deleteIn(path);
      else document.setIn(path, value);
      return document.toString(STYLE);
    } catch {
      return undefined;
    }
  }
}
