import { runDocument } from '../../../analysis/run/document.js';
import { orStop } from '../../../base/failure.js';
import { runBatch } from '../../../batch/run-batch.js';
import type { Scenario } from '../../../engine/scenario.js';
import type { RunSummary, StoredSummary } from '../../../summary/summary.js';
import type { Document } from '../../../views/document.js';
import type { Errand } from '../protocol.js';

export interface Batch {
  readonly scenario: Scenario;
  /** What it was read from. */
  readonly text: string;
  readonly combats: number;
  readonly seed: number;
}

export interface Odds {
  readonly summary: RunSummary;
  readonly document: Document;
}

/** For an estimate that shows at once. */
const FIRST_COMBATS = 100;
/** Fewer are over before more workers could start and warm up. */
const WORTH_SHARING = 50_000;

function oddsOf(stored: StoredSummary): Odds {
  const summary = { ...stored, directory: null };
  return { summary, document: runDocument(summary) };
}

/** What `run` gives, with estimates on the way that each rest on more combats than the last. */
export async function odds(
  { scenario, combats, seed }: Batch,
  { signal, tell }: Errand<Odds>,
): Promise<Odds> {
  const onPartial = (summary: StoredSummary): void =>
    tell({ progress: summary.combats / combats, partial: oddsOf(summary) });
  const workers = combats < WORTH_SHARING ? 1 : undefined;
  const options = { combats, seed, workers, signal, onPartial, earlyCombats: FIRST_COMBATS };
  return oddsOf(orStop(await runBatch(scenario, { ...options, log: false })));
}
