import type { Status } from '../events/event.js';
import type { Interval } from '../stats/interval.js';
import type { Losses } from '../systems/losses.js';
import type { CampaignSummary } from './campaign/summary.js';
import type { MeasureMean } from './own-measures.js';
import type { ExpeditionResults } from '../systems/d20/expedition/tally.js';
import type { WithUnread } from '../base/unread.js';
import type { WithSystem } from '../systems/system-words.js';
import type { Bin } from '../stats/histogram.js';

export type { Interval };

/** The share of fighters, from 0 to 1, who end a combat with each status other than `standing` and `waiting`. */
export type Casualties = Readonly<Record<Exclude<Status, 'standing' | 'waiting'>, number>>;

/** How often something happened, with a 95% interval for the rate. */
export interface Frequency {
  readonly count: number;
  readonly rate: number;
  readonly interval: Interval;
}

export interface SideSummary extends Losses<Frequency> {
  readonly name: string;
  readonly wins: number;
  readonly winRate: number;
  /** For `winRate`. */
  readonly interval: Interval;
  /** How many fighters the side has. */
  readonly fighters: number;
  readonly casualties: Casualties;
}

export interface FighterSummary {
  readonly id: number;
  readonly name: string;
  /** The name of their side. */
  readonly side: string;
  readonly casualties: Casualties;
}

export interface MeasureSummary extends MeasureMean {
  /** For `mean`. */
  readonly interval: Interval;
}

export interface RoundsSummary {
  /** For `meanRounds`. One combat gives none. */
  readonly meanInterval: Interval | null;
  readonly min: number;
  readonly median: number;
  /** `p90` is the fewest rounds within which 90% of the combats ended. */
  readonly percentiles: Readonly<Record<'p5' | 'p25' | 'p75' | 'p90' | 'p95' | 'p99', number>>;
  readonly max: number;
  /** How many combats were of each length, in bins of one width. Older stored runs lack it. */
  readonly histogram?: readonly Bin[];
}

/** The numbers of combats worth replaying. Each is the first that fits. */
export interface Examples {
  /** It has the commonest result, and the median length for that result. */
  readonly typical: number;
  readonly longest: number;
  /** A win by the side that won least often, if any side won less often than another. */
  readonly upset: number | null;
}

/** What a batch came to, and exactly what `run --json` prints. */
export interface RunSummary extends WithUnread, WithSystem {
  readonly name: string;
  /** The name of the game, for a scenario that has one. */
  readonly game?: string;
  readonly combats: number;
  readonly seed: number;
  /** How many events were logged: 0 without a log. */
  readonly events: number;
  /** How many combats, from the first, those events are of. */
  readonly loggedCombats: number;
  /** Null if nothing was stored. */
  readonly directory: string | null;
  readonly confidence: 0.95;
  readonly sides: readonly SideSummary[];
  readonly draws: number;
  readonly drawRate: number;
  readonly drawInterval: Interval;
  /** Combats stopped at `maxRounds`, or by `runaway` rules. They count in the rounds and the casualties as they stood then. */
  readonly unresolved: number;
  readonly unresolvedRate: number;
  readonly unresolvedInterval: Interval;
  readonly meanRounds: number;
  readonly rounds: RoundsSummary;
  readonly fighters: readonly FighterSummary[];
  readonly expedition?: ExpeditionResults<Frequency>;
  /** Only where each combat is a whole campaign. The party's side then wins unless it is ruined. */
  readonly campaign?: CampaignSummary;
  /** The system's own. Left out for d20. */
  readonly measures?: readonly MeasureSummary[];
  readonly examples: Examples;
  /** The house rules, abilities and conditions that did nothing in the first `combats`. Left out if all fired. */
  readonly neverFired?: { readonly rules: readonly string[]; readonly combats: number };
  /** Rules that set each other off without end, and a combat that they left unresolved. Left out if none did. */
  readonly runaway?: { readonly rules: readonly string[]; readonly combat: number };
}

export type RuleNotes = Pick<RunSummary, 'neverFired' | 'runaway'>;

/** A summary as a manifest keeps it. It names no directory, so that a run can be moved. */
export type StoredSummary = Omit<RunSummary, 'directory'>;
