import type { FighterSheet } from '../../engine/d20/sheet.js';
import type { Scenario } from '../../engine/scenario.js';
import type { Catalogue } from '../../engine/simulator.js';

export interface Upgrade {
  /** Completes "Aldous with ...". */
  readonly name: string;
  readonly sheet: FighterSheet;
  /** The rules in force that openly change what the upgrade means, so that it may be no gift. */
  readonly redefinedBy: readonly string[];
}

/** The ways to make a d20 fighter plainly better. Each changes one number, and nothing that could be a trade-off. */
export function upgradesOf(sheet: FighterSheet, scenario: Scenario, catalogue: Catalogue): Upgrade[] {
  const { ac, armour, level, weapon, attacks } = sheet;
  const armoured = ac === undefined ? { armour: { ...armour, ac: armour.ac - 1 } } : { ac: ac - 1 };
  const redefinedBy = Object.keys(scenario.rules).filter((id) => {
    const rule = catalogue.get(id);
    return rule?.changeWeapon !== undefined && rule.reads?.includes('weapon.magic');
  });
  const enchanted = {
    name: '+1 on the weapon',
    sheet: { ...sheet, weapon: { ...weapon, magic: weapon.magic + 1 } },
    redefinedBy,
  };
  return [
    { name: 'AC 1 better', sheet: { ...sheet, ...armoured }, redefinedBy: [] },
    { name: 'one more level', sheet: { ...sheet, level: level + 1 }, redefinedBy: [] },
    ...(attacks.length === 0 ? [enchanted] : []),
  ];
}
