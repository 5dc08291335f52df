import { interned } from '../../../base/interned.js';
import type { Dice } from '../../../dice/expression.js';
import { dice } from '../../../dice/parse-dice.js';
import type { Defences } from '../../../language/defences.js';
import { listWith, type MarkList } from '../../../reducers/mark-list.js';
import { BlowPlan } from './blow-plans.js';
import { Choices } from './choices.js';
import { defencesOf } from './defences.js';
import type { Hooks } from './hooks.js';
import type { FighterSheet } from './sheet.js';
import { CORE_TACTICS } from './targeting.js';
import { alternativesIn, type Weapon, weaponsOf } from './weapon.js';

/** What follows from a sheet alone. Fighters who differ only in name share one, so that a crowd takes little memory to play. */
export interface Makeup {
  readonly sheet: FighterSheet;
  readonly level: number;
  /** The hit points that they state, if any. */
  readonly hp: Dice | undefined;
  readonly weapons: readonly [Weapon, ...Weapon[]];
  /** Their one attack, if they have no other and no other routine. */
  readonly onlyWeapon: Weapon | undefined;
  /** Their `target` tactic. */
  readonly target: string;
  readonly alternatives: readonly (readonly Weapon[])[];
  readonly defences: Defences | undefined;
  readonly traits: MarkList;
  readonly choices: Choices;
  /** Each `SheetFact` has a place here. */
  readonly facts: unknown[];
  /** The handlers that have anything to do for them. */
  readonly hooks: Hooks;
  /** For their blows, and for the mean damage of one. */
  readonly plans: BlowPlan;
  readonly estimates: BlowPlan;
}

const PERSONAL: readonly string[] = ['id', 'name', 'position', 'encounter'];

const isAlike = (one: FighterSheet, other: FighterSheet): boolean =>
  (Object.keys(one) as (keyof FighterSheet)[]).every(
    (key) =>
      one[key] === other[key] ||
      PERSONAL.includes(key) ||
      JSON.stringify(one[key]) === JSON.stringify(other[key]),
  );

/** `neighbour` is that of someone who may be alike. */
export function makeupOf(sheet: FighterSheet, hooksFor: (role: number) => Hooks, neighbour?: Makeup): Makeup {
  if (neighbour && isAlike(sheet, neighbour.sheet)) return neighbour;
  const [weapons, alternatives] = [weaponsOf(sheet), alternativesIn(sheet)];
  return {
    sheet,
    level: sheet.level,
    hp: sheet.hp === undefined ? undefined : dice(sheet.hp),
    weapons,
    onlyWeapon: weapons.length === 1 && alternatives.length === 0 ? weapons[0] : undefined,
    target: interned((sheet.tactics['target'] as string | undefined) ?? CORE_TACTICS.target.default),
    alternatives,
    defences: defencesOf(sheet),
    traits: Object.entries(sheet.traits).reduce<MarkList>(
      (list, [name, value]) => listWith(list, interned(name), value),
      null,
    ),
    choices: new Choices(),
    facts: [],
    hooks: hooksFor(sheet.id),
    plans: new BlowPlan(),
    estimates: new BlowPlan(),
  };
}
