import { modifierApplied, ruleApplied } from '../../events/create.js';
import type { Table } from '../table.js';
import type { Arena } from './arena.js';
import { BlowInProgress } from './blow.js';
import type { Combatant } from './combatant.js';
import { rollDamage, stopDamage } from './damage.js';
import { firstToAct, sumModifiers } from './run-hooks.js';
import { task, type Strike } from './task.js';

function edgeOf(blow: BlowInProgress): number {
  let up = 0;
  let down = 0;
  for (let hook = blow.arena.hooks.advantage; hook; hook = hook.next) {
    const edge = hook.run(blow, hook.table, hook.options);
    if (edge === undefined) continue;
    hook.table.emit(
      modifierApplied(blow.attacker, blow.defender, 'advantage', edge === 'advantage' ? 1 : -1),
    );
    if (edge === 'advantage') up = 1;
    else down = 1;
  }
  return up - down;
}

/** Rolls to hit and logs the result. */
function hits(blow: BlowInProgress): boolean {
  const { arena, attacker, defender, weapon } = blow;
  blow.toHit = sumModifiers(arena.hooks.hitModifier, blow, 'to-hit');
  blow.armourBonus = sumModifiers(arena.hooks.armourModifier, blow, 'armour-class');
  blow.edge = edgeOf(blow);
  const slot = arena.attackRoll;
  const { result, natural, needed } = slot.run(blow, slot.table, slot.options);
  blow.natural = natural;
  blow.needed = needed;
  blow.critical = result === 'critical';
  const missed = result === 'miss';
  slot.table.note(
    missed ? 'attack-missed' : 'attack-hit',
    attacker,
    defender,
    missed ? '' : result,
    natural,
    needed,
    weapon.name,
  );
  return !missed;
}

function close(blow: BlowInProgress, rolled: number, table: Table): void {
  const kind = blow.critical ? 'critical' : 'hit';
  table.note('blow-landed', blow.attacker, blow.defender, kind, blow.damage, rolled, blow.weapon.name);
}

/** Works out one attack as far as the damage that gets through, which it leaves on the agenda as a wound. */
export function strike(arena: Arena, attacker: Combatant, { defender, weapon }: Strike): void {
  const { hooks, core } = arena;
  const blow = new BlowInProgress(arena, attacker, defender, weapon);
  const hit = hits(blow);
  const blocker = hit ? firstToAct(hooks.block, blow) : undefined;
  if (blocker) {
    blocker.emit(ruleApplied(defender, attacker, 'blocked'));
    close(blow, 0, core);
  }
  if (blocker || !hit) {
    for (let hook = hooks.afterMiss; hook; hook = hook.next) hook.run(blow, hook.table, hook.options);
  } else if (firstToAct(hooks.insteadOfDamage, blow)) {
    close(blow, 0, core);
  } else {
    const rolled = rollDamage(blow);
    const stoppedWhole = stopDamage(blow);
    close(blow, rolled, core);
    if (stoppedWhole) return;
    const harm = {
      defender,
      weapon,
      damage: blow.damage,
      source: 'blow',
      critical: blow.critical,
      table: core,
    };
    arena.agenda.push(task('wound', attacker, harm));
  }
}
