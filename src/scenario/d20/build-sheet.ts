import { gathered, mapped } from '../../base/lists.js';
import { onceEach } from '../../base/remembering.js';
import { sortedMap } from '../../base/sorted-keys.js';
import { fold } from '../../base/spelling.js';
import { DEFENCES } from '../../language/defences.js';
import {
  ABILITIES,
  type AttackDetails,
  type FighterSheet,
  type Powers,
  type WeaponSheet,
} from '../../systems/d20/procedure/sheet.js';
import type { OptionValues } from '../../engine/option.js';
import { isLauncher, usualShots } from '../../systems/d20/rules/gear.js';
import { defaultSaves } from '../../systems/d20/rules/saves.js';
import type { Definitions } from '../definitions/read-definitions.js';
import type { ListedAbility } from '../language/listed-abilities.js';
import { armourClassOf } from './armour-class.js';
import { levelOf } from './contradictions.js';
import { isSetting, type CheckedFighter } from './fighter-field.js';
import { lookUp, type ReadWeapon, weaponSheet } from './gear-fields.js';
import { missileOf } from './missile-checks.js';
import type { ReadAttack } from './stat-fields.js';

/** What the fighters of one entry have in common. */
export type Template = Omit<FighterSheet, 'id' | 'name' | 'side' | 'position'>;

const fistsIn = onceEach((tables: Definitions['tables']) => weaponSheet(lookUp(tables.weapons, 'fists')));

/** Fills in a fighter's defaults. */
export function buildSheet(
  { values }: CheckedFighter,
  sideTactics: OptionValues,
  { tables, written }: Pick<Definitions, 'tables' | 'written'>,
): Template {
  const { hd, hp, shield, offhand, morale, kind = [], attacks = [] } = values;
  const powersOf = (abilities?: readonly ListedAbility[]): { powers?: Powers } => {
    if (!abilities) return {};
    const powers = written.powersOf(abilities);
    return Object.keys(powers).length > 0 ? { powers } : {};
  };
  const armed = ({ abilities, ...sheet }: ReadWeapon): WeaponSheet =>
    Object.assign(sheet, powersOf(abilities));
  const detailsOf = ({ abilities, types }: ReadAttack): AttackDetails =>
    types ? { ...powersOf(abilities), types } : powersOf(abilities);
  const attackDetails = mapped(attacks, detailsOf);
  const alternatives = (values.alternatives ?? [])
    .filter((routine) => routine.length > 0)
    .map((routine) => routine.map((each) => ({ damage: each.damage, ...detailsOf(each) })));
  const defences = gathered(DEFENCES, (key) =>
    values[key]?.length ? [[key, [...new Set(values[key].map(({ word }) => word))].sort()] as const] : [],
  );
  const scores = Object.entries(values.scores ?? {}).map(([name, start]): [string, string] => [
    written.scoreNames.find((each) => fold(each) === fold(name)) ?? name,
    String(start),
  ]);
  const ac = armourClassOf(values);
  const { saves, ...type } = values.class ?? lookUp(tables.classes, hd ? 'monster' : 'fighter');
  const level = values.level ?? (hd ? levelOf(hd) : 1);
  const missile = missileOf(values);
  const weapon = values.weapon && !isLauncher(values.weapon) ? values.weapon : fistsIn(tables);
  const traits = Object.entries(values.traits?.values ?? {}).filter(([, value]) => Number(value) !== 0);
  return {
    class: type,
    ...(kind.length > 0 && { kinds: [...new Set(kind)].sort() }),
    level,
    ...(hd && { hd }),
    ...(hp !== undefined && { hp }),
    abilities: Object.fromEntries(ABILITIES.filter((key) => key in values).map((key) => [key, values[key]])),
    size: values.size ?? 'human',
    saves: { ...defaultSaves(type, level, tables.saves), ...saves, ...values.saves },
    armour: values.armour ?? { ...lookUp(tables.armours, 'none'), magic: 0 },
    ...(ac !== undefined && { ac }),
    ...(shield && { shield }),
    weapon: armed(weapon),
    ...(offhand && offhand.id !== 'fists' && { offhand: armed(offhand) }),
    ...(missile && {
      missile: armed(missile),
      ammunition: {
        count: values.ammunition?.count ?? usualShots(missile),
        magic: values.ammunition?.magic ?? 0,
      },
    }),
    inTwoHands: weapon.hands === 2 || (weapon === values.weapon && values.grip === 'two-handed'),
    attacks: mapped(attacks, ({ damage }) => damage),
    ...(attackDetails.some((each) => each.powers ?? each.types) && { attackDetails }),
    ...(alternatives.length > 0 && { alternatives }),
    ...powersOf(values.abilities),
    ...(scores.length > 0 && { scores: sortedMap(scores) }),
    ...Object.fromEntries(defences),
    ...(morale !== undefined && { morale }),
    traits: sortedMap(traits.map(([key, value]) => [key, Number(value)])),
    tactics: sortedMap(Object.entries({ ...sideTactics, ...values.tactics?.values })),
    settings: sortedMap(
      Object.keys(values)
        .filter(isSetting)
        .map((key) => [key, values[key as keyof typeof values]]),
    ) as OptionValues,
  };
}
