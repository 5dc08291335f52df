import type { FighterSheet } from '../../systems/d20/procedure/sheet.js';
import type { Tables } from '../definitions/tables.js';
import { gathered, picked } from '../../base/lists.js';
import { listed } from '../../base/spelling.js';
import type { Readers } from './unread.js';

/** Warns of a carried weapon whose definition gives its damage only in ways that no rule in force reads. */
export function warnOfUnreadDamage(
  fighters: readonly FighterSheet[],
  { weapons }: Tables,
  { catalogue, active }: Readers,
): void {
  const readersOf = (key: 'damage' | 'modifier'): string[] =>
    [...catalogue.values()].filter(({ reads }) => reads?.includes(`weapon.${key}`)).map(({ id }) => id);
  const carried = gathered(fighters, ({ weapon, offhand, missile }) => [
    weapon,
    weapon.thrustsAs,
    offhand,
    missile,
  ]);
  for (const id of new Set(picked(carried, (weapon) => weapon?.id))) {
    const { written = {}, keepsDamage } = weapons.get(id) ?? {};
    const stated = (['damage', 'modifier'] as const).filter((key) => written[key]);
    const isRead = (key: 'damage' | 'modifier'): boolean =>
      (key === 'damage' && keepsDamage) || readersOf(key).some((rule) => active.has(rule));
    // Giving both lets one definition serve under either rule.
    if (stated.some(isRead)) continue;
    for (const key of stated) {
      const cure = key === 'damage' ? ' To roll it under any rule, add "keepsDamage: true".' : '';
      written[key]?.warn(
        `The ${key} of ${id} has no effect: no active rule reads it. It would be read by ${listed(readersOf(key))}.${cure}`,
      );
    }
  }
}
