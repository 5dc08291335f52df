import { modifierApplied, ruleApplied } from '../../../events/create.js';
import type { Arena } from './arena.js';
import { confirmHit, followBlow, isFollowed, raiseInBlow } from './blow-moments.js';
import type { BlowInProgress } from './blow.js';
import type { Combatant } from './combatant.js';
import { rollDamage, stopDamage } from './damage.js';
import { firstToAct, sumModifiers } from './run-hooks.js';
import { type Harm, task } from './task.js';
import type { Weapon } from './weapon.js';
import { deal, inflict } from './wound.js';

/** A counter, kept only if a rule reads it: the attacks made on a fighter so far in this round. */
export const ATTACKED = 'attacked-this-round';

function edgeOf(blow: BlowInProgress): number {
  let up = 0;
  let down = 0;
  for (let hook = blow.arena.hooks.advantage; hook !== undefined; hook = hook.next) {
    const edge = hook.run(blow, hook.table, hook.options);
    if (edge === undefined) continue;
    if (edge !== 'disadvantage') {
      up = 1;
      hook.table.emit(modifierApplied(blow.attacker, blow.defender, 'advantage', 1));
    }
    if (edge !== 'advantage') {
      down = 1;
      hook.table.emit(modifierApplied(blow.attacker, blow.defender, 'advantage', -1));
    }
  }
  return up - down;
}

/** Rolls to hit and logs the result. */
function hits(blow: BlowInProgress): boolean {
  const { arena, attacker, defender, weapon } = blow;
  const { hooks } = attacker;
  if (hooks.hitModifier !== undefined && !weapon.plainRoll)
    blow.toHit = sumModifiers(hooks.hitModifier, blow, 'to-hit');
  if (weapon.toHit !== 0) {
    arena.core.note('modifier-applied', attacker, defender, 'to-hit', weapon.toHit, 0, '');
    blow.toHit += weapon.toHit;
  }
  if (hooks.armourModifier !== undefined)
    blow.armourBonus = sumModifiers(hooks.armourModifier, blow, 'armour-class');
  if (hooks.advantage !== undefined) blow.edge = edgeOf(blow);
  const slot = arena.attackRoll;
  const { result, natural, needed } = slot.run(blow, slot.table, slot.options);
  blow.natural = natural;
  blow.needed = needed;
  blow.critical = result === 'critical';
  const missed = result === 'miss';
  // Some rolls must be high and some low, and a natural 1 or 20 may go against what was needed.
  if (arena.watched.margin) {
    const gap =
      natural === (missed ? 1 : 20) && (missed ? needed <= 1 : needed > 20) ? 0 : Math.abs(natural - needed);
    blow.margin = missed ? -Math.max(1, gap) : gap;
  }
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

function close(blow: BlowInProgress, rolled: number): void {
  const kind = blow.critical ? 'critical' : 'hit';
  blow.arena.core.note(
    'blow-landed',
    blow.attacker,
    blow.defender,
    kind,
    blow.damage,
    rolled,
    blow.weapon.name,
  );
}

/** Returns false if the hit is blocked or turned aside. */
function land(blow: BlowInProgress): boolean {
  const { arena, attacker, defender } = blow;
  const blocker = firstToAct(arena.hooks.block, blow);
  blocker?.emit(ruleApplied(defender, attacker, 'blocked'));
  const foiled = blocker !== undefined || (arena.hasMoments && !confirmHit(blow));
  if (foiled || firstToAct(arena.hooks.insteadOfDamage, blow) !== undefined) {
    close(blow, 0);
    return !foiled;
  }
  const rolled = rollDamage(blow);
  const stoppedWhole = stopDamage(blow);
  close(blow, Math.max(rolled, blow.damage));
  if (stoppedWhole) return true;
  blow.landed = true;
  return true;
}

/** What an attack came to. */
export interface Struck extends Pick<
  BlowInProgress,
  'landed' | 'critical' | 'natural' | 'margin' | 'damage'
> {
  readonly hit: boolean;
}

export const describeStruck = ({ hit, landed, critical, natural, margin, damage }: Struck): string =>
  `${hit} ${landed} ${critical} ${natural} ${margin} ${damage}`;

/** Works out one attack, from the roll to the damage that gets through. */
export function workOut(arena: Arena, attacker: Combatant, defender: Combatant, weapon: Weapon): Struck {
  const blow = arena.blow.begin(attacker, defender, weapon);
  if (arena.hooks.ignoresShield !== undefined && firstToAct(arena.hooks.ignoresShield, blow))
    blow.defender = defender.withoutShield();
  if (arena.hasMoments) raiseInBlow(blow, arena.listeners.attacking, arena.listeners.attacked);
  const hit = hits(blow) && land(blow);
  for (let hook = arena.hooks.afterMiss; hook !== undefined && !hit; hook = hook.next)
    hook.run(blow, hook.table, hook.options);
  const { landed, critical, natural, margin, damage } = blow;
  return { hit, landed, critical, natural: arena.watched.natural ? natural : 0, margin, damage };
}

function wound(arena: Arena, attacker: Combatant, defender: Combatant, weapon: Weapon, struck: Struck): void {
  const { listeners, core: table } = arena;
  const { damage, critical } = struck;
  const natural = (listeners.falling ?? listeners.wounded) ? struck.natural : 0;
  const harm: Harm = { defender, weapon, damage, source: 'blow', critical, natural, table };
  if (arena.driver.pauses) arena.agenda.push(task('wound', attacker, harm));
  else inflict(arena, attacker, harm);
}

/** One attack, its wound and the moments after it. */
export function strike(arena: Arena, attacker: Combatant, defender: Combatant, weapon: Weapon): void {
  const { planner } = arena;
  const waiting = arena.agenda.length;
  const struck =
    planner === undefined
      ? workOut(arena, attacker, defender, weapon)
      : planner.workOut(attacker.makeup.plans, attacker, defender, weapon);
  if (arena.hasMoments || arena.driver.pauses) afterBlow(arena, attacker, defender, weapon, struck, waiting);
  else if (struck.landed)
    deal(arena, attacker, defender.live, weapon, struck.damage, 'blow', struck.critical, 0, arena.core);
}

// prettier-ignore
function afterBlow(arena: Arena, attacker: Combatant, defender: Combatant, weapon: Weapon, struck: Struck, waiting: number): void {
  if (struck.landed) wound(arena, attacker, defender.live, weapon, struck);
  if (!arena.hasMoments) return;
  if (arena.watched.attacks) arena.core.setCounter(defender, ATTACKED, defender.counter(ATTACKED) + 1);
  const { hit, landed, critical, natural, margin, damage } = struck;
  if (!isFollowed(arena, attacker, defender, hit, waiting)) return;
  followBlow(arena, { attacker, defender, weapon, landed, critical, natural, margin, damage }, hit, waiting);
}
