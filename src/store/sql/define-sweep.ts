import { figureColumn } from '../sweep/columns.js';
import type { StoredSweep } from '../sweep/stored-sweep.js';
import type { Setup } from './database.js';
import { defineColumns } from './define-table.js';
import type { Cells } from './tables.js';

function typeOf(values: readonly unknown[]): string {
  if (values.every((value) => typeof value === 'boolean')) return 'BOOLEAN';
  if (values.every(Number.isSafeInteger)) return 'BIGINT';
  return values.every((value) => typeof value === 'number') ? 'DOUBLE' : 'VARCHAR';
}

/** Makes `sweep`, with a row for each point, and `sides`, which names the numbers in its columns. */
export async function defineSweep(setup: Setup, { sides, settings, points }: StoredSweep): Promise<void> {
  await defineColumns(setup, 'sweep', [
    ['point', 'INTEGER', [...points.keys()]],
    ...settings.map(({ column }, axis): Cells => {
      const cells = points.map(({ values }) => values[axis]);
      return [column, typeOf(cells), cells];
    }),
    ['method', 'VARCHAR', points.map(({ method }) => method)],
    ['combats', 'BIGINT', points.map(({ combats }) => combats)],
    ...(points[0]?.figures ?? []).map(figureColumn).flatMap((name, index): Cells[] => [
      [name, 'DOUBLE', points.map(({ figures }) => figures[index]?.value)],
      [`${name}_low`, 'DOUBLE', points.map(({ figures }) => figures[index]?.interval[0])],
      [`${name}_high`, 'DOUBLE', points.map(({ figures }) => figures[index]?.interval[1])],
    ]),
  ]);
  await defineColumns(setup, 'sides', [
    ['side', 'INTEGER', [...sides.keys()]],
    ['name', 'VARCHAR', sides],
  ]);
}
