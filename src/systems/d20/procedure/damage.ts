import { interned } from '../../../base/interned.js';
import { onceEach } from '../../../base/remembering.js';
import type { Dice } from '../../../dice/expression.js';
import { formatDice } from '../../../dice/format.js';
import { mapPools, poolsOf } from '../../../dice/parts.js';
import { modifierApplied } from '../../../events/create.js';
import { rollDice, type Roll } from '../../../engine/roll-dice.js';
import type { Table } from '../../../engine/table.js';
import { feltAs } from '../../../language/defences.js';
import { raiseInBlow } from './blow-moments.js';
import type { BlowInProgress } from './blow.js';
import { feelingOfWeapon } from './defences.js';
import { firstToAct, sumModifiers } from './run-hooks.js';

export function diceFor(blow: BlowInProgress): Dice {
  const slot = blow.arena.damageDice;
  return blow.weapon.keepsDamage ? blow.weapon.damage : slot.run(blow, slot.table, slot.options);
}

const notationOf = onceEach((dice: Dice) => interned(formatDice(dice)));

function replaceDice(blow: BlowInProgress, dice: Dice, table: Table): void {
  const notation = notationOf(dice);
  if (notation === notationOf(blow.dice)) return;
  blow.dice = dice;
  table.note('rule-applied', blow.attacker, blow.defender, 'damage-dice', 0, 0, notation);
}

function settleDice(blow: BlowInProgress): void {
  const { hooks } = blow.arena;
  blow.dice = diceFor(blow);
  if (blow.weapon.fixedDamage) return;
  for (let hook = hooks.changeDice; hook !== undefined; hook = hook.next) {
    const dice = hook.run(blow, hook.table, hook.options);
    if (dice) replaceDice(blow, dice, hook.table);
  }
  for (let hook = hooks.dieCap; hook !== undefined; hook = hook.next) {
    const cap = hook.run(blow, hook.table, hook.options);
    if (cap === undefined || poolsOf(blow.dice).every((pool) => pool.sides <= cap)) continue;
    const capped = mapPools(blow.dice, (pool) => ({ ...pool, sides: Math.min(pool.sides, cap) }));
    replaceDice(blow, capped, hook.table);
  }
}

type Purposes = readonly [first: string, second: string];

const MAIN: Purposes = ['damage', 'second-damage'];
const OFFHAND: Purposes = ['offhand-damage', 'second-offhand-damage'];

function betterOfTwo(blow: BlowInProgress, table: Table, again: Table, purposes: Purposes): Roll {
  const { dice, attacker, defender } = blow;
  return table.merged(() => {
    const first = rollDice(table, dice, purposes[0], attacker, defender);
    const second = rollDice(again, dice, purposes[1], attacker, defender);
    return second.total > first.total ? second : first;
  });
}

/** The table of the first rule that wants the dice rolled twice, unless another forbids it. */
function askingForTwo(blow: BlowInProgress): Table | undefined {
  let asking: Table | undefined;
  for (let hook = blow.arena.hooks.bestOfTwo; hook !== undefined; hook = hook.next) {
    const answer = hook.run(blow, hook.table, hook.options);
    if (answer === 'never') return undefined;
    if (answer) asking ??= hook.table;
  }
  return asking;
}

function rollSettled(blow: BlowInProgress, table: Table, purposes: Purposes): Roll {
  const again = blow.weapon.fixedDamage ? undefined : askingForTwo(blow);
  return again !== undefined
    ? betterOfTwo(blow, table, again, purposes)
    : rollDice(table, blow.dice, purposes[0], blow.attacker, blow.defender);
}

/** The roll of a second weapon that shares in a blow, with its own caps and best of two. */
export function rollOffhand(blow: BlowInProgress, table: Table): Roll {
  settleDice(blow);
  return rollSettled(blow, table, OFFHAND);
}

function throwDice(blow: BlowInProgress): void {
  const { arena, weapon } = blow;
  const table = weapon.keepsDamage ? arena.core : arena.damageDice.table;
  blow.roll = rollSettled(blow, table, MAIN);
  for (let hook = arena.hooks.changeRoll; hook !== undefined && !weapon.fixedDamage; hook = hook.next)
    blow.roll = hook.run(blow, hook.table, hook.options) ?? blow.roll;
  if (!blow.critical || weapon.plainCriticals) return;
  for (let hook = arena.hooks.criticalRoll; hook !== undefined; hook = hook.next)
    blow.roll = hook.run(blow, hook.table, hook.options);
}

