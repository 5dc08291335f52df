import { computed, effect } from '@preact/signals';
import type { RunSummary } from '../../summary/summary.js';
import { ask } from '../work/ask.js';
import { Job } from '../work/job.js';
import type { Errand } from '../worker/protocol.js';
import type { AnalysisRequest } from '../worker/tasks/analyse.js';
import type { Batch, Odds } from '../worker/tasks/odds.js';
import { usesService } from './host.js';
import { isReadingFresh, reading } from './reading.js';
import { combats, seed } from './scenario.js';

/** The combats that the page is about, if the scenario can be played. */
export const batch = computed((): Batch | undefined => {
  const { scenario, text = '' } = reading.value ?? {};
  return scenario && { scenario, text, combats: combats.value, seed: seed.value };
});

export const requestOf = ({ text, combats, seed }: Batch): AnalysisRequest => ({
  kind: 'run',
  scenario: text,
  combats,
  seed,
});

/** Fewer are played here sooner than the service could start. */
const MOST_KEPT_HERE = 20_000;

async function play(input: Batch, errand: Errand<Odds>): Promise<Odds> {
  if (!usesService.peek() || input.combats <= MOST_KEPT_HERE) return ask('odds', input, errand);
  const { signal, tell } = errand;
  const estimate = (partial?: Odds): void => tell({ partial });
  estimate(
    await ask(
      'odds',
      { ...input, combats: MOST_KEPT_HERE / 10 },
      { signal, tell: (news) => estimate(news.partial) },
    ),
  );
  const { onService } = await import('../work/on-service.js');
  const { result, document } = await onService('odds', requestOf(input), errand);
  return { summary: result as RunSummary, document };
}

/** It starts again with every edit. */
export const odds = new Job(play);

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
