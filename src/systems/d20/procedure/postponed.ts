import { interned } from '../../../base/interned.js';
import type { Table } from '../../../engine/table.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { describeTask, describeWeapon } from './describe-task.js';
import { remainder } from './in-order.js';
import { addUntilStepEnds, HIT_POINTS, isUnsettled, sortedCounters } from './shared-step.js';
import type { Task } from './task.js';
import { isA, REACTION } from './weapon.js';

/**
 * In a step that foes share, harm to the side whose turn it is waits until all have acted. Done at once, it would change
 * whom the foes can strike, according to which side is listed first. A counter on the victim holds the words of each task.
 */
const POSTPONED = 'postponed:';

const isPostponed = (counter: string): boolean => counter.startsWith(POSTPONED);

/** Whoever deals a wound sees it from the start. It is taken back before it is dealt, and so noted again. */
function foresee({ kind, fighter, detail }: Task, sign: number): void {
  if (kind === 'wound' && fighter.arena.watched.hp)
    HIT_POINTS.add(
      { self: fighter, reacting: isA(detail.weapon, REACTION) },
      detail.defender,
      sign * detail.damage,
    );
}

/** Postpones the tasks that have been put on the agenda since it had `waiting`. */
export function postpone(victim: Combatant, waiting: number, table: Table): void {
  const { agenda, postponed } = victim.arena;
  for (const each of agenda.splice(waiting)) {
    const weapons =
      each.kind === 'attack'
        ? each.detail.weapons
        : each.kind === 'strike' || each.kind === 'wound'
          ? [each.detail.weapon]
          : [];
    const counter = interned(
      `${POSTPONED}${table.rule} ${describeTask(each)} ${weapons.map(describeWeapon).join()}`,
    );
    postponed.set(counter, each);
    addUntilStepEnds(victim, counter, 1);
    foresee(each, -1);
  }
}

/** Puts what was postponed on the agenda, with `after` to follow it. False if there was nothing. */
export function resumePostponed(arena: Arena, after: Task): boolean {
  return (
    arena.watched.ties === true && isUnsettled(arena) && arena.postponed.size > 0 && resume(arena, after)
  );
}

function resume(arena: Arena, after: Task): boolean {
  const tasks: Task[] = [];
  for (const victim of arena.fighters) {
    for (const counter of sortedCounters(victim, isPostponed)) {
      const due = arena.postponed.get(counter);
      if (!due) continue;
      const perform = (): void => {
        foresee(due, 1);
        if (due.kind === 'attack' || victim.standing) arena.agenda.push(due);
      };
      tasks.push(
        ...Array<Task>(victim.counter(counter)).fill(
          remainder(arena, () => `${counter} for ${victim.id}`, perform),
        ),
      );
      arena.core.setCounter(victim, counter, 0);
    }
  }
  if (tasks.length > 0) arena.agenda.push(after, ...tasks.reverse());
  return tasks.length > 0;
}
