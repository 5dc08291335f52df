import { moveToTop } from '../../../base/lists.js';
import type { Driver } from '../../../engine/driver.js';
import type { Casting, Procedure } from '../../../engine/procedure.js';
import { setCounter } from '../../../language/counters.js';
import { Arena } from './arena.js';
import { castingOf } from './casting.js';
import { type Combatant } from './combatant.js';
import { describeTask, identifyTask } from './describe-task.js';
import { endCombat, judge } from './ending.js';
import { endStep, performOnField } from './field-tasks.js';
import { remainder } from './in-order.js';
import { join, joinAll } from './join.js';
import { momentTasks } from './moments.js';
import { restoreTurns, startPhaseStep } from './phases.js';
import { resumePostponed } from './postponed.js';
import { rollInitiative, startStep } from './round.js';
import type { ActiveRule } from './rule.js';
import { forEachFighter, makeCalls, runAll } from './run-hooks.js';
import { closeSharedStep } from './shared-step.js';
import type { Step } from './stages.js';
import { ATTACKED, strike } from './strike.js';
import { type PhaseStep, task, type Task } from './task.js';
import { attack, attacksOf, takeTurn } from './turn.js';
import { inflict } from './wound.js';
import type { D20Scenario } from '../scenario.js';

export class D20Procedure implements Procedure<Task> {
  readonly opening: readonly Task[];
  readonly nextRound: Task;
  readonly timeUp: Task;
  readonly drill: Task;
  readonly describe = describeTask;
  readonly identify = identifyTask;
  private readonly judge: Task;
  private readonly endSharedStep: Task;
  private readonly initiative: Task;
  private readonly endRound: Task;
  private readonly roundStartMoment: readonly Task[];
  private readonly roundEndMoment: readonly Task[];

  constructor(private readonly arena: Arena) {
    const anyone = arena.fighter(0);
    this.nextRound = task('start-round', anyone, undefined);
    this.timeUp = task('time-up', anyone, undefined);
    this.drill = task('drill', anyone, undefined);
    this.judge = task('judge', anyone, undefined);
    this.endSharedStep = task('end-shared-step', anyone, undefined);
    this.initiative = task('initiative', anyone, undefined);
    this.endRound = task('end-round', anyone, undefined);
    this.roundStartMoment = momentTasks(arena, 'round-start');
    this.roundEndMoment = momentTasks(arena, 'round-end');
    const forAll = (kind: 'join' | 'start-combat'): Task[] =>
      arena.fighters
        .filter(({ sheet }) => kind === 'join' || !sheet.encounter)
        .map((fighter) => task(kind, fighter, undefined))
        .reverse();
    const formUp = arena.hooks.afterMovement ? [task('after-movement', anyone, undefined)] : [];
    this.opening = [
      ...momentTasks(arena, 'combat-start'),
      ...formUp,
      ...(arena.hooks.combatStart ? forAll('start-combat') : []),
      ...(arena.driver.pauses ? forAll('join') : [task('join-all', anyone, undefined)]),
    ];
  }

  casting(each: Task): Casting<Task> | undefined {
    return castingOf(each, this.arena);
  }

  perform(next: Task, agenda: Task[]): void {
    const { arena } = this;
    if (arena.agenda !== agenda) arena.agenda = agenda;
    switch (next.kind) {
      case 'phase-step':
        this.takePhaseStep(next.detail);
        break;
      case 'step':
        startStep(arena, next.detail, this.judge, this.endSharedStep);
        break;
      case 'strike':
        strike(arena, next.fighter, next.detail.defender, next.detail.weapon);
        break;
      case 'judge':
        judge(arena);
        break;
      case 'start-round':
        this.startRound();
        break;
      case 'wound':
        inflict(arena, next.fighter, next.detail);
        break;
      case 'turn':
        takeTurn(arena, next.fighter);
        break;
      case 'join':
        join(arena, next.fighter);
        break;
      case 'join-all':
        joinAll(arena);
        break;
      case 'end-shared-step':
        this.closeStep();
        break;
      case 'attack':
        attack(arena, next.fighter, next.detail.weapons, next.detail.struck);
        break;
      case 'initiative':
        this.planRound();
        break;
      case 'end-round':
        if (this.roundEndMoment.length === 0) this.closeRound();
        else
          agenda.push(
            remainder(
              arena,
              () => 'close-round',
              () => this.closeRound(),
            ),
            ...this.roundEndMoment,
          );
        break;
      case 'start-combat':
        runAll(next.fighter.hooks.combatStart, next.fighter);
        break;
      case 'drill':
        this.startDrill(next.fighter);
        break;
      case 'time-up':
        endCombat(arena, { kind: 'unresolved', winner: null });
        break;
      default:
        performOnField(arena, next);
    }
  }

