import type { Either } from 'fp-ts/lib/Either.js';
import type { LoadOptions } from '../../batch/load-scenario.js';
import { MAX_COMBATS } from '../../batch/run-options.js';
import { Stop } from '../../batch/stop.js';
import type { Interval } from '../../batch/summary.js';
import type { Failure, Problem } from '../../scenario/failure.js';
import type { Estimate } from '../lab/estimate.js';
import { inLab, type Lab, type LabOptions } from '../lab/lab.js';
import { zFor } from '../lab/tails.js';
import type { Grid } from '../sweep/grid.js';
import { openGrid } from '../sweep/sweep.js';
import { readGoal, readingOf, standing, type Goal, type Reading } from './goal.js';

export interface TuneOptions extends LabOptions, LoadOptions {
  /** `PATH=VALUES`. The default is the one setting under the file's `sweep` key. */
  readonly vary?: string | undefined;
  /** `even`, which is the default, or such as `Red=60%`, `Red.deaths=1`, `rounds=5` or `draw=10%`. */
  readonly goal?: string | undefined;
  readonly tolerance?: string | number | undefined;
}

/** The goal's figure at one value of the setting. */
export interface Trial extends Reading, Pick<Estimate, 'method' | 'combats'> {
  readonly value: unknown;
}

export interface Tuning {
  readonly name: string;
  readonly path: string;
  readonly sides: readonly string[];
  readonly goal: Goal;
  readonly seed: number;
  /** `unsure` is when the samples neither show that `best` meets the goal nor rule out every value. */
  readonly verdict: 'met' | 'none' | 'unsure';
  /** The nearest to the target, and the nearest under and over it. If sampled, each is on dice that had no part in choosing it. */
  readonly best: Trial | null;
  readonly below: Trial | null;
  readonly above: Trial | null;
  /** Other values that the search showed to meet the goal. */
  readonly alsoMet: readonly unknown[];
  /** How the figure moves along the values, counting only differences that the samples are sure of. */
  readonly trend: 'rises' | 'falls' | 'both' | 'flat';
  /** The search itself. It leaves out values at which the figure does not exist. */
  readonly trials: readonly Trial[];
  readonly warnings: readonly Problem[];
}

/** `sure` is wide enough to hold for every value at once. */
type Tried = Trial & { readonly sure: Interval };

/** How many close calls get a second look, and how much larger the later samples are. */
const CONTENDERS = 6;
const CLOSER = 4;

const published = ({ value, figure, interval, method, combats }: Tried): Trial => ({
  value,
  figure,
  interval,
  method,
  combats,
});

function trendOf(trials: readonly Tried[]): Tuning['trend'] {
  const ever = (test: (earlier: Interval, later: Interval) => boolean): boolean =>
    trials.some((earlier, index) => trials.slice(index + 1).some((later) => test(earlier.sure, later.sure)));
  const [rises, falls] = [ever((a, b) => b[0] - a[1] > 1e-9), ever((a, b) => a[0] - b[1] > 1e-9)];
  return rises ? (falls ? 'both' : 'rises') : falls ? 'falls' : 'flat';
}

async function search(
  lab: Lab,
  grid: Grid,
  goal: Goal,
): Promise<Omit<Tuning, 'name' | 'path' | 'sides' | 'goal' | 'seed' | 'warnings'>> {
  const z = zFor(0.05 / grid.points.length);
  const attempt = async (values: readonly unknown[], stage: number): Promise<Tried[]> => {
    const fresh = {
      method: 'sampled',
      combats: Math.min(MAX_COMBATS, lab.combats * CLOSER),
      seed: lab.seed + (lab.seed < 2 ** 52 ? stage : -stage),
    } as const;
    const estimates = await grid.estimates(
      lab,
      values.map((value) => [value]),
      stage === 0 ? {} : fresh,
    );
    return estimates.flatMap((estimate, index) => {
      const [reading, wide] = [readingOf(goal, estimate), readingOf(goal, estimate, z)];
      return reading && wide
        ? [
            {
              value: values[index],
              ...reading,
              method: estimate.method,
              combats: estimate.combats,
              sure: wide.interval,
            },
          ]
        : [];
    });
  };
  /** `all`, with the sampled among `some` played again. */
  const again = async (
    all: readonly Tried[],
    some: readonly (Tried | undefined)[],
    stage: number,
  ): Promise<Tried[]> => {
    const fresh = await attempt(
      [...new Set(some.flatMap((each) => (each?.method === 'sampled' ? [each.value] : [])))],
      stage,
    );
    return all.map((old) => fresh.find(({ value }) => value === old.value) ?? old);
  };
  const nearestFirst = (trials: readonly Tried[]): Tried[] =>
    trials.toSorted((a, b) => Math.abs(a.figure - goal.target) - Math.abs(b.figure - goal.target));

  // Every value is tried, since more of a thing need not always move the figure the same way.
  const scanned = await attempt(
    grid.points.map(([value]) => value),
    0,
  );
  const contenders = nearestFirst(scanned).filter(({ sure }) => standing(goal, sure) !== 'misses');
  const trials = contenders.length > 1 ? await again(scanned, contenders.slice(0, CONTENDERS), 1) : scanned;
  const ranked = nearestFirst(trials);
  const chosen = [
    ranked[0],
    ranked.find(({ figure }) => figure < goal.target),
    ranked.find(({ figure }) => figure > goal.target),
  ];
  // The nearest of many noisy figures owes something to luck, so what is reported comes from new dice.
  const final = await again(trials, chosen, 2);
  const [best, below, above] = chosen
    .map((pick) => final.find(({ value }) => value === pick?.value))
    .map((each) => (each ? published(each) : null));
  const met = best && standing(goal, best.interval) === 'meets';
  return {
    verdict: met ? 'met' : final.every(({ sure }) => standing(goal, sure) === 'misses') ? 'none' : 'unsure',
    best: best ?? null,
    below: below ?? null,
    above: above ?? null,
    alsoMet: met
      ? final
          .filter(({ value, sure }) => value !== best.value && standing(goal, sure) === 'meets')
          .map(({ value }) => value)
      : [],
    trend: trendOf(trials),
    trials: trials.map(published),
  };
}

/** Finds the value of one setting at which a scenario file meets a goal, or says that none does. */
export function tune(path: string, options: TuneOptions = {}): Promise<Either<Failure, Tuning>> {
  return inLab(options, async (lab) => {
    const grid = openGrid(path, options, options.vary === undefined ? [] : [options.vary]);
    const [axis, another] = grid.axes;
    if (!axis || another)
      throw new Stop(
        'bad-input',
        'Only one setting can be tuned. Name it with --vary, or use sweep for several.',
      );
    const goal = readGoal(grid.base, options.goal, options.tolerance);
    const { name, sides } = grid.base;
    return {
      name,
      path: axis.path,
      sides: sides.map((side) => side.name),
      goal,
      seed: lab.seed,
      ...(await search(lab, grid, goal)),
      warnings: grid.warnings,
    };
  });
}
