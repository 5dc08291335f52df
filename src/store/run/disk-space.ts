import { existsSync, statfsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Scenario } from '../../engine/scenario.js';
import { ownMeasuresOf } from '../../summary/own-measures.js';
import { CAMPAIGN_TABLES, rowsEach } from '../tables/campaign-rows.js';
import { Stop } from '../../base/failure.js';
import type { ShardTable } from './manifest.js';

/** Allows for the pilot's error, and for each file's headers. */
const MARGIN = 1.1;

/** Once compressed, a little above what the bundled scenarios mostly take. */
const BYTES_A_ROW: Readonly<Record<ShardTable, number>> = {
  events: 3.6,
  combats: 6,
  fates: 1.8,
  measures: 2.4,
  downtimes: 6,
  levels: 4,
};

export function estimateBytes(combats: number, scenario: Scenario, eventsPerCombat: number): number {
  return (
    combats *
    (BYTES_A_ROW.combats +
      scenario.fighters.length * BYTES_A_ROW.fates +
      ownMeasuresOf(scenario).length * BYTES_A_ROW.measures +
      CAMPAIGN_TABLES.reduce((sum, table) => sum + rowsEach(scenario, table) * BYTES_A_ROW[table], 0) +
      eventsPerCombat * BYTES_A_ROW.events)
  );
}

export function inWords(bytes: number): string {
  const [size, unit] =
    bytes >= 1e12 ? [1e12, 'TB'] : bytes >= 1e9 ? [1e9, 'GB'] : bytes >= 1e6 ? [1e6, 'MB'] : [1e3, 'kB'];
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

/** Refuses to write `what` where it would not fit. */
export function requireRoom(directory: string, bytes: number, what: string, advice: string): void {
  const [needed, free] = [bytes * MARGIN, freeBytes(directory)];
  if (needed <= free) return;
  throw new Stop(
    'bad-input',
    `${what} would not fit on the disk: it needs about ${inWords(needed)}, and ${inWords(free)} is free. ${advice}`,
  );
}
