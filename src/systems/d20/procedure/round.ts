import { bitOf } from '../../../base/bits.js';
import { joined, moveToTop } from '../../../base/lists.js';
import { nobody, ruleApplied } from '../../../events/create.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { inSequence } from './in-order.js';
import { noteWhoShares } from './shared-step.js';
import { byLot, inTurnOrder } from './side-order.js';
import type { Step } from './stages.js';
import type { Task } from './task.js';
import { beginTurns, endTurns, turnsTask } from './turn-moments.js';
import { takeTurn } from './turn.js';

export function standingOf(arena: Arena, fighters: readonly Combatant[]): readonly Combatant[] {
  const { total, bits } = arena.driver.state.standing;
  if (total === arena.fighters.length) return fighters;
  // Adding up bits leaves the processor nothing to guess.
  let count = 0;
  for (let index = 0; index < fighters.length; index++)
    count += bitOf(bits, (fighters[index] as Combatant).id);
  if (count === fighters.length) return fighters;
  const found = new Array<Combatant>(count);
  for (let index = 0, place = 0; place < count; index++) {
    const fighter = (found[place] = fighters[index] as Combatant);
    place += bitOf(bits, fighter.id);
  }
  return found;
}

/** −1 for those who act before everyone else, and 1 for those who act after. */
function bandOf(fighter: Combatant): number {
  let band = 0;
  for (let hook = fighter.hooks.initiativeBand; hook !== undefined; hook = hook.next) {
    const asked = hook.run(fighter, hook.table, hook.options);
    if (asked === undefined) continue;
    hook.table.emit(ruleApplied(fighter, nobody, asked === 'first' ? 'acts-first' : 'acts-last'));
    band = asked === 'first' || band === -1 ? -1 : 1;
  }
  return band;
}

function addParts(parts: readonly Step[] | undefined, bands: readonly Step[][]): void {
  parts?.forEach((part, band) => part.length > 0 && bands[band]?.push(part));
}

function inBands(steps: readonly Step[]): readonly Step[] {
  let bands: [Step[], Step[], Step[]] | undefined;
  for (let place = 0; place < steps.length; place++) {
    const step = steps[place] as Step;
    let parts: Combatant[][] | undefined;
    for (let index = 0; index < step.length && !step.held; index++) {
      const fighter = step[index] as Combatant;
      const band = bandOf(fighter);
      if (band !== 0) parts ??= [[], step.slice(0, index), []];
      parts?.[band + 1]?.push(fighter);
    }
    if (parts === undefined && (step.length > 0 || step.held)) bands?.[1].push(step);
    else addParts(parts, (bands ??= [[], steps.slice(0, place), []]));
  }
  return bands ? joined(bands) : steps;
}

/** Sorts the standing fighters into steps. */
export function rollInitiative(arena: Arena): readonly Step[] {
  const slot = arena.initiative;
  const rolled = slot.run(arena.standing.all(), slot.table, slot.options);
  return arena.hooks.initiativeBand !== undefined ? inBands(rolled) : rolled;
}

function takeLoneStep(arena: Arena, fighter: Combatant): void {
  if (!fighter.live.standing) return;
  if (arena.driver.listener !== undefined) arena.core.startStep(fighter, '', 1);
  if (!arena.marksTurns) {
    takeTurn(arena, fighter.acting);
    return;
  }
  takeMarkedTurn(arena, fighter);
}

function takeMarkedTurn(arena: Arena, fighter: Combatant): void {
  const alone = [fighter];
  inSequence(arena, () => `turn of ${fighter.id}`, [
    () => beginTurns(arena, alone),
    () => takeTurn(arena, fighter.acting),
    ...(arena.marksTurnEnds ? [() => endTurns(arena, alone)] : []),
  ]);
}

/** Everyone who can act as the step begins takes a turn, whatever befalls them during it. */
export function startStep(arena: Arena, step: Step, judge: Task, endShared: Task): void {
  const able = byLot(arena, standingOf(arena, step));
  const first = able[0];
  if (first === undefined) return;
  if (able.length === 1) {
    arena.agenda.push(judge);
    takeLoneStep(arena, first);
    return;
  }
  arena.core.startStep(first, '', able.length);
  arena.agenda.push(endShared);
  if (arena.watched.ties) noteWhoShares(arena, able);
  if (arena.hasMoments || arena.driver.pauses) planTurns(arena, able);
  else takeTurns(arena, able);
}

/** A turn needs no task unless one before it has set off something more. */
function takeTurns(arena: Arena, able: Step): void {
  const order = inTurnOrder(arena, able);
  const { agenda } = arena;
  const waiting = agenda.length;
  let taken = 0;
  while (taken < order.length && agenda.length === waiting)
    takeTurn(arena, (order[taken++] as Combatant).acting);
  if (taken < order.length) leaveTurns(arena, order, taken, waiting);
}

/** Puts the turns after those taken on the agenda, beneath all that was put there since it had `waiting` tasks. */
function leaveTurns({ agenda }: Arena, order: Step, taken: number, waiting: number): void {
  const setOff = agenda.length - waiting;
  for (let index = order.length - 1; index >= taken; index--)
    agenda.push((order[index] as Combatant).tasks.turn);
  moveToTop(agenda, waiting, setOff);
}

function planTurns(arena: Arena, able: Step): void {
  if (arena.marksTurnEnds) arena.agenda.push(turnsTask(arena, endTurns, able));
  leaveTurns(arena, inTurnOrder(arena, able), 0, arena.agenda.length);
  if (arena.marksTurns) arena.agenda.push(turnsTask(arena, beginTurns, able));
}
