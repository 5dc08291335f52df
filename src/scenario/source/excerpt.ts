/** Where each entry of one list or map begins. All but the last have been read without fault. */
export type Starts = number[];

/** Part of a text, with every line at its own number. */
export interface Excerpt {
  readonly text: string;
  /** A fault past this offset may come only of cutting the text short. */
  readonly trusted: number;
}

/** A list or a map keeps its first, which sets its indent, and its last two, since a slip is often blamed on the one before. */
export const ENTRIES_KEPT = 3;

/** YAML limits the length of a key to about this, so what is shorter must stay as it is. */
const LEAST_LEFT_OUT = 1024;
const READ_ON = 32 * 1024;
const NEAR_THE_CUT = 2 * LEAST_LEFT_OUT;

/** What leads from the start of some text to the line and, if that is another, the column of its end. */
function blanksFor(text: string): string {
  const lines = text.split('\n');
  return lines.length > 1 ? '\n'.repeat(lines.length - 1) + ' '.repeat(lines.at(-1)?.length ?? 0) : '';
}

/** Enough of a text to show a fault near where its reading stopped. */
export function excerptOf(whole: string, collections: readonly Starts[], stop: number): Excerpt {
  const spans = collections
    .map((starts) => ({ from: starts[1] ?? Infinity, to: starts.at(-2) ?? 0 }))
    .filter(({ from, to }) => to - from > LEAST_LEFT_OUT)
    .sort((one, other) => one.from - other.from);
  let [text, at] = ['', 0];
  for (const { from, to } of spans) {
    if (from < at) continue;
    text += whole.slice(at, from) + blanksFor(whole.slice(from, to));
    at = to;
  }
  const end = Math.max(at, stop) + READ_ON;
  text += whole.slice(at, end);
  return { text, trusted: end < whole.length ? text.length - NEAR_THE_CUT : Infinity };
}
