import { signal } from '@preact/signals';
import { createStore, del, set, values } from 'idb-keyval';
import type { Work } from './link.js';

export interface Saved extends Work {
  readonly name: string;
  /** In ISO form. */
  readonly date: string;
}

const store = createStore('tiltyard-saved', 'scenarios');

/** Newest first, as of the last `listSaved`. */
export const saved = signal<readonly Saved[]>([]);

export async function listSaved(): Promise<void> {
  saved.value = (await values<Saved>(store)).sort((a, b) => b.date.localeCompare(a.date));
}

/** It replaces any of that name. */
export async function save(name: string, work: Work): Promise<void> {
  await set(name, { ...work, name, date: new Date().toISOString() } satisfies Saved, store);
  await listSaved();
}

export async function forget(name: string): Promise<void> {
  await del(name, store);
  await listSaved();
}
