import type { Batch } from '../worker/tasks/odds.js';

/** The scenario follows from the text. */
export const isSameBatch = (one: Batch | undefined, other: Batch | undefined): boolean =>
  one?.combats === other?.combats && one?.seed === other?.seed && one?.text === other?.text;