function multiply(blow: BlowInProgress): void {
  let largest = 1;
  let cause: Table | undefined;
  for (let hook = blow.attacker.hooks.multiplier; hook !== undefined; hook = hook.next) {
    const factor = hook.run(blow, hook.table, hook.options);
    if (factor <= largest) continue;
    largest = factor;
    cause = hook.table;
  }
  if (cause === undefined) return;
  cause.emit(modifierApplied(blow.attacker, blow.defender, 'multiplier', largest));
  blow.damage *= largest;
}

/** Dice, criticals, modifiers and multipliers: the damage before the defender's gear has its say. */
export function rollDamage(blow: BlowInProgress): number {
  settleDice(blow);
  throwDice(blow);
  const flat = blow.weapon.fixedDamage ? 0 : sumModifiers(blow.arena.hooks.damageModifier, blow, 'damage');
  blow.damage = Math.max(1, blow.roll.total + flat);
  if (!blow.weapon.bare) multiply(blow);
  return blow.damage;
}

function absorb(blow: BlowInProgress, offered: number, how: string, table: Table): number {
  const amount = Math.min(offered, blow.damage);
  if (amount <= 0) return 0;
  table.note('damage-absorbed', blow.attacker, blow.defender, how, amount, 0, '');
  blow.damage -= amount;
  return amount;
}

const feltOf = ({ defender, weapon }: BlowInProgress, damage: number): number =>
  feltAs(feelingOfWeapon(defender.defences, weapon), damage);

/** What armour and pools would leave of the damage so far. Nothing is logged or spent. */
export function unstoppedBy(blow: BlowInProgress): number {
  if (blow.weapon.bare) return feltOf(blow, blow.damage);
  const { hooks } = blow.arena;
  let left = blow.damage;
  for (let hook = hooks.armourReduction; hook !== undefined; hook = hook.next)
    left -= Math.max(0, hook.run(blow, hook.table, hook.options));
  for (let hook = hooks.damagePool; hook !== undefined; hook = hook.next) {
    const { run, table, options } = hook;
    left -= Math.max(0, run(blow, table, options) - blow.defender.counter(table.rule));
  }
  return feltOf(blow, Math.max(0, left));
}

function applyArmour(blow: BlowInProgress): void {
  const { hooks } = blow.arena;
  for (let hook = hooks.armourReduction; hook !== undefined; hook = hook.next) {
    absorb(blow, hook.run(blow, hook.table, hook.options), 'armour', hook.table);
  }
  for (let hook = hooks.damagePool; hook !== undefined; hook = hook.next) {
    const { run, table, options } = hook;
    const spent = blow.defender.counter(table.rule);
    const taken = absorb(blow, run(blow, table, options) - spent, 'armour', table);
    if (taken > 0) table.setCounter(blow.defender, table.rule, spent + taken);
  }
}

/** Shield, armour, then immunities. Returns true if something was given up to stop the blow whole. */
export function stopDamage(blow: BlowInProgress): boolean {
  const { hooks, listeners } = blow.arena;
  for (let hook = hooks.shieldReduction; hook !== undefined; hook = hook.next) {
    absorb(blow, hook.run(blow, hook.table, hook.options), 'shield', hook.table);
  }
  if (!blow.weapon.bare) applyArmour(blow);
  if (blow.defender.defences !== undefined) {
    const felt = feltOf(blow, blow.damage);
    blow.setDamage(felt, blow.arena.core, felt === 0 && blow.damage > 1 ? 'immunity' : 'resistance');
  }
  blow.pastArmour = true;
  if (blow.arena.hasMoments) raiseInBlow(blow, listeners.damaging, listeners['being-damaged']);
  const stopper = blow.damage > 0 ? firstToAct(hooks.stopBlow, blow) : undefined;
  if (stopper !== undefined) absorb(blow, blow.damage, 'sacrifice', stopper);
  return stopper !== undefined;
}
