import type { Arena } from './arena.js';
import type { BlowInProgress } from './blow.js';
import type { Combatant } from './combatant.js';
import { afterwards, inOrder, leaveRest, type Work } from './in-order.js';
import { type Audience, describeExchange, type Exchange, exchangeOf, isHeard, raise } from './moments.js';
import { HITS } from './turn-moments.js';
import { isA, REACTION } from './weapon.js';

/** Runs a moment of a blow that is under way, for the attacker and then for the defender. */
export function raiseInBlow(
  blow: BlowInProgress,
  attackers: Audience | undefined,
  defenders: Audience | undefined,
): void {
  const { arena, attacker, defender } = blow;
  if (!isHeard(attackers, attacker, defender) && !isHeard(defenders, attacker, defender)) return;
  const exchange = exchangeOf(arena, blow);
  raise(arena, attackers, exchange, blow);
  raise(arena, defenders, exchange, blow);
}

/** Returns false if a rule turns the hit aside. */
export function confirmHit(blow: BlowInProgress): boolean {
  const { arena, attacker } = blow;
  raiseInBlow(blow, arena.listeners.hitting, arena.listeners['being-hit']);
  if (blow.turnedAside) return false;
  if (arena.watched.hits && !isA(blow.weapon, REACTION))
    arena.core.setCounter(attacker, HITS, attacker.counter(HITS) + 1);
  return true;
}

const following = (arena: Arena, moments: readonly Audience[], hit: boolean, exchange: Exchange): Work => ({
  describe: () => `after ${hit ? 'hit' : 'miss'} ${describeExchange(exchange)}`,
  pieces: moments.length,
  perform: (piece) => raise(arena, moments[piece], exchange),
});

/** Whether `followBlow` could have anything to do. */
export function isFollowed(
  arena: Arena,
  attacker: Combatant,
  defender: Combatant,
  hit: boolean,
  waiting: number,
): boolean {
  const moments = hit ? arena.afterHit : arena.afterMiss;
  for (let index = 0; index < moments.length; index++)
    if (arena.agenda.length !== waiting || isHeard(moments[index], attacker, defender)) return true;
  return false;
}

/** The moments after a blow, which wait for its wound. */
export function followBlow(
  arena: Arena,
  blow: Parameters<typeof exchangeOf>[1],
  hit: boolean,
  waiting: number,
): void {
  const { attacker, defender } = blow;
  const moments = hit ? arena.afterHit : arena.afterMiss;
  if (arena.agenda.length !== waiting) {
    wait(arena, waiting, following(arena, moments, hit, exchangeOf(arena, blow)));
    return;
  }
  let exchange: Exchange | undefined;
  for (let next = 1; next <= moments.length; next++) {
    const audience = moments[next - 1];
    if (!isHeard(audience, attacker, defender)) continue;
    raise(arena, audience, (exchange ??= exchangeOf(arena, blow)));
    if (arena.agenda.length === waiting || next === moments.length) continue;
    leaveRest(arena, waiting, following(arena, moments, hit, exchange), next);
    return;
  }
}

const wait = (arena: Arena, waiting: number, work: Work): void =>
  afterwards(arena, waiting, work.describe, () => inOrder(arena, work));
