import type { Integers } from './arrow-types.js';
import { FrameWriter, LEAST_COPY, MOST_SEQUENCE_BYTES } from './arrow-zstd-frame.js';

const FIRST_ROOM = 256;

function doubled(numbers: Uint32Array): Uint32Array<ArrayBuffer> {
  const longer = new Uint32Array(2 * numbers.length);
  longer.set(numbers);
  return longer;
}

/** A column as runs of rows, in each of which one number is repeated or else counts up. */
export class Runs {
  private firsts = new Uint32Array(FIRST_ROOM);
  private lengths = new Uint32Array(FIRST_ROOM);
  private count = 0;
  rows = 0;
  private longest = 0;

  /** @param step What each row of a run adds to the one before. */
  constructor(private readonly step: 0 | 1) {}

  add(first: number, length: number): void {
    if (this.count === this.firsts.length) {
      this.firsts = doubled(this.firsts);
      this.lengths = doubled(this.lengths);
    }
    this.firsts[this.count] = first;
    this.lengths[this.count++] = length;
    this.rows += length;
    this.longest = Math.max(this.longest, length);
  }

  clear(): void {
    this.count = this.rows = this.longest = 0;
  }

  /** Whether `frame` can write them, with so many bytes to a row. */
  fitFrame(width: number): boolean {
    return this.longest * width <= MOST_SEQUENCE_BYTES;
  }

  /** The column as a zstd frame. It takes one step for each run, and none for a row. */
  frame(width: number): Uint8Array {
    const frame = new FrameWriter(this.rows * width, this.count);
    if (this.step === 0) this.writeRepeats(frame, width);
    else this.writeCounts(frame, width);
    return frame.finish();
  }

  fill(values: Integers): void {
    let row = 0;
    for (const [run, first] of this.firsts.subarray(0, this.count).entries())
      for (let at = 0, length = this.lengths[run] as number; at < length; at++)
        values[row++] = first + this.step * at;
  }

  private writeRepeats(frame: FrameWriter, width: number): void {
    const { firsts, lengths } = this;
    for (let run = 0; run < this.count; run++) {
      const value = firsts[run] as number;
      const bytes = (lengths[run] as number) * width;
      frame.expect(bytes);
      // Most often only the lowest byte differs from the row before.
      const fresh = run > 0 && (value ^ (firsts[run - 1] as number)) >>> 8 === 0 ? 1 : width;
      if (bytes - fresh >= LEAST_COPY) {
        frame.literal(value, fresh);
        frame.copy(width, bytes - fresh);
      } else for (let done = 0; done < bytes; done += width) frame.literal(value, width);
    }
  }

  /** A count from 0 is a copy of the longest before it, as far as that goes. */
  private writeCounts(frame: FrameWriter, width: number): void {
    const { firsts, lengths } = this;
    let [row, modelRow, modelLength] = [0, 0, 0];
    for (let run = 0; run < this.count; run++) {
      const first = firsts[run] as number;
      const length = lengths[run] as number;
      frame.expect(length * width);
      let copied = first === 0 ? Math.min(length, modelLength) : 0;
      if (copied * width >= LEAST_COPY) frame.copy((row - modelRow) * width, copied * width);
      else copied = 0;
      for (let at = copied; at < length; at++) frame.literal(first + at, width);
      if (first === 0 && length >= modelLength) {
        modelRow = row;
        modelLength = length;
      }
      row += length;
    }
  }
}
