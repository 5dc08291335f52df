import type { LoggedEvent } from '../../../events/event.js';
import { placeOfEnding } from '../../../solver/chances-from.js';
import type { SolverLimits } from '../../../solver/limits.js';
import { rateInterval } from '../../../stats/rate.js';
import { giveawaysOf, splitOf, turningPointsOf, weighedBySample, weighedExactly } from './account.js';
import { courseOf, type Played } from './course.js';
import { exactPartOf } from './exact-part.js';
import type { FightOdds, OddsPoint } from './result.js';
import { sampledPartOf } from './sampled-part.js';

/** How much may be spent on one combat. It is counted and not timed, so the answer is the same on every machine. */
export interface Effort {
  /** For solving the whole combat, and for each try at its end. */
  readonly whole: SolverLimits;
  readonly late?: SolverLimits;
  /** The dice, decisions and rounds of all continuations together. */
  readonly work: number;
  /** Told, from 0 to 1, how far the sampling has come. The solving comes before it, and cannot say. */
  readonly onProgress?: (share: number) => void;
}

export const FULL_EFFORT: Effort = {
  whole: { maxStates: 100_000, maxMemory: 250 },
  late: { maxStates: 4000, maxMemory: 25 },
  work: 4_000_000,
};

/** For the stories of a report, which have their odds only if those are exact and come at once. */
export const SLIGHT_EFFORT: Effort = { whole: { maxStates: 1500, maxMemory: 10 }, work: 0 };

type Chances = Omit<OddsPoint, 'seq'>;

const exactly = (chances: readonly number[]): Chances => ({
  winProbability: chances.slice(0, -2),
  drawProbability: chances.at(-2) as number,
  exact: true,
});

function sampled(endings: readonly number[]): Chances {
  const continuations = endings.reduce((a, b) => a + b);
  return {
    ...exactly(endings.map((times) => times / continuations)),
    exact: false,
    interval: endings.slice(0, -2).map((wins) => rateInterval(wins, continuations)),
    continuations,
  };
}

/** Each side's chance through one combat, up to the event numbered `at`, and an account of it. */
export function fightOdds(
  played: Played,
  log: readonly LoggedEvent[],
  {
    at = log.length - 1,
    effort = FULL_EFFORT,
  }: { at?: number | undefined; effort?: Effort | undefined } = {},
): FightOdds {
  const course = courseOf(played, log);
  const { draws, last, scenario } = course;
  const sides = scenario.sides.length;
  const ending = Array.from({ length: sides + 2 }, (_, place) =>
    Number(place === placeOfEnding(last, sides)),
  );
  const exact = draws.length > 0 ? exactPartOf(course, effort.whole, effort.late) : undefined;
  const exactFrom = exact?.from ?? draws.length;
  const sample = exactFrom > 0 ? sampledPartOf(course, exactFrom, effort.work, effort.onProgress) : undefined;

  const made = draws.filter(({ seq }) => seq <= at).length;
  const odds: OddsPoint[] = [];
  let chances: Chances | undefined;
  for (let after = 0; after <= made; after++) {
    const draw = draws[after - 1];
    const endings = sample?.endings.get(after);
    if (after === draws.length) chances = exactly(ending);
    else if (exact && after >= exactFrom) chances = exactly(exact.at({ after }));
    else if (draw?.kind !== 'decision') chances = endings && sampled(endings);
    if (chances) odds.push({ seq: draw?.seq ?? Math.min(at, (draws[0]?.seq ?? 1) - 1), ...chances });
  }
  const drawsShown = odds.length - 1;
  if (at === log.length - 1) odds.push({ seq: at, ...exactly(ending) });

  const decisions = draws
    .slice(0, made)
    .flatMap(({ kind, size }, index) => (kind === 'decision' && size > 1 ? [index + 1] : []));
  const weighed = [
    ...(sample?.decisions ?? [])
      .filter(({ after }) => after <= made)
      .map((each) => weighedBySample(course, each)),
    ...decisions.flatMap((after) =>
      exact && after > exactFrom ? [weighedExactly(course, exact, after)] : [],
    ),
  ];
  return {
    odds,
    account: {
      draws: made,
      drawsShown,
      decisions: decisions.length,
      decisionsWeighed: weighed.length,
      decisionsExact: weighed.filter((each) => each.exact).length,
      turningPoints: turningPointsOf(odds),
      sides: splitOf(odds, weighed),
      giveaways: giveawaysOf(weighed),
    },
  };
}
