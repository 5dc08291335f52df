import { computed, effect } from '@preact/signals';
import { ask } from '../work/ask.js';
import { Job } from '../work/job.js';
import type { Batch, Odds } from '../worker/tasks/odds.js';
import { isReadingFresh, reading } from './reading.js';
import { combats, seed } from './scenario.js';

/** The combats that the page is about, if the scenario can be played. */
export const batch = computed((): Batch | undefined => {
  const scenario = reading.value?.scenario;
  return scenario && { scenario, combats: combats.value, seed: seed.value };
});

/** It starts again with every edit. */
export const odds = new Job<Batch, Odds>((input, errand) => ask('odds', input, errand));

effect(() => {
  if (batch.value) odds.start(batch.value);
  else odds.clear();
});

let latest: Odds | undefined;

/** Between an edit and its first estimate it is the answer before, so that the page does not jump. */
export const shownOdds = computed(() => {
  const { status, output } = odds.state.value;
  return (latest = output ?? (status === 'running' ? latest : undefined));
});

export const isAnswerStale = computed(
  () => shownOdds.value !== undefined && (!isReadingFresh.value || !odds.state.value.output),
);
