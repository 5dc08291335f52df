import { nobody, ruleApplied } from '../../../events/create.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { idsOf } from './describe-task.js';
import type { Hook } from './hooks.js';
import { afterwards, inOrder, type Work, workFor } from './in-order.js';
import { raiseForAll } from './moments.js';
import { firstToAct, runAll } from './run-hooks.js';
import { TURN_LOST } from './shared-step.js';
import type { Task } from './task.js';

/** A counter, kept only if a rule reads it: the fighter's hits so far in this turn. */
export const HITS = 'hits-this-turn';

function forgetHits(arena: Arena, fighters: readonly Combatant[]): void {
  if (!arena.watched.hits) return;
  for (const fighter of fighters) if (fighter.counter(HITS) !== 0) arena.core.setCounter(fighter, HITS, 0);
}

const apart = (
  stage: 'turnBegins' | 'turnEnds',
  hooks: Hook<'turnBegins'>,
  fighters: readonly Combatant[],
): Work => ({
  describe: () => `${stage} ${idsOf(fighters)}`,
  pieces: fighters.length,
  apart: true,
  perform: (piece) => runAll(hooks, (fighters[piece] as Combatant).acting),
});

function forEachApart(arena: Arena, stage: 'turnBegins' | 'turnEnds', fighters: readonly Combatant[]): void {
  const hooks = stage === 'turnBegins' ? arena.hooks.turnBegins : arena.hooks.turnEnds;
  if (hooks !== undefined) inOrder(arena, apart(stage, hooks, fighters));
}

/** The turns of a step all begin before any is taken, and all end after the last. */
export function beginTurns(arena: Arena, fighters: readonly Combatant[]): void {
  const waiting = arena.agenda.length;
  arena.chain.reset();
  forgetHits(arena, fighters);
  forEachApart(arena, 'turnBegins', fighters);
  if (arena.listeners['turn-start'])
    afterwards(
      arena,
      waiting,
      () => `start of turn ${idsOf(fighters)}`,
      () => raiseForAll(arena, 'turn-start', fighters),
    );
}

export function endTurns(arena: Arena, fighters: readonly Combatant[]): void {
  const waiting = arena.agenda.length;
  raiseForAll(arena, 'turn-end', fighters);
  afterwards(
    arena,
    waiting,
    () => `end of turn ${idsOf(fighters)}`,
    () => {
      forgetHits(arena, fighters);
      forEachApart(arena, 'turnEnds', fighters);
    },
  );
}

export const turnsTask = (arena: Arena, edge: typeof beginTurns, fighters: readonly Combatant[]): Task =>
  workFor(
    arena,
    fighters,
    (each) => `${edge === beginTurns ? 'begin' : 'end'} turns ${idsOf(each)}`,
    (each) => edge(arena, each),
  );

/** False for one whom a rule has felled since their turn began, or who loses it. `tell` logs such a loss. */
export function canAct(arena: Arena, fighter: Combatant, tell = false): boolean {
  arena.chain.reset();
  if (!fighter.standing) return false;
  if (arena.marksTurns && TURN_LOST.of({ self: fighter, reacting: false }, fighter) !== 0) return false;
  const cause = firstToAct(arena.hooks.skipsTurn, fighter);
  if (tell) cause?.emit(ruleApplied(fighter, nobody, 'loses-turn'));
  return cause === undefined;
}
