import type { Encounter, Field } from './d20/field.js';
import type { FighterSheet } from './d20/sheet.js';
import type { HouseRule } from './house-rules/house-rule.js';
import type { OptionValues } from './option.js';
import type { Policy } from './policy.js';

/** A scenario with nothing left to look up or default. It is plain JSON, and a stored run keeps it whole. */
export interface Scenario {
  readonly name: string;
  readonly system: 'd20';
  /** The name of the ruleset that it began from, for display. `rules` holds what is in force. */
  readonly ruleset: string;
  /** Every rule in force, basic ones included, sorted by id, with every option that has a value. */
  readonly rules: Readonly<Record<string, OptionValues>>;
  /** The rules in force that were written as data. Their ids are in `rules` too. */
  readonly houseRules?: readonly HouseRule[];
  readonly maxRounds: number;
  readonly field?: Field;
  /** For an expedition, which is played as one long combat. */
  readonly encounters?: readonly Encounter[];
  /** The decisions of the one side that plays a saved policy. */
  readonly policy?: Policy;
  readonly sides: readonly { readonly name: string }[];
  /** In listing order, so a fighter's id is their index and a side's ids are consecutive. */
  readonly fighters: readonly FighterSheet[];
}
