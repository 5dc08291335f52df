import type { Scenario } from '../engine/scenario.js';
import type { Status } from '../events/event.js';
import { binsOf, percentile, sumsOf, type Histogram } from '../stats/histogram.js';
import { allowedFor, sampleMean } from '../stats/mean.js';
import { NO_SUMS, rounded } from '../stats/whole.js';
import { isCampaign } from '../systems/campaign/campaign.js';
import { summariseCampaign } from './campaign/summarise.js';
import { CURRENT_INTERVALS, type IntervalMethods } from './interval-methods.js';
import { lossesOf } from '../systems/losses.js';
import { namingGame } from '../systems/game/shown.js';
import { hasMeasures, ownMeasuresOf, withMean } from './own-measures.js';
import type {
  Casualties,
  Examples,
  Frequency,
  Interval,
  MeasureSummary,
  RoundsSummary,
  StoredSummary,
} from './summary.js';
import { countsByResult, DRAW, timesEnded, UNRESOLVED, type Ending, type Tally } from './tally.js';
import { expeditionOf } from '../systems/d20/expedition/tally.js';
import { unreadFrom } from '../base/unread.js';
import { namingSystem } from '../systems/index.js';

const lengthsOf = (endings: readonly Ending[]): Histogram =>
  endings.map(({ rounds, count }) => [rounds, count]);

const earliest = (endings: readonly Ending[]): number =>
  endings.reduce((least, { first }) => Math.min(least, first), Infinity);

function roundsOf(lengths: Histogram, meanInterval: Interval | null): RoundsSummary {
  const at = (percent: number): number => percentile(lengths, percent);
  return {
    meanInterval,
    min: at(0),
    median: at(50),
    percentiles: { p5: at(5), p25: at(25), p75: at(75), p90: at(90), p95: at(95), p99: at(99) },
    max: at(100),
    histogram: binsOf(lengths),
  };
}

function examplesOf(endings: readonly Ending[], counts: ReadonlyMap<number, number>): Examples {
  const ranked = [...counts].sort(([a, timesA], [b, timesB]) => timesB - timesA || a - b);
  const commonest = endings.filter(({ result }) => result === ranked[0]?.[0]);
  const median = percentile(lengthsOf(commonest), 50);
  const winners = ranked.filter(([result]) => result >= 0);
  const [favourite, underdog] = [winners[0], winners.at(-1)];
  const unequal = favourite && underdog && underdog[1] < favourite[1];
  return {
    typical: earliest(commonest.filter(({ rounds }) => rounds === median)),
    longest: earliest(endings.filter(({ rounds }) => rounds === endings.at(-1)?.rounds)),
    upset: unequal ? earliest(endings.filter(({ result }) => result === underdog[0])) : null,
  };
}

function casualtiesOf(
  tally: Tally,
  fighters: readonly { readonly id: number }[],
  combats: number,
): Casualties {
  const rate = (status: Status): number =>
    fighters.reduce((sum, { id }) => sum + timesEnded(tally, id, status), 0) / (combats * fighters.length);
  return {
    dead: rate('dead'),
    down: rate('down'),
    paralysed: rate('paralysed'),
    asleep: rate('asleep'),
    fled: rate('fled'),
    floored: rate('floored'),
  };
}

function measuresOf(
  scenario: Scenario,
  tally: Tally,
  intervals: IntervalMethods,
): { measures?: MeasureSummary[] } {
  const measures = ownMeasuresOf(scenario).map((measure, index) => {
    const mean = sampleMean(rounded(tally.measures[index] ?? NO_SUMS));
    return { ...withMean(measure, mean.value), interval: intervals.measure(mean, allowedFor(mean, measure)) };
  });
  return hasMeasures(scenario) ? { measures } : {};
}

/** Turns the tally of at least one combat into rates and intervals. */
export function summarise(
  scenario: Scenario,
  seed: number,
  tally: Tally,
  intervals = CURRENT_INTERVALS,
): StoredSummary {
  // Sorted, so that sums of fractions come out the same whichever shard finished first.
  const endings = [...tally.endings.values()].sort((a, b) => a.rounds - b.rounds || a.result - b.result);
  const lengths = lengthsOf(endings);
  const length = sampleMean(sumsOf(lengths));
  const combats = length.size;
  const counts = countsByResult(tally);
  const draws = counts.get(DRAW) ?? 0;
  const unresolved = counts.get(UNRESOLVED) ?? 0;
  const frequency = (count: number): Frequency => ({
    count,
    rate: count / combats,
    interval: intervals.rate(count, combats),
  });
  return {
    name: scenario.name,
    ...namingGame(scenario),
    ...namingSystem(scenario),
    ...unreadFrom(scenario),
    combats,
    seed,
    events: tally.events,
    loggedCombats: tally.loggedCombats,
    confidence: 0.95,
    sides: scenario.sides.map(({ name }, side) => {
      const wins = counts.get(side) ?? 0;
      const members = scenario.fighters.filter((fighter) => fighter.side === side);
      return {
        name,
        wins,
        winRate: wins / combats,
        interval: intervals.rate(wins, combats),
        fighters: members.length,
        casualties: casualtiesOf(tally, members, combats),
        ...lossesOf(tally.losses, side, frequency),
      };
    }),
    draws,
    drawRate: draws / combats,
    drawInterval: intervals.rate(draws, combats),
    unresolved,
    unresolvedRate: unresolved / combats,
    unresolvedInterval: intervals.rate(unresolved, combats),
    meanRounds: length.value,
    rounds: roundsOf(
      lengths,
      combats > 1 ? intervals.rounds(length, scenario.maxRounds, unresolved > 0) : null,
    ),
    fighters: scenario.fighters.map((fighter) => ({
      id: fighter.id,
      name: fighter.name,
      side: scenario.sides[fighter.side]?.name ?? '',
      casualties: casualtiesOf(tally, [fighter], combats),
    })),
    ...expeditionOf(tally.losses, scenario, lossesOf(tally.losses, 0, frequency), frequency),
    ...(isCampaign(scenario) && { campaign: summariseCampaign(scenario, tally.campaign, combats) }),
    ...measuresOf(scenario, tally, intervals),
    examples: examplesOf(endings, counts),
  };
}
