import { signal } from '@preact/signals';
import type { Section } from './menus.js';
import type { OwnRules } from './reader/own-rules.js';

/** What the reader made of the scenario's own rules. For a moment after an edit, it is of the text before. */
export const ownRules = signal<OwnRules | undefined>(undefined);

/** The rule that is open in the builder, and anything that is still to be done about it. */
export const opened = signal<
  { readonly section: Section; readonly key: string; readonly notes?: readonly string[] } | undefined
>(undefined);
