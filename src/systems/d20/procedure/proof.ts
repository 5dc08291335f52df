import { BlowInProgress } from './blow.js';
import type { Combatant } from './combatant.js';
import { feelingOfWeapon } from './defences.js';
import { answers } from './musing.js';
import type { Opening } from './stages.js';
import { weaponsOf } from './weapon.js';

/** The types that a blow can have, whatever its fighter carries. */
const COMMON_TYPES = ['magic', 'silver', 'mundane', 'fists'];

export function anyImmuneToWeapons(fighters: readonly Combatant[]): boolean {
  if (!fighters.some(({ defences }) => defences)) return false;
  const gear = fighters.flatMap(({ sheet, alternatives }) => [
    ...weaponsOf(sheet),
    ...alternatives.flat(),
    sheet.offhand,
    sheet.missile,
  ]);
  const types = [...new Set([...COMMON_TYPES, ...gear.flatMap((weapon) => weapon?.tags ?? [])])];
  return fighters.some(({ defences }) => defences?.felt(2, types) === 0);
}

/** Whether no blow of this weapon can harm the defender. */
export function isProof({ attacker, defender, weapon }: Opening): boolean {
  const { arena, defences } = defender;
  if (feelingOfWeapon(defences, weapon).factor === 0) return true;
  const { shrugsOff } = arena.hooks;
  return (
    shrugsOff !== undefined &&
    answers(arena, shrugsOff, new BlowInProgress(arena, attacker, defender, weapon)).includes(true)
  );
}
