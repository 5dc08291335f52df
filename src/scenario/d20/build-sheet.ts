import { ABILITIES, type Enchanted, type FighterSheet } from '../../engine/d20/sheet.js';
import type { OptionValues } from '../../engine/option.js';
import { CLASSES } from '../../rules/classes.js';
import { ARMOURS, SHIELDS, WEAPONS } from '../../rules/gear.js';
import { defaultSaves } from '../../rules/saves.js';
import { levelOf } from './contradictions.js';
import { isSetting, type CheckedFighter } from './fighter-field.js';
import type { GearChoice } from './gear-fields.js';

/** What the fighters of one entry have in common. */
export type Template = Omit<FighterSheet, 'id' | 'name' | 'side' | 'position'>;

function lookUp<T>(table: ReadonlyMap<string, T>, id: string): T {
  const found = table.get(id);
  if (found === undefined) throw new Error(`${id} passed the checks but is in no table.`);
  return found;
}

function gear<T>(table: ReadonlyMap<string, T>, { type, magic }: GearChoice): T & Enchanted {
  return { ...lookUp(table, type), magic };
}

/** Sorted, so that the order of keys in a file does not reach the scenario's hash. */
function sorted<T>(entries: [string, T][]): Record<string, T> {
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Fills in a fighter's defaults and looks up their class and gear. */
export function buildSheet({ values }: CheckedFighter, sideTactics: OptionValues): Template {
  const { hd, hp, ac, shield, offhand, morale } = values;
  const type = lookUp(CLASSES, values.class ?? (hd ? 'monster' : 'fighter'));
  const level = values.level ?? (hd ? levelOf(hd) : 1);
  const weapon = gear(WEAPONS, values.weapon ?? { type: 'fists', magic: 0 });
  const traits = Object.entries(values.traits?.values ?? {}).filter(([, value]) => Number(value) !== 0);
  return {
    class: type,
    level,
    ...(hd && { hd }),
    ...(hp !== undefined && { hp }),
    abilities: Object.fromEntries(ABILITIES.filter((key) => key in values).map((key) => [key, values[key]])),
    size: values.size ?? 'human',
    saves: { ...defaultSaves(type, level), ...values.saves },
    armour: gear(ARMOURS, values.armour ?? { type: 'none', magic: 0 }),
    ...(ac !== undefined && { ac }),
    ...(shield && shield.type !== 'none' && { shield: gear(SHIELDS, shield) }),
    weapon,
    ...(offhand && offhand.type !== 'fists' && { offhand: gear(WEAPONS, offhand) }),
    inTwoHands: weapon.hands === 2 || values.grip === 'two-handed',
    attacks: values.attacks ?? [],
    ...(morale !== undefined && { morale }),
    traits: sorted(traits.map(([key, value]) => [key, Number(value)])),
    tactics: sorted(Object.entries({ ...sideTactics, ...values.tactics?.values })),
    settings: sorted(Object.entries(values).filter(([key]) => isSetting(key))) as OptionValues,
  };
}
