import { combatEnded } from '../../../events/create.js';
import type { Outcome } from '../../../reducers/state.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { inSequence } from './in-order.js';
import { shareMoment } from './moments.js';

export const PARTY = 0;

/** Those who have a part in the present encounter. Outside an expedition that is everyone. */
export function present(arena: Arena): readonly Combatant[] {
  if (!arena.scenario.encounters) return arena.fighters;
  const { encounter } = arena.driver.state.field;
  return arena.fighters.filter(({ sheet }) => (sheet.encounter ?? encounter) === encounter);
}

export function aftermath(arena: Arena, outcome: Outcome): void {
  for (let hook = arena.hooks.combatEnd; hook !== undefined; hook = hook.next) {
    for (const fighter of present(arena)) hook.run({ fighter, outcome }, hook.table, hook.options);
  }
}

export function endCombat(arena: Arena, outcome: Outcome): void {
  aftermath(arena, outcome);
  const ending = combatEnded(outcome.kind, outcome.winner ?? 0);
  if (arena.hasMoments) endAfterMoments(arena, outcome, () => arena.core.emit(ending));
  else arena.core.emit(ending);
}

function endAfterMoments(arena: Arena, outcome: Outcome, end: () => void): void {
  arena.chain.reset();
  inSequence(arena, () => `ending ${outcome.kind} ${outcome.winner}`, [
    () => shareMoment(arena, 'encounter-end'),
    () => shareMoment(arena, 'combat-end'),
    end,
  ]);
}

/** The one side left in the present encounter, −1 if there is none, or undefined while there are several. */
export function lastSide(arena: Arena): number | undefined {
  const { standing, field } = arena.driver.state;
  let last = -1;
  for (let side = 0; side < arena.sides.length; side++) {
    // A wave that is yet to come keeps its side in the fight. The foes of later encounters do not.
    const later = side === PARTY ? 0 : (arena.laterFoes?.[field.encounter] ?? 0);
    if (standing.bySide[side] === 0 && (field.waiting[side] ?? 0) <= later) continue;
    if (last >= 0) return undefined;
    last = side;
  }
  return last;
}

export const hasMoreEncounters = (arena: Arena): boolean =>
  (arena.laterFoes?.[arena.driver.state.field.encounter] ?? 0) > 0;

/** Ends the combat if no more than one side is left. A party with further to go sees the round out first. */
export function judge(arena: Arena): void {
  if (arena.driver.state.standing.sides <= 1) endIfOver(arena);
}

function endIfOver(arena: Arena): void {
  const winner = lastSide(arena);
  if (winner === undefined || (winner === PARTY && arena.laterFoes && hasMoreEncounters(arena))) return;
  endCombat(arena, winner < 0 ? { kind: 'draw', winner: null } : { kind: 'win', winner });
}
