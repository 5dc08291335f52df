import type { Failure } from '../../base/failure.js';

/** How far a task has come. */
export interface News<Partial = unknown> {
  /** From 0 to 1. */
  readonly progress?: number;
  /** The answer so far. */
  readonly partial?: Partial;
}

/** What a task is given besides its input. */
export interface Errand<Partial = never> {
  readonly signal: AbortSignal;
  readonly tell: (news: News<Partial>) => void;
}

/** A worker has one task at a time. */
export type ToWorker = { readonly task: string; readonly input: unknown } | 'stop';

export type FromWorker =
  { readonly news: News } | { readonly answer: unknown } | { readonly failure: Failure };
