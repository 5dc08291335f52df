import { onceEach } from '../../../base/remembering.js';
import { formatDice } from '../../../dice/format.js';
import type { Combatant } from './combatant.js';
import type { Task } from './task.js';
import type { Weapon } from './weapon.js';

export const idsOf = (fighters: readonly Combatant[]): string =>
  fighters.map((fighter) => fighter.id).join(' ');

export function describeTask({ kind, fighter, detail }: Task): string {
  switch (kind) {
    case 'step':
      return `step ${idsOf(detail)}`;
    case 'open-step':
      return `open ${idsOf(detail)}`;
    case 'phase-step':
      return `${detail.phases.join('+').replace('melee', 'step')} ${idsOf(detail.fighters)}`;
    case 'phase-turn':
      return `${detail === 'melee' ? 'turn' : `turn to ${detail}`} ${fighter.id}`;
    case 'follow-up':
      return `${fighter.id} follows up ${detail.table.rule} ${detail.what} ${detail.other.id} ${detail.amount}`;
    case 'attack':
      return `${fighter.id} attacks ${detail.weapons.length} more${detail.struck.length > 0 ? ` after ${idsOf(detail.struck)}` : ''}`;
    case 'strike':
      return `${fighter.id} strikes ${detail.defender.id} with ${detail.weapon.name}`;
    case 'wound':
      return `${fighter.id} wounds ${detail.defender.id} for ${detail.damage} by ${detail.source}${detail.critical ? ', critical' : ''}${detail.natural > 0 ? ` on ${detail.natural}` : ''}`;
    case 'remainder':
      return detail.describe();
    case 'join':
    case 'interlude':
    case 'start-combat':
    case 'turn':
      return `${kind} ${fighter.id}`;
    default:
      return kind;
  }
}

const byContent = new Map<string, string>();

/** Short numbers stand for weapons, since a task is identified once for every way that the dice can fall. */
const identifyWeapon = onceEach((weapon: Weapon) => {
  const content = JSON.stringify(weapon);
  const number = byContent.get(content) ?? ` #${byContent.size} `;
  byContent.set(content, number);
  return number;
});

/** Words for a weapon that tell it from any other of its owner's, and are the same in every process. */
export const describeWeapon = onceEach(
  ({ name, tags, damage, magic, toHit, powers }: Weapon) =>
    `${name} ${JSON.stringify([tags, formatDice(damage), magic, toHit, powers])}`,
);

export function identifyTask(task: Task): string {
  const { kind, detail } = task;
  const words = describeTask(task);
  if (kind === 'attack') return words + detail.weapons.map(identifyWeapon).join();
  if (kind === 'strike') return words + identifyWeapon(detail.weapon);
  return kind === 'wound' ? words + identifyWeapon(detail.weapon) + detail.table.rule : words;
}
