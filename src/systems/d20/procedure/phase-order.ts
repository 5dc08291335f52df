import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import type { ActiveRule } from './rule.js';
import { firstToAct } from './run-hooks.js';
import { spansSides } from './shared-step.js';
import type { Step } from './stages.js';
import { type Phase, type StepPhase, task, type Task } from './task.js';

/** Phases that share a step. There are several only where sides have tied. */
export type PhaseGroup = readonly StepPhase[];

const bitOf = (phase: StepPhase): number =>
  phase === 'move' ? 1 : phase === 'shoot' ? 2 : phase === 'cast' ? 4 : 8;

const HELD: PhaseGroup = ['heldAction'];

/** For how many steps the tasks are kept. */
const KEPT = 251;

interface Kept {
  /** The first listed, whom some of the tasks carry. In a campaign that is not always the same. */
  readonly first: Combatant;
  readonly step: Step;
  readonly tasks: readonly Task[];
}

const isOrdinary = (step: Step): boolean => step.length > 0 && !step.held;

function isSameStep(one: Step, other: Step): boolean {
  if (one === other) return true;
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

function addLastFirst(agenda: Task[], tasks: readonly Task[]): void {
  for (let index = tasks.length - 1; index >= 0; index--) agenda.push(tasks[index] as Task);
}

/** The phases of a round under some rules, and who has anything to do in each. */
export class Phases {
  /** In order. A plain fight has none. */
  readonly beforeMelee: readonly Phase[];
  private readonly apart: readonly PhaseGroup[];
  /** For sides that tie. Movement harms nobody who still has a turn, and where it ends must be known to the phases after it. */
  private readonly together: readonly PhaseGroup[];
  /** By role: a bit for each phase that they could have a part in, and the phase with which their turn begins, if that matters. */
  private readonly parts: readonly number[];
  private readonly openings: readonly (StepPhase | undefined)[];

  private readonly kept = new Array<Kept | undefined>(KEPT).fill(undefined);

  constructor(
    private readonly arena: Arena,
    rules: readonly ActiveRule[],
  ) {
    const { hooks, scenario, marksTurns, actsBySide } = arena;
    const order: Phase[] = firstToAct(hooks.spellsFirst, undefined)
      ? ['move', 'cast', 'shoot']
      : ['move', 'shoot', 'cast'];
    this.beforeMelee = order.filter((phase) => hooks[phase]);
    const all = [...this.beforeMelee, 'melee' as const];
    this.apart = all.map((phase) => [phase]);
    this.together = all[0] === 'move' ? [all.slice(0, 1), all.slice(1)] : [all];
    const own = scenario.fighters.map((sheet) =>
      this.beforeMelee.filter((phase) =>
        rules.some(({ rule }) => rule[phase] && (rule.concerns?.(sheet, scenario) ?? true)),
      ),
    );
    this.parts = own.map((phases) => phases.reduce((bits, phase) => bits | bitOf(phase), bitOf('melee')));
    // A side's turns begin with its first phase. Where each phase runs across all the steps, one's own turn begins when one could first attack.
    this.openings = own.map((phases) =>
      marksTurns
        ? ((actsBySide ? this.beforeMelee[0] : phases.find((phase) => phase !== 'move')) ?? 'melee')
        : undefined,
    );
  }

  concerns({ role }: Combatant, phase: StepPhase): boolean {
    return ((this.parts[role] as number) & bitOf(phase)) !== 0;
  }

  beginsTurn({ role }: Combatant, group: PhaseGroup): boolean {
    return this.openings[role] === group[0];
  }

  /**
   * Puts the tasks of a round on the agenda, the first on top. A side that acts as one goes through every phase before
   * the next side does, and sides that tie go through them in one shared step. Otherwise
   * each phase runs across all the steps.
   */
  addTasksOfRound(steps: readonly Step[]): void {
    const { agenda, actsBySide } = this.arena;
    for (let place = steps.length - 1; place >= 0; place--) {
      const step = steps[place] as Step;
      if (step.length === 0) continue;
      if (step.held) agenda.push(task('phase-step', step[0] as Combatant, { phases: HELD, fighters: step }));
      else if (actsBySide) addLastFirst(agenda, this.tasksOfSide(step));
    }
    if (!actsBySide) addLastFirst(agenda, this.tasksOf(steps.filter(isOrdinary), this.apart));
  }

  /** The same few act together round after round, so their tasks are kept. */
  private tasksOfSide(step: Step): readonly Task[] {
    const first = this.arena.fighter(0);
    let hash = 0;
    for (let index = 0; index < step.length; index++)
      hash = (31 * hash + (step[index] as Combatant).id + 1) & 0xffff;
    const kept = this.kept[hash % KEPT];
    if (kept !== undefined && kept.first === first && isSameStep(kept.step, step)) return kept.tasks;
    const tasks = this.tasksOf([step], spansSides(step) ? this.together : this.apart);
    this.kept[hash % KEPT] = { first, step, tasks };
    return tasks;
  }

  private tasksOf(steps: readonly Step[], groups: readonly PhaseGroup[]): Task[] {
    const { hooks, tasks: common } = this.arena;
    const tasks: Task[] = [];
    for (const phases of groups) {
      for (const step of steps) {
        const first = step[0] as Combatant;
        if (phases === groups[0] && (hooks.stepStart ?? hooks.losesTurn))
          tasks.push(task('open-step', first, step));
        const fighters = this.among(step, phases);
        if (fighters.length > 0) tasks.push(task('phase-step', first, { phases, fighters }));
      }
      if (phases[0] === 'move' && hooks.afterMovement !== undefined) tasks.push(common.afterMovement);
    }
    return tasks;
  }

  /** Those of a step who have a part in any of these phases, or whose turn begins with them. */
  private among(step: readonly Combatant[], group: PhaseGroup): readonly Combatant[] {
    let bits = 0;
    for (const phase of group) bits |= bitOf(phase);
    if (bits & bitOf('melee')) return step;
    let count = 0;
    for (let index = 0; index < step.length; index++)
      if (this.hasPart(step[index] as Combatant, bits, group)) count++;
    if (count === step.length) return step;
    const found = new Array<Combatant>(count);
    for (let index = 0, place = 0; place < count; index++) {
      const fighter = step[index] as Combatant;
      if (this.hasPart(fighter, bits, group)) found[place++] = fighter;
    }
    return found;
  }

  private hasPart(fighter: Combatant, bits: number, group: PhaseGroup): boolean {
    return ((this.parts[fighter.role] as number) & bits) !== 0 || this.beginsTurn(fighter, group);
  }
}
