import type { Interval } from '../../summary/summary.js';
import type { Price } from '../audit/worth/price.js';
import type { Measure } from '../lab/measures.js';
import type { Divergence } from './divergence.js';
import type { Finding, Verdict } from './verdict.js';
import type { Reasons } from './why/reasons.js';
import type { WithUnread } from '../../base/unread.js';
import type { WithSystem } from '../../systems/system-words.js';

export interface Change {
  readonly before: number;
  readonly after: number;
  /** After less before. */
  readonly difference: number;
}

export interface SampledChange extends Change {
  /** 95%, for this measure alone. */
  readonly interval: Interval;
  /** What separate dice would have given. Null if the comparison is itself unpaired. */
  readonly unpairedInterval: Interval | null;
}

export interface MeasureName extends Pick<Measure, 'kind' | 'id' | 'label' | 'unit'> {
  /** The side's name in the before, or null for a measure of the whole combat. */
  readonly side: string | null;
}

export interface MeasureChange extends MeasureName, SampledChange {
  /** The tolerance in this measure's unit. */
  readonly margin: number;
  /** By the comparison's `method`. */
  readonly finding: Finding;
}

export interface ExactChanges {
  readonly sides: readonly (Change & { readonly name: string })[];
  readonly measures: readonly (MeasureName & Change)[];
}

export interface Compared {
  /** The scenario's name. */
  readonly name: string;
  /** Null unless it is a stored run. */
  readonly directory: string | null;
  readonly seed: number;
  readonly combats: number;
}

/** Exactly what `compare --json` prints. */
export interface Comparison extends WithUnread, WithSystem {
  readonly verdict: Verdict;
  /** What the verdict rests on. */
  readonly method: 'exact' | 'sampled';
  readonly tolerance: number;
  /** About how many would settle an undecided comparison, and otherwise null. */
  readonly combatsNeeded: number | null;
  readonly before: Compared;
  readonly after: Compared;
  readonly paired: boolean;
  /** The number of pairs, or the smaller sample if unpaired. */
  readonly combats: number;
  /** Win rates. These and `measures` are always the sample's figures. */
  readonly sides: readonly (SampledChange & { readonly name: string; readonly nameAfter: string })[];
  readonly measures: readonly MeasureChange[];
  readonly exact: ExactChanges | null;
  /** Pairs whose logs differ. Null if unpaired, or if a run has no log. */
  readonly changedCombats: number | null;
  /** Pairs with another winner or kind of ending. Null if unpaired. */
  readonly changedResults: number | null;
  readonly firstDivergence: Divergence | null;
  /** What differs between the two, and how that moved the odds. */
  readonly why: Reasons;
  readonly notes: readonly string[];
  /** Only if it was asked for. */
  readonly price?: Price;
}
