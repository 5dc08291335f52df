/** Something that changes through a fight: each value holds from its seq until the next. */
export interface Timeline<T> {
  readonly seqs: number[];
  readonly values: T[];
}

/** The place of the last of these ascending numbers that is at most `seq`, or −1. */
export function placeAt(seqs: readonly number[], seq: number): number {
  let [low, high] = [0, seqs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((seqs[middle] as number) <= seq) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Its first value stands for all that comes before. */
export const valueAt = <T>({ seqs, values }: Timeline<T>, seq: number): T =>
  values[Math.max(0, placeAt(seqs, seq))] as T;

/** Adds a value, unless it is the same as the last. */
export function extend<T>({ seqs, values }: Timeline<T>, seq: number, value: T): void {
  if (JSON.stringify(value) === JSON.stringify(values.at(-1))) return;
  seqs.push(seq);
  values.push(value);
}
