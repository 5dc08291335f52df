import { moveToTop } from '../../../base/lists.js';
import { takeAction } from './actions.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import type { PhaseGroup } from './phase-order.js';
import { standingOf } from './round.js';
import { firstToAct, forEach } from './run-hooks.js';
import { noteWhoShares } from './shared-step.js';
import { byLot, inTurnOrder } from './side-order.js';
import type { Step } from './stages.js';
import { type PhaseStep, type StepPhase, type Task, turnIn } from './task.js';
import { beginTurns, canAct, endTurns, turnsTask } from './turn-moments.js';
import { takeTurn } from './turn.js';

/** The counter of a fighter who has used this round's turn in an earlier phase. */
export const TURN_SPENT = 'turn-spent';

/** What comes before anyone in a step acts: morale and the like, and then any turns that are lost. */
export function openStep(arena: Arena, step: Step): void {
  const { hooks } = arena;
  for (let hook = hooks.stepStart; hook !== undefined; hook = hook.next) {
    const able = standingOf(arena, step);
    if (able.length > 0) hook.run(able, hook.table, hook.options);
  }
  if (hooks.losesTurn === undefined) return;
  const able = standingOf(arena, step);
  for (let index = 0; index < able.length; index++) {
    const fighter = able[index] as Combatant;
    firstToAct(hooks.losesTurn, fighter)?.setCounter(fighter, TURN_SPENT, 1);
  }
}

const hasTurn = (fighter: Combatant, phase: StepPhase | undefined): boolean =>
  phase === 'heldAction' || fighter.counter(TURN_SPENT) === 0;

/** Puts the turns of one phase on the agenda, the first on top. `atOnce`, all have a part in it, and it takes those that have nothing to wait for. */
function addTurns(arena: Arena, phase: StepPhase, order: Step, atOnce: boolean): void {
  const { agenda, phases, hooks } = arena;
  const actors =
    phase === 'shoot' && hooks.shootsLast !== undefined && order.length > 1
      ? withLateShotsLast(arena, order)
      : order;
  const waiting = agenda.length;
  let taken = 0;
  while (atOnce && taken < actors.length && agenda.length === waiting) {
    takePhaseTurn(arena, (actors[taken++] as Combatant).acting, phase);
  }
  if (taken === actors.length) return;
  const setOff = agenda.length - waiting;
  for (let index = actors.length - 1; index >= taken; index--) {
    const fighter = actors[index] as Combatant;
    if (phases.concerns(fighter, phase)) agenda.push(turnIn(fighter.tasks, phase));
  }
  moveToTop(agenda, waiting, setOff);
}

function withLateShotsLast({ phases, hooks }: Arena, order: Step): Step {
  const early: Combatant[] = [];
  const late: Combatant[] = [];
  for (const fighter of order)
    if (phases.concerns(fighter, 'shoot'))
      (firstToAct(hooks.shootsLast, fighter) ? late : early).push(fighter);
  return late.length === 0 ? early : early.concat(late);
}

function leadersFirst(agenda: Task[], waiting: number, side: number): void {
  const turns = agenda.splice(waiting);
  agenda.push(...turns.sort((a, b) => Number(a.fighter.side === side) - Number(b.fighter.side === side)));
}

/** Scratch paper, since a list that grows is slow to make. */
const places: number[] = [];

/** Those of a step who are standing, and have a turn to take, to begin or to end. */
function readyIn(arena: Arena, { phases, fighters }: PhaseStep, ends: boolean): Step {
  let count = 0;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index] as Combatant;
    const isReady =
      fighter.standing &&
      (ends ||
        (arena.marksTurns === true && arena.phases.beginsTurn(fighter, phases)) ||
        hasTurn(fighter, phases[0]));
    if (isReady) places[count++] = index;
  }
  if (count === fighters.length) return fighters;
  const ready = new Array<Combatant>(count);
  for (let index = 0; index < count; index++) ready[index] = fighters[places[index] as number] as Combatant;
  return ready;
}

/** Everyone who can act as the step begins has their part in its phases, whatever befalls them during it. */
export function startPhaseStep(arena: Arena, step: PhaseStep): void {
  const { phases } = step;
  const last = phases[phases.length - 1] ?? 'melee';
  const ends = arena.marksTurnEnds === true && last === 'melee';
  const ready = readyIn(arena, step, ends);
  if (ready.length === 0) return;
  const able = byLot(arena, ready);

  const { agenda, core, driver } = arena;
  const name = last === 'melee' ? '' : last === 'heldAction' ? 'held-action' : last;
  core.startStep(able[0] as Combatant, name, able.length);
  agenda.push(able.length > 1 ? arena.tasks.endSharedStep : arena.tasks.endLoneStep);
  if (able.length > 1 && arena.watched.ties === true) noteWhoShares(arena, able);
  if (ends) addEnds(arena, able, phases);
  const order = inTurnOrder(arena, able);
  const waiting = agenda.length;
  const atOnce =
    phases.length === 1 &&
    driver.pauses === false &&
    arena.marksTurns === false &&
    driver.leadingSide === undefined;
  for (let index = phases.length - 1; index >= 0; index--)
    addTurns(arena, phases[index] as StepPhase, order, atOnce);
  if (driver.leadingSide !== undefined) leadersFirst(agenda, waiting, driver.leadingSide);
  if (arena.marksTurns === true) addBeginnings(arena, able, phases);
}

function addEnds(arena: Arena, able: Step, phases: PhaseGroup): void {
  arena.agenda.push(turnsTask(arena, endTurns, able));
  // Others have acted since these turns began, and what they gave for one turn must last only through this one.
  if (!arena.actsBySide)
    forEach(
      arena.hooks.turnResumes,
      able.filter((fighter) => !arena.phases.beginsTurn(fighter, phases) && hasTurn(fighter, 'melee')),
    );
}

function addBeginnings(arena: Arena, able: Step, phases: PhaseGroup): void {
  const beginning = able.filter((fighter) => arena.phases.beginsTurn(fighter, phases));
  if (beginning.length > 0) arena.agenda.push(turnsTask(arena, beginTurns, beginning));
}

export function takePhaseTurn(arena: Arena, fighter: Combatant, phase: StepPhase): void {
  if (!hasTurn(fighter, phase)) return;
  const { hooks } = arena;
  // An archer weighs actions against a shot, and is not asked again.
  if (phase === 'melee') takeTurn(arena, fighter, !arena.phases.concerns(fighter, 'shoot'));
  else if (arena.hasMoments === true && !canAct(arena, fighter)) return;
  else if (phase === 'shoot' && takeAction(arena, fighter)) arena.core.setCounter(fighter, TURN_SPENT, 1);
  else if (phase === 'heldAction') firstToAct(hooks.heldAction, fighter);
  else {
    const stage = phase === 'move' ? hooks.move : phase === 'shoot' ? hooks.shoot : hooks.cast;
    firstToAct(stage, fighter)?.setCounter(fighter, TURN_SPENT, 1);
  }
}

export function restoreTurns(arena: Arena): void {
  const { fighters } = arena;
  for (let id = 0; id < fighters.length; id++) {
    const fighter = fighters[id] as Combatant;
    if (fighter.counter(TURN_SPENT) !== 0) arena.core.setCounter(fighter, TURN_SPENT, 0);
  }
}
