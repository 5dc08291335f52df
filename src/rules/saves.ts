import type { ClassType, SaveKind } from '../engine/d20/sheet.js';
import { isA } from '../engine/d20/weapon.js';

/** The d20 roll to meet or beat: 12, 14 and 16 at first, and 2 better every three levels up to the 13th. */
export function defaultSaves(type: ClassType, level: number): Record<SaveKind, number> {
  const band = isA(type, 'normal-human') ? -1 : Math.min(4, Math.floor((level - 1) / 3));
  return { death: 12 - 2 * band, paralysis: 14 - 2 * band, spells: 16 - 2 * band };
}
