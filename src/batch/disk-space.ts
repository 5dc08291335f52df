import { existsSync, statfsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Scenario } from '../engine/scenario.js';
import { columnsOf, type ColumnType, type TableName } from '../events/arrow-schema.js';
import { ownMeasuresOf } from './own-measures.js';
import { Stop } from './stop.js';

const WIDTHS: Record<ColumnType, number> = { word: 1, text: 2, int16: 2, uint16: 2, int32: 4, uint32: 4 };
/** Allows for the pilot's error, and for each file's headers. */
const MARGIN = 1.1;

function bytesPerRow(table: TableName): number {
  return columnsOf(table).reduce((sum, { type, nullable }) => sum + WIDTHS[type] + (nullable ? 1 / 8 : 0), 0);
}

export function estimateBytes(combats: number, scenario: Scenario, eventsPerCombat: number): number {
  return (
    combats *
    (bytesPerRow('combats') +
      scenario.fighters.length * bytesPerRow('fates') +
      ownMeasuresOf(scenario).length * bytesPerRow('measures') +
      eventsPerCombat * bytesPerRow('events'))
  );
}

function inWords(bytes: number): string {
  const [size, unit] = bytes >= 1e12 ? [1e12, 'TB'] : bytes >= 1e9 ? [1e9, 'GB'] : [1e6, 'MB'];
  return `${(bytes / size).toLocaleString('en', { maximumFractionDigits: 1 })} ${unit}`;
}

function freeBytes(directory: string): number {
  let existing = resolve(directory);
  while (!existsSync(existing) && dirname(existing) !== existing) existing = dirname(existing);
  try {
    const { bavail, bsize, blocks } = statfsSync(existing);
    return blocks > 0 ? bavail * bsize : Infinity;
  } catch {
    // Some file systems do not say. A disk that fills still stops the run cleanly.
    return Infinity;
  }
}

export function requireSpace(directory: string, bytes: number, log: boolean): void {
  const [needed, free] = [bytes * MARGIN, freeBytes(directory)];
  if (needed <= free) return;
  throw new Stop(
    'bad-input',
    `The run would not fit on the disk: it needs about ${inWords(needed)}, and ${inWords(free)} is free. ` +
      `Play fewer combats, ${log ? 'keep no log (--no-log)' : 'store nothing'}, or store it elsewhere.`,
  );
}
