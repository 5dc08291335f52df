import type { Option, Options, OptionValues, ValuesOf } from '../../../engine/option.js';
import type { Table } from '../../../engine/table.js';
import type { WrittenRule } from '../../../language/written-rule.js';
import type { FighterSheet } from './sheet.js';
import type { Handlers } from './stages.js';
import type { D20Scenario } from '../scenario.js';

/** A ruleset has exactly one rule in each of these. */
export const REQUIRED_SLOTS = ['attack', 'initiative', 'hit-points', 'damage', 'shield', 'death'] as const;

/** A ruleset has at most one rule in each of these. */
export const OPTIONAL_SLOTS = ['critical', 'two-weapons', 'many-attacks', 'unarmed', 'grappling'] as const;

export type Slot = (typeof REQUIRED_SLOTS)[number] | (typeof OPTIONAL_SLOTS)[number];

/** Parts of a fighter that matter only if some rule reads them. */
export type Optional =
  | 'str'
  | 'dex'
  | 'con'
  | 'int'
  | 'wis'
  | 'cha'
  | 'size'
  | 'saves'
  | 'offhand'
  | 'morale'
  | 'armour'
  | 'ac'
  | 'weapon.damage'
  | 'weapon.modifier'
  | 'weapon.magic'
  | 'weapon.silver'
  | 'weapon.slays'
  | 'armour.magic'
  | 'shield.magic';

export interface Embedded {
  readonly written: WrittenRule;
  /** For an ability: who has it. */
  readonly isFor?: (fighter: FighterSheet) => boolean;
}

export const WATCHED = [
  'natural',
  'critical',
  'dealt',
  'landed',
  'margin',
  'attacks',
  'blows',
  'hits',
  'hp',
  'standing',
  'levels',
  'ties',
  'order',
] as const;
export type Watched = (typeof WATCHED)[number];

/** The stages that come to one fighter. In those of a blow, that is the attacker. */
// prettier-ignore
export type FighterStage =
  | 'combatStart' | 'roundStart' | 'roundEnd' | 'actions' | 'spells' | 'worthOfMoments' | 'initiativeBand'
  | 'changeWeapon' | 'changeAttacks' | 'shieldBusy' | 'hitModifier' | 'multiplier';

/** All that a rule says about itself. */
export interface RuleFacts<O extends Options = Options, Values = never> {
  readonly id: string;
  readonly summary: string;
  /** Points that the tabletop rule leaves open, and how they are settled here. */
  readonly rulings?: readonly string[];
  /** Without one the rule is an add-on, and combines freely. */
  readonly slot?: Slot;
  /** In force under every ruleset, unless it is switched off or displaced. @internal */
  readonly basic?: boolean;
  /** For a basic rule: its handlers wait for those of the slots, as an add-on's do. @internal */
  readonly runsAmongAddOns?: boolean;
  readonly options?: O;
  /** Ids of rules that must be in force too. */
  readonly needs?: readonly string[];
  /** Ids of rules that cannot be in force with it. Either of the two may say so. */
  readonly conflicts?: readonly string[];
  /** The conditions and scores of the language that it changes through `stepsFor`. */
  readonly changes?: readonly string[];
  /** Keys that it adds to a fighter's `tactics`. */
  readonly tactics?: Options;
  /** Keys that it adds to a fighter. */
  readonly settings?: Options;
  /** Traits that it reads: a flag, or a number such as `regenerates: 2`. */
  readonly traits?: Readonly<Record<string, Option<boolean> | Option<number>>>;
  /** What else it reads of a fighter. A stated value that no rule reads gets a warning. */
  readonly reads?: readonly Optional[];
  /** The tactic without which it reads none of those. @internal */
  readonly readsWithTactic?: string;
  /** If no fighter in the scenario passes this test, the rule is left out and costs nothing. */
  readonly concerns?: (fighter: FighterSheet, scenario: D20Scenario) => boolean;
  /** Says what is wrong with a fighter under this rule, if anything. A message refuses the scenario. */
  readonly check?: (fighter: FighterSheet, options: Values, scenario: D20Scenario) => string | undefined;
  /** For an initiative rule: each step goes through every phase before the next step begins. @internal */
  readonly actsBySide?: boolean;
  /** For an attack rule: two blows with the same `needed` hit on as many faces of the d20. @internal */
  readonly hitsByNeeded?: boolean;
  /** The rule in the language, from which its handlers are made for each scenario. @internal */
  readonly written?: WrittenRule;
  /** Rules in the language that it brings with it. They log under its id. @internal */
  readonly embeds?: (options: Values, scenario: D20Scenario) => readonly Embedded[];
  /** Only those who pass this test have its moments. @internal */
  readonly isFor?: (fighter: FighterSheet) => boolean;
  /** A condition that everyone loses as the round ends. @internal */
  readonly endsWithRound?: string;
  /** For a stage: it has nothing to do for one who fails this test. @internal */
  readonly onlyFor?: Partial<Record<FighterStage, (fighter: FighterSheet) => boolean>>;
  /** What the procedure must keep track of for it. With moments, the default is the facts of a blow. @internal */
  readonly watches?: readonly Watched[];
}

export type RuleDefinition<O extends Options> = RuleFacts<O, ValuesOf<O>> & Handlers<ValuesOf<O>>;

/** A rule with the type of its options forgotten, so that rules can share a list. */
export type Rule = RuleFacts & Handlers<never>;

/** A rule in force, with a value for each of its options. */
export interface ActiveRule {
  readonly rule: Rule;
  readonly options: OptionValues;
  /** It is a plugin's, whose code may read what no driver can see. @internal */
  readonly isPlugged?: boolean;
}

/** With the table that signs its events. */
export interface BoundRule extends ActiveRule {
  readonly table: Table;
}

/** Makes a rule from its facts and its handlers for the stages of a combat. */
export function defineRule<O extends Options = Options>(definition: RuleDefinition<O>): Rule {
  return definition;
}
