import { insert } from '../../../base/lists.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { judge } from './ending.js';
import { openStep, takePhaseTurn } from './phases.js';
import { runAll } from './run-hooks.js';
import type { Step } from './stages.js';
import type { Task } from './task.js';
import { closeEncounter, nextEncounter } from '../expedition/between-encounters.js';

function followUp(
  arena: Arena,
  fighter: Combatant,
  { table, what, other, amount }: Extract<Task, { kind: 'follow-up' }>['detail'],
): void {
  for (let hook = arena.hooks.followUp; hook !== undefined; hook = hook.next) {
    if (hook.table === table) hook.run({ fighter, what, other, amount }, table, hook.options);
  }
}

/** Performs the tasks that a plain fight never has. */
export function performOnField(arena: Arena, next: Task): void {
  const { hooks } = arena;
  if (next.kind === 'after-movement') runAll(hooks.afterMovement, next.fighter);
  else if (next.kind === 'end-lone-step') endStep(arena);
  else if (next.kind === 'open-step') openStepAndEnd(arena, next.detail);
  else if (next.kind === 'phase-turn') takePhaseTurn(arena, next.fighter, next.detail);
  else if (next.kind === 'follow-up') followUp(arena, next.fighter, next.detail);
  else if (next.kind === 'remainder') next.detail.perform();
  else if (next.kind === 'close-encounter') closeEncounter(arena);
  else if (next.kind === 'make-camp') runAll(hooks.makeCamp, next.fighter.company);
  else if (next.kind === 'interlude') runAll(hooks.betweenEncounters, next.fighter);
  else if (next.kind === 'next-encounter') nextEncounter(arena);
}

function openStepAndEnd(arena: Arena, step: Step): void {
  const { agenda, driver } = arena;
  const waiting = agenda.length;
  const before = driver.version;
  openStep(arena, step);
  if (agenda.length > waiting || driver.version !== before) insert(agenda, waiting, arena.tasks.endLoneStep);
}

export function endStep(arena: Arena): void {
  if (arena.hooks.stepEnd === undefined) judge(arena);
  else endStepByRules(arena);
}

function endStepByRules(arena: Arena): void {
  const waiting = arena.agenda.length;
  runAll(arena.hooks.stepEnd, arena.fighter(0));
  // Blows that the end of a step has set off must land before it is judged.
  if (arena.agenda.length === waiting) judge(arena);
  else insert(arena.agenda, waiting, arena.tasks.endLoneStep);
}
