import { countLosses, lossesOf, type LossCounts, type Losses } from '../systems/losses.js';
import { hasMeasures, ownMeasuresOf, withMean, type MeasureMean } from '../summary/own-measures.js';
import { type Scenario } from '../engine/scenario.js';
import { STATUSES, type Status } from '../events/event.js';
import { fighterAt } from '../reducers/selectors.js';
import type { CombatState } from '../reducers/state.js';
import { expeditionEnd } from '../systems/d20/expedition/result.js';
import { CUT } from './chain.js';
import type { Exploration } from './explore.js';
import type { Flow } from './flow.js';
import { namingGame } from '../systems/game/shown.js';
import { hasHitPoints } from '../systems/index.js';
import { expeditionOf, type ExpeditionResults } from '../systems/d20/expedition/tally.js';
import { unreadFrom, type WithUnread } from '../base/unread.js';
import { namingSystem } from '../systems/index.js';
import type { WithSystem } from '../systems/system-words.js';

export interface Chance {
  readonly value: number;
  readonly probability: number;
}

export interface SideOdds extends Losses<number> {
  readonly name: string;
  readonly winProbability: number;
  /** The hit points that its standing fighters have between them, given that it wins. Empty in a system without them. */
  readonly hitPointsLeft: readonly Chance[];
}

/** The chance that a fighter ends the combat with each status. */
export type FighterOdds = { readonly id: number; readonly name: string; readonly side: string } & Readonly<
  Record<Status, number>
>;

export interface ExactOdds extends WithUnread, WithSystem {
  readonly name: string;
  /** The name of the game, for a scenario that has one. */
  readonly game?: string;
  readonly sides: readonly SideOdds[];
  readonly drawProbability: number;
  /** The chance of still fighting after `maxRounds`. With the wins and the draw, it adds up to 1. */
  readonly unresolvedProbability: number;
  /** The part of that in which the fight could never end, however many rounds were allowed. Null if the rounds played cannot tell. */
  readonly neverEndsProbability: number | null;
  /** An unresolved fight counts as `maxRounds`, as it does in a sampled run. */
  readonly meanRounds: number;
  readonly rounds: readonly Chance[];
  readonly fighters: readonly FighterOdds[];
  readonly expedition?: ExpeditionResults<number>;
  /** The system's own. Left out for d20. */
  readonly measures?: readonly MeasureMean[];
  /** No chance of a result, a length or a status is further than this from the truth. */
  readonly errorBound: number;
  /** How many distinct states the fighters can be in. */
  readonly states: number;
}

/** Reads the answers off the places where a fight's probability has come to rest. */
export function oddsOf(
  scenario: Scenario,
  exploration: Exploration,
  flow: Flow,
  neverEnds: number | null,
  errorBound: number,
): ExactOdds {
  const left = scenario.sides.map(() => new Map<number, number>());
  const fates = scenario.fighters.map(
    () => Object.fromEntries(STATUSES.map((status) => [status, 0])) as Record<Status, number>,
  );
  const losses: LossCounts = new Map();
  const measures = ownMeasuresOf(scenario);
  const means = measures.map(() => 0);
  const tally = (amounts: readonly number[] | undefined, times: number): void =>
    amounts?.forEach((amount, index) => (means[index] = (means[index] as number) + times * amount));
  for (const [position, amounts] of exploration.tallies)
    tally(amounts, position === CUT ? 1 : (flow.visits[position] as number));
  let drawProbability = 0;
  let unresolvedProbability = 0;
  let cut = 0;
  const endings = function* (): Generator<[CombatState, number]> {
    for (let position = 0; position < flow.resting.length; position++) {
      const chance = flow.resting[position] as number;
      if (chance === 0) continue;
      const ways = exploration.endingsAt(position);
      cut += chance * Math.abs(ways.reduce((rest, { probability }) => rest - probability, 1));
      for (const { state, probability, tallied } of ways) {
        tally(tallied, chance * probability);
        yield [state, chance * probability];
      }
    }
  };
  for (const [last, chance] of endings()) {
    const { outcome, fighters } = last;
    countLosses(losses, scenario, (id) => fighterAt(last, id).status, expeditionEnd(scenario, last), chance);
    measures.forEach(({ of }, index) => (means[index] = (means[index] as number) + chance * of(last)));
    let hitPoints = 0;
    for (const [id, { status, side, hp }] of fighters.flat().entries()) {
      (fates[id] as Record<Status, number>)[status] += chance;
      if (side === outcome?.winner && status === 'standing') hitPoints += hp;
    }
    if (outcome?.kind === 'draw') drawProbability += chance;
    if (outcome?.kind === 'unresolved') unresolvedProbability += chance;
    const wins = left[outcome?.winner ?? -1];
    wins?.set(hitPoints, (wins.get(hitPoints) ?? 0) + chance);
  }
  // Twins who were merged are treated alike, so each has an equal share of what befalls them all.
  for (const set of exploration.plan.twins) {
    const share = (status: Status): number =>
      set.reduce((sum, id) => sum + (fates[id] as Record<Status, number>)[status], 0) / set.length;
    const shared = Object.fromEntries(STATUSES.map((status) => [status, share(status)]));
    for (const id of set) fates[id] = shared as Record<Status, number>;
  }
  const rounds = flow.endedIn
    .map((ended, value) => ({
      value,
      probability: ended + (value === exploration.maxRounds ? flow.outOfTime : 0),
    }))
    .filter(({ probability }) => probability > 0);

  return {
    name: scenario.name,
    ...namingGame(scenario),
    ...namingSystem(scenario),
    ...unreadFrom(scenario),
    sides: scenario.sides.map(({ name }, side) => {
      const wins = [...(left[side] ?? [])].sort(([a], [b]) => a - b);
      const winProbability = wins.reduce((sum, [, chance]) => sum + chance, 0);
      return {
        name,
        winProbability,
        hitPointsLeft: hasHitPoints(scenario)
          ? wins.map(([value, chance]) => ({ value, probability: chance / winProbability }))
          : [],
        ...lossesOf(losses, side, Number),
      };
    }),
    drawProbability,
    unresolvedProbability,
    neverEndsProbability: unresolvedProbability > 0 ? neverEnds : 0,
    meanRounds: rounds.reduce((sum, { value, probability }) => sum + value * probability, 0),
    rounds,
    fighters: scenario.fighters.map(({ name, side }, id) => ({
      id,
      name,
      side: scenario.sides[side]?.name ?? '',
      ...(fates[id] as Record<Status, number>),
    })),
    ...expeditionOf(losses, scenario, lossesOf(losses, 0, Number), Number),
    ...(hasMeasures(scenario) && {
      measures: measures.map((measure, index) => withMean(measure, means[index] as number)),
    }),
    errorBound: errorBound + cut,
    states: exploration.states,
  };
}
