import type { Table } from '../../../engine/table.js';
import type { Blow } from './blow.js';
import type { Combatant } from './combatant.js';
import type { BoundHandler } from './hooks.js';

/** Adds up what the rules add to one number of a blow, and logs each share that is not 0. */
export function sumModifiers(
  hooks: BoundHandler<Blow, number> | undefined,
  blow: Blow,
  what: string,
): number {
  let total = 0;
  for (let hook = hooks; hook !== undefined; hook = hook.next) {
    const share = hook.run(blow, hook.table, hook.options);
    if (share !== 0) hook.table.note('modifier-applied', blow.attacker, blow.defender, what, share, 0, '');
    total += share;
  }
  return total;
}

/** Asks each rule in turn until one says yes, and returns that rule's table. */
export function firstToAct<Subject>(
  hooks: BoundHandler<Subject, boolean> | undefined,
  subject: NoInfer<Subject>,
): Table | undefined {
  for (let hook = hooks; hook !== undefined; hook = hook.next)
    if (hook.run(subject, hook.table, hook.options)) return hook.table;
  return undefined;
}

/** The same as `forEach`, but it passes over those for whom a rule has nothing to do. */
export function forEachFighter(
  hooks: BoundHandler<Combatant, void> | undefined,
  all: readonly Combatant[],
): void {
  for (let hook = hooks; hook !== undefined; hook = hook.next) {
    const { isFor } = hook;
    for (let index = 0; index < all.length; index++) {
      const fighter = all[index] as Combatant;
      if (isFor === undefined || isFor[fighter.role] === true) hook.run(fighter, hook.table, hook.options);
    }
  }
}

/** A handler, and the fighters for whom it has anything to do. */
export interface Calls {
  readonly hook: BoundHandler<Combatant, void>;
  readonly fighters: readonly Combatant[];
}

/** Whom each handler is to be called for, out of a list that does not change. */
export function callsOf(hook: Calls['hook'] | undefined, all: readonly Combatant[]): Calls[] {
  if (hook === undefined) return [];
  const fighters = all.filter(({ id, role }) => (hook.isForAll ? id === 0 : (hook.isFor?.[role] ?? true)));
  return [{ hook, fighters }, ...callsOf(hook.next, all)];
}

export function makeCalls(calls: readonly Calls[]): void {
  for (let place = 0; place < calls.length; place++) {
    const { hook, fighters } = calls[place] as Calls;
    for (let index = 0; index < fighters.length; index++)
      hook.run(fighters[index] as Combatant, hook.table, hook.options);
  }
}

/** Calls each rule's handler. */
export function runAll<T>(hooks: BoundHandler<T, void> | undefined, subject: NoInfer<T>): void {
  for (let hook = hooks; hook !== undefined; hook = hook.next) hook.run(subject, hook.table, hook.options);
}

/** Calls each rule's handler for each of these in turn. */
export function forEach<T>(hooks: BoundHandler<T, void> | undefined, all: readonly NoInfer<T>[]): void {
  for (let hook = hooks; hook !== undefined; hook = hook.next)
    for (let index = 0; index < all.length; index++) hook.run(all[index] as T, hook.table, hook.options);
}
