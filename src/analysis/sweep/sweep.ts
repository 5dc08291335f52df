import { isLeft, type Either } from 'fp-ts/lib/Either.js';
import * as z from 'zod';
import type { LoadOptions } from '../../load/load-scenario.js';
import { requireVacant } from '../../store/run/run-directory.js';
import { ScenarioFile } from '../../load/scenario-file.js';
import { failureOf, orStop, Stop, type Failure, type Problem } from '../../base/failure.js';
import { isMapValue, refuseValue, type Field } from '../../scenario/fields/field.js';
import type { Estimate } from '../lab/estimate.js';
import { inLab, type LabOptions } from '../lab/lab.js';
import { columnsFor } from '../../store/sweep/columns.js';
import { Grid } from './grid.js';
import { storeSweep } from '../../store/sweep/stored-sweep.js';
import { axisOf, parseAxis, type Axis } from './values.js';
import { unreadFrom, type WithUnread } from '../../base/unread.js';
import { namingSystem } from '../../systems/index.js';
import type { WithSystem } from '../../systems/system-words.js';

export interface SweepOptions extends LabOptions, LoadOptions {
  /** Each is `PATH=VALUES`. Given any, the file's `sweep` key is left aside. */
  readonly vary?: readonly string[] | undefined;
  /** A new or empty directory for the dataset. The default is a new one under `runs`, and null stores nothing. */
  readonly directory?: string | null | undefined;
}

export interface SweepPoint extends Estimate {
  /** In the order of `settings`. */
  readonly values: readonly unknown[];
}

export interface Sweep extends WithUnread, WithSystem {
  readonly name: string;
  readonly seed: number;
  readonly sides: readonly string[];
  /** `column` is the setting's name in SQL. */
  readonly settings: readonly (Axis & { readonly column: string })[];
  readonly points: readonly SweepPoint[];
  readonly warnings: readonly Problem[];
  readonly directory: string | null;
}

const sweepField: Field<Axis[]> = {
  schema: z.record(z.string(), z.unknown()),
  read(value, place) {
    if (!isMapValue(value)) {
      refuseValue(value, place, 'a map from each setting to its values, such as { Aldous.count: 1..4 }');
      return;
    }
    return Object.entries(value).flatMap(([path, written]) => {
      try {
        return [axisOf(path, written)];
      } catch (error) {
        place.at(path).refuse(failureOf(error).message);
        return [];
      }
    });
  },
};

/** The grid of the settings that `vary` names, or else those of the file's `sweep` key. */
export function gridOf(file: ScenarioFile, vary: readonly string[] = []): Grid {
  const axes = vary.length > 0 ? vary.map(parseAxis) : (orStop(file.section('sweep', sweepField)) ?? []);
  if (axes.length === 0)
    throw new Stop(
      'bad-input',
      'Nothing is varied. Give --vary PATH=VALUES, such as --vary sides.0.fighters.0.count=1..4, or add a "sweep" key.',
    );
  return new Grid(file, axes);
}

/** Sweeps a scenario that is already open, and need not have come from a file. */
export function sweepWritten(file: ScenarioFile, options: SweepOptions): Promise<Either<Failure, Sweep>> {
  return inLab(options, async (lab) => {
    const { directory } = options;
    const grid = gridOf(file, options.vary);
    if (typeof directory === 'string') requireVacant(directory);
    const estimates = await grid.estimates(lab, grid.points);
    const columns = columnsFor(grid.axes.map((axis) => axis.path));
    const result = {
      name: grid.base.name,
      seed: lab.seed,
      sides: grid.base.sides.map(({ name }) => name),
      settings: grid.axes.map((axis, index) => ({ ...axis, column: columns[index] as string })),
      points: estimates.map((estimate, index) => ({ values: grid.points[index] ?? [], ...estimate })),
      ...namingSystem(grid.base),
      ...unreadFrom(grid.involved),
      warnings: grid.warnings,
    };
    return { ...result, directory: directory === null ? null : storeSweep(result, grid.base, directory) };
  });
}

/** Works out a scenario file's figures at every point of a grid of settings, and stores them for `queryRun`. */
export async function sweep(path: string, options: SweepOptions = {}): Promise<Either<Failure, Sweep>> {
  const file = ScenarioFile.open(path, options);
  return isLeft(file) ? file : sweepWritten(file.right, options);
}
