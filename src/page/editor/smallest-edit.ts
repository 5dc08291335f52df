export interface Edit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** The one change that turns a text into another, and leaves alone all that they begin and end with alike. */
export function smallestEdit(was: string, now: string): Edit {
  const most = Math.min(was.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && was[head] === now[head]) head++;
  while (head + tail < most && was[was.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  return { from: head, to: was.length - tail, insert: now.slice(head, now.length - tail) };
}
