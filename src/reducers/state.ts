import type { OutcomeKind, Status } from '../events/event.js';
import type { Chunked } from './chunked.js';

/** Named numbers. A name that is absent counts as 0, and 0 is never stored. */
export type Marks = Readonly<Record<string, number>>;

export interface FighterState {
  readonly side: number;
  readonly status: Status;
  readonly hp: number;
  readonly startingHp: number;
  readonly conditions: Marks;
  readonly counters: Marks;
}

/** Who is standing, in a form that answers "how many?" and "which is the nth?" without a scan. */
export interface Standing {
  /** One bit to a fighter, 32 to a word. */
  readonly bits: readonly number[];
  readonly bySide: readonly number[];
  readonly total: number;
  /** How many sides have anyone standing. */
  readonly sides: number;
}

export interface Outcome {
  readonly kind: OutcomeKind;
  readonly winner: number | null;
}

export interface CombatState {
  readonly round: number;
  readonly fighters: Chunked<FighterState>;
  /** The fighters as a shared step found them, and null outside one. */
  readonly beforeStep: Chunked<FighterState> | null;
  readonly standing: Standing;
  readonly outcome: Outcome | null;
}

export const initialState: CombatState = {
  round: 0,
  fighters: [],
  beforeStep: null,
  standing: { bits: [], bySide: [], total: 0, sides: 0 },
  outcome: null,
};

/** The condition that a `shield-broken` event leaves behind. */
export const SHIELD_BROKEN = 'shield-broken';
