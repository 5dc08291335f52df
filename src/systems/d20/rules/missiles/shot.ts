import { SheetFact } from '../../procedure/sheet-fact.js';
import type { Combatant } from '../../procedure/combatant.js';
import type { FighterSheet } from '../../procedure/sheet.js';
import { altered, isA, wield, type Weapon } from '../../procedure/weapon.js';

/** The tags by which other rules tell `missiles` how a shot goes. They add them in `changeWeapon`. */
export const SHOT = {
  /** It comes from the fighter's missile weapon, and is no spell. */
  missile: 'missile',
  /** It cannot be made now. */
  barred: 'barred-shot',
  /** Its target is drawn from the whole enemy side. */
  volley: 'volley',
  /** Its target is drawn from everyone in the melee. */
  scattered: 'scattered',
  /** A second follows it. */
  rapid: 'rapid-shot',
  /** That second one waits for the held actions. */
  awaited: 'awaited-shot',
} as const;

export const hasMissile = (sheet: FighterSheet): boolean => sheet.missile !== undefined;

export const isShot = (weapon: Weapon): boolean => !weapon.melee && isA(weapon, SHOT.missile);

/** Whether the fighter has a bow or the like, and nothing to draw in its place. */
export const fightsOnlyAtRange = ({ missile, weapon, attacks }: FighterSheet): boolean =>
  !missile?.thrown && weapon.id === 'fists' && attacks.length === 0;

function shotOnSheet({ sheet }: Combatant): Weapon | undefined {
  const { missile, ammunition } = sheet;
  if (!missile) return undefined;
  const magic = ammunition?.magic ? Math.max(missile.magic, ammunition.magic) : missile.magic;
  const tags = [...missile.tags, SHOT.missile, ...(missile.thrown ? ['thrown'] : [])];
  return altered(wield(missile, false), { melee: false, magic, tags });
}

const PLAIN_SHOT = new SheetFact(shotOnSheet);

/** The missile weapon as it attacks, before any rule has a say. */
export const plainShot = (fighter: Combatant): Weapon | undefined => PLAIN_SHOT.of(fighter);
