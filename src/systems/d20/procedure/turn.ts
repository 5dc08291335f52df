import { takeAction } from './actions.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { firstToAct } from './run-hooks.js';
import type { Opening } from './stages.js';
import { strike } from './strike.js';
import { pickAmong, pickTarget, postInReach } from './targeting.js';
import { task } from './task.js';
import { canAct } from './turn-moments.js';
import { altered, type Weapon } from './weapon.js';

const NO_ONE: readonly Combatant[] = [];

function manoeuvreFor(arena: Arena, opening: Opening): Weapon | undefined {
  for (let hook = arena.hooks.manoeuvre; hook !== undefined; hook = hook.next) {
    const special = hook.run(opening, hook.table, hook.options);
    if (special) return special;
  }
  return undefined;
}

/** A spear reaches from a post where a grapple, a kick or a shield does not. */
const isAtArmsLength = (arena: Arena, attacker: Combatant, weapon: Weapon): boolean =>
  !arena.hooks.postInReach ||
  postInReach(arena, attacker, weapon) === postInReach(arena, attacker, altered(weapon, { tags: [] }));

/** Aims the first of these attacks, and leaves it and the rest on the agenda. */
export function attack(
  arena: Arena,
  attacker: Combatant,
  weapons: readonly Weapon[],
  struck: readonly Combatant[],
  mayManoeuvre = false,
): void {
  if (arena.hasMoments && !attacker.standing) return;
  const planned = weapons[0];
  if (planned === undefined) return;
  let defender = pickTarget(arena, attacker, planned, struck, arena.core);
  if (defender === undefined) return;
  for (let hook = arena.hooks.redirect; hook !== undefined; hook = hook.next) {
    defender = hook.run({ attacker, defender, weapon: planned }, hook.table, hook.options) ?? defender;
  }
  const special =
    mayManoeuvre && isAtArmsLength(arena, attacker, planned)
      ? manoeuvreFor(arena, { attacker, defender, weapon: planned })
      : undefined;
  const weapon = special ?? planned;
  if (weapons.length > 1 && special === undefined) {
    // Only a rule that limits targets can ask who was struck, and a shorter memory lets more agendas merge.
    const memory = arena.hooks.limitTargets ? [...struck, defender] : NO_ONE;
    arena.agenda.push(task('attack', attacker, { weapons: weapons.slice(1), struck: memory }));
  }
  if (arena.driver.pauses) arena.agenda.push(task('strike', attacker, { defender, weapon }));
  else strike(arena, attacker, defender, weapon);
}

/** One weapon for each attack that the fighter makes in this turn. */
export function attacksOf(fighter: Combatant, routine?: readonly Weapon[]): readonly Weapon[] {
  let weapons = routine ?? fighter.weapons;
  for (let hook = fighter.hooks.changeAttacks; hook !== undefined; hook = hook.next)
    weapons = hook.run({ fighter, weapons }, hook.table, hook.options);
  return weapons;
}

export function takeTurn(arena: Arena, fighter: Combatant, mayTakeAction = true): void {
  const weapon = arena.hasPlainTurns ? fighter.makeup.onlyWeapon : undefined;
  if (weapon === undefined) {
    takeFullTurn(arena, fighter, mayTakeAction);
    return;
  }
  const defender = pickAmong(undefined, fighter, weapon, arena.core);
  if (defender !== undefined) strike(arena, fighter, defender, weapon);
}

function takeFullTurn(arena: Arena, fighter: Combatant, mayTakeAction: boolean): void {
  if (arena.hasMoments && !canAct(arena, fighter, true)) return;
  if (arena.hooks.insteadOfAttacking !== undefined && firstToAct(arena.hooks.insteadOfAttacking, fighter))
    return;
  if (mayTakeAction && takeAction(arena, fighter)) return;
  attack(arena, fighter, attacksOf(fighter), NO_ONE, arena.hooks.manoeuvre !== undefined);
}
