import { computed, signal, useSignalEffect } from '@preact/signals';
import { reading } from '../state/reading.js';
import { draft } from '../state/scenario.js';
import { ask } from '../work/ask.js';
import { Job } from '../work/job.js';
import type { Card, Form } from './form.js';

const gameNamed = computed(() => JSON.stringify([draft.get(['game']), draft.get(['system'])]));

const latest = signal<
  { readonly form: Form | undefined; readonly basis: string; readonly game: string } | undefined
>(undefined);

const isFormKnown = computed(() => latest.value?.game === gameNamed.value);

/** Undefined until a worker has made it, and if the game cannot be read. It is never that of another game. */
export const form = computed(() => (isFormKnown.value ? latest.value?.form : undefined));

export const isGameUnreadable = computed(() => isFormKnown.value && !form.value);

/** By `cardKey`. An entry that has just been changed has none for a moment. */
export const cards = signal<ReadonlyMap<string, Card>>(new Map());

export const formJob = new Job<string, true>(async (text, { signal }) => {
  const [known, game] = [latest.peek(), gameNamed.peek()];
  const answer = await ask('scenarioForms', { text, known: known?.basis }, { signal });
  if (answer.basis !== known?.basis) latest.value = { form: answer.form, basis: answer.basis, game };
  cards.value = answer.cards;
  return true;
});

/** Keeps `form` and `cards` up to date. It waits for the reading, and so for a pause in the typing. */
export function useCurrentForm(): void {
  useSignalEffect(() => {
    const text = draft.text.peek();
    const isDue = reading.value?.text === text || !latest.peek();
    if (isDue && text !== formJob.state.peek().input) formJob.start(text);
  });
}