  private planRound(): void {
    const { arena } = this;
    const steps = rollInitiative(arena);
    if (arena.phased) {
      arena.phases.addTasksOfRound(steps);
      return;
    }
    const { agenda, driver } = arena;
    const waiting = agenda.length;
    let next = 0;
    // A step needs no task unless one before it has set off something more.
    for (; !driver.pauses && next < steps.length && agenda.length === waiting; next++) {
      const step = steps[next] as Step;
      if (step.held !== undefined) continue;
      this.takeStep(step, waiting);
      if (driver.state.outcome !== null) return;
    }
    if (next < steps.length) this.leaveSteps(steps, next, waiting);
  }

  private leaveSteps(steps: readonly Step[], next: number, waiting: number): void {
    const { agenda } = this.arena;
    const setOff = agenda.length - waiting;
    for (let index = steps.length - 1; index >= next; index--) {
      const step = steps[index];
      if (step?.[0] && !step.held) agenda.push(task('step', step[0], step));
    }
    moveToTop(agenda, waiting, setOff);
  }

  /** Starts a step, and ends it too if nothing else is left of it. */
  private takeStep(step: Step, waiting: number): void {
    const { arena } = this;
    const { agenda } = arena;
    startStep(arena, step, this.judge, this.endSharedStep);
    if (agenda.length !== waiting + 1) return;
    if (agenda.pop() === this.judge) judge(arena);
    else this.closeStep();
  }

  /** Starts the step, and ends it too if nothing else is left of it. */
  private takePhaseStep(step: PhaseStep): void {
    const { arena } = this;
    const { agenda, driver } = arena;
    const waiting = agenda.length;
    startPhaseStep(arena, step);
    if (agenda.length !== waiting + 1 || driver.pauses === true || driver.state.outcome !== null) return;
    if (agenda.pop() === arena.tasks.endLoneStep) endStep(arena);
    else this.closeStep();
  }

  private closeStep(): void {
    if (resumePostponed(this.arena, this.endSharedStep)) return;
    closeSharedStep(this.arena);
    endStep(this.arena);
  }

  private closeRound(): void {
    const { arena } = this;
    if (arena.laterFoes) arena.agenda.push(arena.tasks.closeEncounter);
    arena.agenda.push(this.judge);
    if (arena.phased) restoreTurns(arena);
    if (arena.watched.attacks)
      for (const fighter of arena.fighters) setCounter(fighter, ATTACKED, 0, arena.core);
    makeCalls(arena.roundEnders);
  }

  private startDrill(attacker: Combatant): void {
    const { arena } = this;
    arena.core.startRound();
    arena.agenda.push(this.endRound, this.judge);
    forEachFighter(arena.hooks.roundStart, arena.fighters);
    attack(arena, attacker.acting, attacksOf(attacker.acting).slice(0, 1), []);
  }

  private startRound(): void {
    const { arena } = this;
    arena.core.startRound();
    if (
      arena.hooks.roundEnd ||
      arena.phased ||
      arena.laterFoes ||
      arena.listeners['round-end'] ||
      arena.watched.attacks
    )
      arena.agenda.push(this.endRound);
    if (arena.hasMoments) arena.chain.reset();
    if (arena.hooks.roundStart === undefined && this.roundStartMoment.length === 0) {
      this.planRound();
      return;
    }
    arena.agenda.push(this.initiative);
    for (const each of this.roundStartMoment) arena.agenda.push(each);
    forEachFighter(arena.hooks.roundStart, arena.standing.all());
  }
}

/** The d20 system's procedure of combat, for these fighters under these rules. */
export function d20Procedure(
  scenario: D20Scenario,
  rules: readonly ActiveRule[],
  driver: Driver,
): Procedure<Task> {
  return new D20Procedure(new Arena(scenario, rules, driver));
}
