import { counterSet, event, nobody } from '../../events/create.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { inTurnOrder, standingOf } from './round.js';
import { firstToAct } from './run-hooks.js';
import type { Step } from './stages.js';
import { task, type Phase, type PhaseStep, type Task } from './task.js';
import { takeTurn } from './turn.js';

/** The counter of a fighter who has used this round's turn in an earlier phase. */
export const TURN_SPENT = 'turn-spent';

/** The phases that come before melee under these rules, in order. A plain fight has none. */
export function phasesOf({ hooks }: Arena): Phase[] {
  const order: Phase[] = firstToAct(hooks.spellsFirst, undefined)
    ? ['move', 'cast', 'shoot']
    : ['move', 'shoot', 'cast'];
  return order.filter((phase) => hooks[phase]);
}

/**
 * The tasks of a round in the order that they happen. A side that acts as one goes through every phase before
 * the next side does. Otherwise each phase runs across all the steps.
 */
export function tasksOfRound(arena: Arena, steps: readonly Step[]): Task[] {
  const tasks: Task[] = [];
  const play = (turns: readonly Step[]): void => {
    for (const [index, phase] of [...arena.phases, 'melee' as const].entries()) {
      for (const step of turns) {
        const first = step[0] as Combatant;
        if (index === 0 && (arena.hooks.stepStart ?? arena.hooks.losesTurn))
          tasks.push(task('open-step', first, step));
        const fighters =
          phase === 'melee' ? step : step.filter((fighter) => arena.concerned[phase][fighter.id]);
        if (fighters.length > 0) tasks.push(task('phase-step', first, { phase, fighters }));
      }
      if (phase === 'move' && arena.hooks.afterMovement)
        tasks.push(task('after-movement', arena.fighter(0), undefined));
    }
  };
  const present = steps.filter((step) => step.length > 0);
  if (!arena.actsBySide) play(present.filter((step) => !step.held));
  for (const step of present) {
    if (step.held)
      tasks.push(task('phase-step', step[0] as Combatant, { phase: 'heldAction', fighters: step }));
    else if (arena.actsBySide) play([step]);
  }
  return tasks;
}

/** What comes before anyone in a step acts: morale and the like, and then any turns that are lost. */
export function openStep(arena: Arena, step: Step): void {
  const { hooks } = arena;
  for (let hook = hooks.stepStart; hook; hook = hook.next) {
    const able = standingOf(arena, step);
    if (able.length > 0) hook.run(able, hook.table, hook.options);
  }
  if (!hooks.losesTurn) return;
  for (const fighter of standingOf(arena, step)) {
    firstToAct(hooks.losesTurn, fighter)?.emit(counterSet(fighter, TURN_SPENT, 1));
  }
}

/** Everyone who can act as the step begins has their part in this phase, whatever befalls them during it. */
export function startPhaseStep(arena: Arena, { phase, fighters }: PhaseStep): void {
  const able = fighters.filter(
    (fighter) => fighter.standing && (phase === 'heldAction' || fighter.counter(TURN_SPENT) === 0),
  );
  const first = able[0];
  if (!first) return;
  const name = phase === 'melee' ? '' : phase === 'heldAction' ? 'held-action' : phase;
  arena.core.emit(event('step-started', first, nobody, name, able.length));
  arena.agenda.push(task(able.length > 1 ? 'end-shared-step' : 'end-lone-step', arena.fighter(0), undefined));
  for (const fighter of inTurnOrder(arena, able).toReversed())
    arena.agenda.push(task('phase-turn', fighter.acting, phase));
}

export function takePhaseTurn(arena: Arena, fighter: Combatant, phase: PhaseStep['phase']): void {
  if (phase === 'melee') takeTurn(arena, fighter);
  else if (phase === 'heldAction') firstToAct(arena.hooks.heldAction, fighter);
  else firstToAct(arena.hooks[phase], fighter)?.emit(counterSet(fighter, TURN_SPENT, 1));
}

export function restoreTurns(arena: Arena): void {
  for (const fighter of arena.fighters) {
    if (fighter.counter(TURN_SPENT) !== 0) arena.core.emit(counterSet(fighter, TURN_SPENT, 0));
  }
}
