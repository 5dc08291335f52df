/** A slot that leads to no fork holds 0 while what follows is unknown, or this. From `FIRST_END` down, it is the number of an end. */
export const UNPLANNABLE = -1;
export const FIRST_END = -2;

// The cells of a fork: its count of faces or 0 for a fact, whose it is, what is rolled or asked, and the fork before it.
export const [SIDES, PART, SOURCE, BEFORE] = [0, 1, 2, 3];
/** Then a die has a slot for each face, and a fact the first of a chain of cases. */
const FIRST_CASE = 4;
const [VALUE, NEXT_CASE, SLOT] = [0, 1, 2];

/** A fact with more values than this is left to the work itself. */
const MOST_CASES = 24;

/** Slots that nothing is ever put in, for a plan that has no root and a value that has no case. */
export const NOWHERE = 0;

/** The forks of a planner's plans, side by side in one array. As objects they would not stay in a processor's cache. */
export class PlanTree {
  cells = new Int32Array(64);
  size = 2;

  /** Makes room for so many cells, and gives the first. */
  add(count: number): number {
    const first = this.size;
    this.size += count;
    if (this.size > this.cells.length) {
      const larger = new Int32Array(2 * this.size);
      larger.set(this.cells);
      this.cells = larger;
    }
    return first;
  }

  /** The fork that a slot leads to, which is made if there is none. */
  forkAt(slot: number, sides: number, part: number, source: number, before: number): number {
    if ((this.cells[slot] as number) <= 0) {
      const fork = this.add(FIRST_CASE + Math.max(1, sides));
      this.cells.set([sides, part, source, before], fork);
      this.cells[slot] = fork;
    }
    return this.cells[slot] as number;
  }

  slotOfFace(fork: number, face: number): number {
    return fork + BEFORE + face;
  }

  slotOfValue(fork: number, value: number): number {
    const { cells } = this;
    for (let at = cells[fork + FIRST_CASE] as number; at !== 0; at = cells[at + NEXT_CASE] as number)
      if (cells[at + VALUE] === value) return at + SLOT;
    return NOWHERE;
  }

  /** Gives a fact a case for a new value. Undefined if it has too many. */
  addCase(fork: number, value: number): number | undefined {
    let [link, count] = [fork + FIRST_CASE, 0];
    for (; this.cells[link] !== 0; link = (this.cells[link] as number) + NEXT_CASE) count++;
    if (count === MOST_CASES || (value | 0) !== value) return undefined;
    const at = this.add(SLOT + 1);
    this.cells[link] = at;
    this.cells[at + VALUE] = value;
    return at + SLOT;
  }
}
