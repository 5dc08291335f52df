import type { EventArrays } from './arrow-event-arrays.js';
import { presenceOfFighters, presenceOfNames } from './arrow-wording.js';
import type { Passage } from './passage.js';

/** Where each part of a row lies. `present` and `rolled` are its validity bits, as `EventRecorder` packs them. */
export const CELL = {
  roundsOn: 0,
  type: 1,
  actor: 2,
  target: 3,
  rule: 4,
  purpose: 5,
  detail: 6,
  sides: 7,
  value: 8,
  basis: 9,
  present: 10,
  rolled: 11,
} as const;
export const ROW_CELLS = 12;
/** Before its rows, a passage has the cell at which they end, and its number of rounds. */
export const HEADER_CELLS = 2;

/** The rows that passages came to in the present file, ready to be written again. */
export class PassageRows {
  readonly cells = new Int32Array(2 ** 20);
  /** By the number of a passage, its first cell, or 0. */
  readonly starts = new Int32Array(2 ** 16);
  private used = 1;

  clear(): void {
    this.starts.fill(0);
    this.used = 1;
  }

  /** Keeps the rows that a passage has just been written to, if there is room. */
  keep({ number, events, rounds }: Passage, arrays: EventArrays, firstRow: number): void {
    const { cells, used: start } = this;
    const end = start + HEADER_CELLS + ROW_CELLS * events.length;
    if (number >= this.starts.length || end > cells.length) return;
    cells.set([end, rounds], start);
    events.forEach(({ event, roundsOn }, index) => {
      const at = start + HEADER_CELLS + ROW_CELLS * index;
      for (const name of [
        'type',
        'actor',
        'target',
        'rule',
        'purpose',
        'detail',
        'sides',
        'value',
        'basis',
      ] as const)
        cells[at + CELL[name]] = arrays[name][firstRow + index] as number;
      cells[at + CELL.roundsOn] = roundsOn;
      cells[at + CELL.present] = presenceOfNames(event) | presenceOfFighters(event);
      cells[at + CELL.rolled] = Number(event.sides > 0);
    });
    this.starts[number] = start;
    this.used = end;
  }
}
