import type { FighterSheet } from '../kit.js';

export function hasMagicWeapon({ weapon, offhand }: FighterSheet): boolean {
  return weapon.magic !== 0 || (offhand?.magic ?? 0) !== 0;
}
