/**
 * A slot holds the place of a fork, or minus the place of an end. Otherwise what follows it is unknown, and it counts down
 * from 0 the times that it has been come to, until it is found to be `UNPLANNABLE`.
 */
export const UNPLANNABLE = -100;

/** The slot of a value that a fork has no room for. */
export const NOWHERE = 0;

/** The most values that a fork tells apart, and the most that it makes room for before it has met them. */
const [WIDEST, AMPLE] = [512, 64];

/**
 * Trees, side by side in one array, since as objects they would not stay in a processor's cache. A fork is four cells:
 * the number of what it finds out, its least value, how many values it has slots for, and where those begin.
 */
export class Forks {
  cells = new Int32Array(256);
  size = 1 - UNPLANNABLE;

  /** Gives the place of some new cells. */
  add(values: readonly number[], spare = 0): number {
    const first = this.size;
    this.size += values.length + spare;
    if (this.size > this.cells.length) {
      const larger = new Int32Array(2 * this.size);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.cells.set(values, first);
    return first;
  }

  slotOf(fork: number, value: number): number {
    const { cells } = this;
    const place = value - (cells[fork + 1] as number);
    return place >= 0 && place < (cells[fork + 2] as number) ? (cells[fork + 3] as number) + place : NOWHERE;
  }

  /**
   * The slot for a value in the fork that another slot leads to. Each is made if need be, unless the fork is too wide.
   * @param most How high its values are likely to go.
   */
  slotAfter(slot: number, source: number, value: number, most: number): number {
    if ((this.cells[slot] as number) <= 0) {
      const [least, count] = value >= 0 && most <= 2 * AMPLE ? [0, most + 1] : [value, 1];
      this.put(slot, this.add([source, least, count, this.size + 4], count));
    }
    const fork = this.cells[slot] as number;
    return this.slotOf(fork, value) || this.widened(fork, value);
  }

  put(slot: number, next: number): void {
    this.cells[slot] = next;
  }

  /** Makes room for a value, and gives its slot. */
  widened(fork: number, value: number): number {
    const [least = 0, count = 0, first = 0] = this.cells.subarray(fork + 1, fork + 4);
    const slack = Math.min(AMPLE, count >> 1);
    const [from, to] = value < least ? [value - slack, least + count] : [least, value + 1 + slack];
    if (to - from > WIDEST) return NOWHERE;
    const slots = this.add([], to - from);
    this.cells.copyWithin(slots + least - from, first, first + count);
    this.cells.set([from, to - from, slots], fork + 1);
    return this.slotOf(fork, value);
  }
}
