import type { Part } from '../stat-blocks/split-line.js';

/** An ability or an action that a source describes in words. */
export interface Power {
  /** Empty where it has none, as in a plain bullet point. */
  readonly name: string;
  readonly text: string;
  /** The heading or key that it stood under, in lower case, such as `actions` or `reactions`. */
  readonly section?: string;
  /** It is from a table's column of notes, which has room only for what matters. */
  readonly isNote?: true;
}

/** One stat block as a layout found it: cut into its parts, of which none has been read. */
export interface Block {
  readonly name: string;
  /** Where it starts, counted from 1. */
  readonly line?: number;
  /** In the order of the source. */
  readonly parts: readonly Part[];
  readonly powers: readonly Power[];
  /** The rest of what is said of it, with a paragraph to a line. */
  readonly prose: string;
  /** For a block from JSON or YAML, the whole record, which may hold more than text. */
  readonly record?: Readonly<Record<string, unknown>>;
  /** Why it could not be cut up soundly. Such a block is refused, and no reader sees it. */
  readonly fault?: string;
}
