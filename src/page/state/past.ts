import { signal } from '@preact/signals';
import { createStore, delMany, get, set, values } from 'idb-keyval';
import { MOST_PAST, MOST_PAST_BYTES } from '../limits.js';
import type { Analysed, AnalysisRequest } from '../worker/tasks/analyse.js';

/** What is listed of an analysis that was asked for. */
export interface PastEntry {
  readonly id: string;
  readonly kind: string;
  /** In ISO form. */
  readonly date: string;
  readonly bytes: number;
  /** These two come once it is done. */
  readonly title?: string | undefined;
  readonly headline?: string | undefined;
}

export interface PastWork {
  readonly request: AnalysisRequest;
  readonly answer?: Analysed;
}

// They are kept apart, so that a list reads little.
const entries = createStore('tiltyard-past', 'entries');
const works = createStore('tiltyard-past-work', 'works');

/** Newest first, as of the last `listPast`. */
export const past = signal<readonly PastEntry[]>([]);

export async function listPast(): Promise<void> {
  past.value = (await values<PastEntry>(entries)).sort((a, b) => b.date.localeCompare(a.date));
}

export const newPastId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const recall = (id: string): Promise<PastWork | undefined> => get(id, works);

export async function forgetPast(ids: readonly string[]): Promise<void> {
  await Promise.all([entries, works].map((store) => delMany([...ids], store)));
  await listPast();
}

/** The oldest go when there are too many, or they take too much room. */
export async function remember(id: string, work: PastWork): Promise<void> {
  const { title, headline } = work.answer?.document ?? {};
  const bytes = new Blob([JSON.stringify(work)]).size;
  const entry: PastEntry = {
    id,
    kind: work.request.kind,
    date: new Date().toISOString(),
    bytes,
    title,
    headline,
  };
  await Promise.all([set(id, work, works), set(id, entry, entries)]);
  await listPast();
  let total = 0;
  const excess = past
    .peek()
    .filter((each, at) => ((total += each.bytes) > MOST_PAST_BYTES && at > 0) || at >= MOST_PAST);
  if (excess.length > 0) await forgetPast(excess.map((each) => each.id));
}
