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
  let shown = 0;
  const onPartial = (summary: StoredSummary): void => {
    if (summary.combats <= shown) return;
    shown = summary.combats;
    tell({ progress: shown / combats, partial: oddsOf(summary) });
  };
  const play = async (count: number): Promise<RunSummary> => {
    const workers = count < WORTH_SHARING ? 1 : undefined;
    return orStop(await runBatch(scenario, { combats: count, seed, workers, signal, onPartial, log: false }));
  };
  if (combats > FIRST_COMBATS) onPartial(await play(FIRST_COMBATS));
  return oddsOf(await play(combats));
}
