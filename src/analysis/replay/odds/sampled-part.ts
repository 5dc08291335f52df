import { Stop } from '../../../base/failure.js';
import { count } from '../../../base/numbers.js';
import { addValue, noSums, sampleMean, type SampleMean } from '../../../stats/mean.js';
import { Continuations, type Continue } from './continuations.js';
import type { Course } from './course.js';
import { alternativesAt } from './exact-part.js';

/** How many times a combat is played on from one moment. */
const FEWEST = 200;
const MOST = 4000;

/** The continuations that show what one costs. */
const TRIALS = 8;

/** A decision with more options than this is not weighed by sampling. */
const MOST_OPTIONS = 12;

export interface SampledDecision {
  readonly after: number;
  /** The option that did best for the decider. */
  readonly best: number;
  /** For each side, what the option taken left it less what that one would have. Undefined if they are the same. */
  readonly changes: readonly SampleMean[] | undefined;
}

export interface SampledPart {
  /** By the number of draws made: how many continuations had each ending. */
  readonly endings: ReadonlyMap<number, readonly number[]>;
  readonly decisions: readonly SampledDecision[];
}

/** At most so many of some things, evenly spaced from the first. */
const spaced = <T>(all: readonly T[], most: number): T[] =>
  all.length <= most
    ? [...all]
    : Array.from({ length: most }, (_, index) => all[Math.floor((index * all.length) / most)] as T);

const timesOf = (endings: readonly number[], place: number): number =>
  endings.filter((ending) => ending === place).length;

/** Shares work out among jobs, whose `cost` is that of one continuation: all of them if it can, and else fewer. */
function shared<T>(jobs: readonly T[], cost: (job: T) => number, work: number): { jobs: T[]; each: number } {
  const total = (some: readonly T[]): number => some.reduce((sum, job) => sum + cost(job), 0);
  const affordable = work / total(jobs);
  const kept = spaced(jobs, Math.floor((jobs.length * affordable) / FEWEST));
  return { jobs: kept, each: Math.max(FEWEST, Math.min(MOST, Math.floor(affordable))) };
}

const tooLong = (work: number): Stop =>
  new Stop(
    'too-large',
    `This fight is too long for its odds: playing it ${FEWEST} times takes more than ${count(work)} dice and ` +
      'decisions. A run of the scenario still gives its odds at the start.',
  );

function weigh(course: Course, after: number, options: readonly Continue[], each: number): SampledDecision {
  const { scenario, draws } = course;
  const { value: taken = 0, choice } = draws[after - 1] ?? {};
  const side = scenario.fighters[choice?.actor ?? 0]?.side ?? 0;
  // Its options share their dice with each other, and with nothing else.
  const first = 2 * MOST * after;
  const wins = options.map((playOn) => timesOf(playOn(first, each), side));
  const best = wins[taken] === Math.max(...wins) ? taken : wins.indexOf(Math.max(...wins));
  if (best === taken) return { after, best, changes: undefined };
  // The best of several samples flatters itself, so it is measured again on other dice.
  const [asTaken = [], asBest = []] = [taken, best].map((option) => options[option]?.(first + MOST, each));
  const changes = scenario.sides.map((_, whose) => {
    const sums = noSums();
    asTaken.forEach((ending, index) =>
      addValue(sums, Number(ending === whose) - Number(asBest[index] === whose)),
    );
    return sampleMean(sums);
  });
  return { after, best, changes };
}

/**
 * Samples the moments before `end`, counted in draws, and weighs the decisions up to it. Each takes about half of
 * `work`, by a plan that is fixed before any ending is looked at, so that the intervals hold.
 */
export function sampledPartOf(
  course: Course,
  end: number,
  work: number,
  onProgress?: (share: number) => void,
): SampledPart {
  const { draws, scenario } = course;
  if (draws.length * FEWEST > work) throw tooLong(work);
  const continuations = new Continuations(course);
  const costAt = costsOf(course, continuations);
  if (costAt(0) * FEWEST > work) throw tooLong(work);
  const all = Array.from({ length: end + 1 }, (_, after) => after);
  // A decision that no die led to moves no chance, since the chance before it already allows for the tactic.
  const afterDice = all.filter((after) => after < end && draws[after - 1]?.kind !== 'decision');
  const choices = all.filter((after) => {
    const options = alternativesAt(course, after).length + 1;
    return options > 1 && options <= MOST_OPTIONS;
  });
  const shareOfCurve = choices.length > 0 ? 1 / 2 : 1;
  const curve = shared(afterDice, costAt, work * shareOfCurve);
  const moments = curve.jobs.length > 0 ? curve.jobs : [0];
  const endings = continuations.from(moments.map((after) => ({ after }))).map((playOn, index) => {
    onProgress?.((shareOfCurve * index) / moments.length);
    const played = playOn(0, curve.each);
    const times = Array.from({ length: scenario.sides.length + 2 }, (_, place) => timesOf(played, place));
    return [moments[index] as number, times] as const;
  });

  const optionsAt = (after: number): number => draws[after - 1]?.size ?? 0;
  const weighed = shared(choices, (after) => costAt(after) * (optionsAt(after) + 2), work / 2);
  const options = continuations.from(
    weighed.jobs.flatMap((after) =>
      Array.from({ length: optionsAt(after) }, (_, instead) => ({ after, instead })),
    ),
  );
  const decisions = weighed.jobs.map((after, index, { length }) => {
    onProgress?.((1 + index / length) / 2);
    return weigh(course, after, options.splice(0, optionsAt(after)), weighed.each);
  });
  return { endings: new Map(endings), decisions };
}

/** How many parts of a combat are tried for their cost. */
const STRETCHES = 8;

/** The work of one continuation from a moment, going by a few from the start of the stretch that it lies in. */
function costsOf({ draws }: Course, continuations: Continuations): (after: number) => number {
  const starts = spaced([...draws.keys()], STRETCHES);
  const costs = continuations.from(starts.map((after) => ({ after }))).map((playOn) => {
    const before = continuations.work;
    playOn(-TRIALS, TRIALS);
    return 1 + (continuations.work - before) / TRIALS;
  });
  return (after) => costs[starts.findLastIndex((start) => start <= after)] as number;
}
