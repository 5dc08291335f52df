import { computed, effect, signal } from '@preact/signals';
import { failureOf, type Problem } from '../../base/failure.js';
import { askForNow } from '../work/ask-for-now.js';
import type { Reading } from '../worker/tasks/read.js';
import { draft } from './scenario.js';

/** Long enough to let a word be typed. */
const MS_OF_QUIET = 120;

/** What the reader made of the scenario. For a moment after an edit, it is of the text before. */
export const reading = signal<Reading | undefined>(undefined);

export const isReadingFresh = computed(() => reading.value?.text === draft.text.value);

effect(() => {
  const text = draft.text.value;
  return askForNow('read', text, {
    onAnswer: (found) => (reading.value = found),
    onFailure: (error) => (reading.value = { text, errors: failureOf(error).problems, warnings: [] }),
    msOfQuiet: MS_OF_QUIET,
  });
});

export interface Finding extends Problem {
  readonly kind: 'error' | 'warning';
}

/** Errors first. */
export const findings = computed((): readonly Finding[] => [
  ...(reading.value?.errors ?? []).map((problem) => ({ ...problem, kind: 'error' as const })),
  ...(reading.value?.warnings ?? []).map((problem) => ({ ...problem, kind: 'warning' as const })),
]);
