import type { Member, Scenario } from '../../engine/scenario.js';
import type { DefenceLists } from '../../language/defences.js';
import { type Game, HP, type Key } from '../../language/game.js';
import type { Amount } from '../../language/step.js';
import type { WrittenRule } from '../../language/written-rule.js';

/** The id of the system that plays game files. A scenario's system signs the game's own events, and holds its options in `rules`. */
export const GAME = 'game';

export type Amounts = Readonly<Record<string, Amount>>;

/** What a fighter has, or what one of their attacks has in place of that. */
export interface Loadout {
  /** The scores, dice and formulas that are not the game's defaults. */
  readonly values: Amounts;
  /** The options stated for each ability, by its id. */
  readonly abilities?: Readonly<Record<string, Amounts>>;
  /** The types of the damage of blows. */
  readonly types?: readonly string[];
}

export interface Attack extends Loadout {
  readonly name?: string;
}

export interface GameSheet extends Member, Loadout, DefenceLists {
  readonly tactics?: Readonly<Record<string, string>>;
  readonly kinds?: readonly string[];
  readonly attacks?: readonly Attack[];
  /** Other lists of attacks, any one of which may be made in place of `attacks`. */
  readonly alternatives?: readonly (readonly Attack[])[];
}

/** `ruleset` is the name of the game. */
export interface GameScenario extends Scenario<GameSheet> {
  readonly game: Game;
  /** Every rule in force, the game's and the user's, sorted by id. */
  readonly houseRules?: readonly WrittenRule[];
}

export const loadoutsOfSheet = (sheet: GameSheet): Loadout[] => [
  sheet,
  ...(sheet.attacks ?? []),
  ...(sheet.alternatives?.flat() ?? []),
];

export const amountOf = ({ values }: GameSheet, key: Key): Amount =>
  (Object.hasOwn(values, key.name) ? values[key.name] : undefined) ?? key.default;

/** What a level gained in a campaign adds to hit points. */
export const hitPointsOfLevel = ({ growth = [] }: Game): Amount =>
  growth.find(([name]) => name === HP)?.[1] ?? '1d8';

export const isGame = (scenario: Scenario): scenario is GameScenario => 'game' in scenario;
