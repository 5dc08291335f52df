import { dice } from '../../dice/parse-dice.js';
import { combatEnded, fighterJoined, roundStarted, stepEnded } from '../../events/create.js';
import type { Outcome } from '../../reducers/state.js';
import type { Driver } from '../driver.js';
import type { Procedure } from '../procedure.js';
import { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { describeTask, identifyTask } from './describe-task.js';
import type { BoundHandler } from './hooks.js';
import { rollInitiative, standingOf, startStep } from './round.js';
import type { ActiveRule } from './rule.js';
import type { FighterSheet } from './sheet.js';
import { strike } from './strike.js';
import { task, type Task } from './task.js';
import { attack, attacksOf, takeTurn } from './turn.js';
import { inflict } from './wound.js';

function join(arena: Arena, fighter: Combatant): void {
  const { hp, hpBonus = 0 } = fighter.sheet;
  const slot = arena.hitPoints;
  const table = hp === undefined ? slot.table : arena.core;
  const total =
    hp === undefined
      ? slot.run(fighter, table, slot.options)
      : table.rollTotal(dice(hp), 'hit-points', fighter);
  table.emit(fighterJoined(fighter, fighter.side, Math.max(1, total) + hpBonus));
}

function forEach(hooks: BoundHandler<Combatant, void> | undefined, all: readonly Combatant[]): void {
  for (let hook = hooks; hook; hook = hook.next)
    for (const fighter of all) hook.run(fighter, hook.table, hook.options);
}

function endCombat(arena: Arena, outcome: Outcome): void {
  for (let hook = arena.hooks.combatEnd; hook; hook = hook.next) {
    for (const fighter of arena.fighters) hook.run({ fighter, outcome }, hook.table, hook.options);
  }
  arena.core.emit(combatEnded(outcome.kind, outcome.winner ?? 0));
}

/** Ends the combat if no more than one side is left. */
function judge(arena: Arena): void {
  if (arena.driver.state.standing.sides > 1) return;
  const { bySide } = arena.driver.state.standing;
  let winner = bySide.length - 1;
  while (bySide[winner] === 0) winner--;
  endCombat(arena, winner < 0 ? { kind: 'draw', winner: null } : { kind: 'win', winner });
}

class D20Procedure implements Procedure<Task> {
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

  constructor(private readonly arena: Arena) {
    const anyone = arena.fighter(0);
    this.nextRound = task('start-round', anyone, undefined);
    this.timeUp = task('time-up', anyone, undefined);
    this.drill = task('drill', anyone, undefined);
    this.judge = task('judge', anyone, undefined);
    this.endSharedStep = task('end-shared-step', anyone, undefined);
    this.initiative = task('initiative', anyone, undefined);
    this.endRound = task('end-round', anyone, undefined);
    const forAll = (kind: 'join' | 'start-combat'): Task[] =>
      arena.fighters.map((fighter) => task(kind, fighter, undefined)).reverse();
    this.opening = [...(arena.hooks.combatStart ? forAll('start-combat') : []), ...forAll('join')];
  }

  perform(next: Task, agenda: Task[]): void {
    const { arena } = this;
    if (arena.agenda !== agenda) arena.agenda = agenda;
    switch (next.kind) {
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
      case 'end-shared-step':
        arena.core.emit(stepEnded);
        judge(arena);
        break;
      case 'attack':
        attack(arena, next.fighter, next.detail.weapons, next.detail.struck);
        break;
      case 'initiative':
        rollInitiative(arena);
        break;
      case 'end-round':
        agenda.push(this.judge);
        forEach(arena.hooks.roundEnd, arena.fighters);
        break;
      case 'start-combat':
        forEach(arena.hooks.combatStart, [next.fighter]);
        break;
      case 'drill':
        this.startDrill(next.fighter);
        break;
      case 'time-up':
        endCombat(arena, { kind: 'unresolved', winner: null });
    }
  }

  private startDrill(attacker: Combatant): void {
    const { arena } = this;
    arena.core.emit(roundStarted);
    arena.agenda.push(this.endRound, this.judge);
    forEach(arena.hooks.roundStart, arena.fighters);
    attack(arena, attacker.acting, attacksOf(arena, attacker.acting).slice(0, 1), []);
  }

  private startRound(): void {
    const { arena } = this;
    arena.core.emit(roundStarted);
    if (arena.hooks.roundEnd) arena.agenda.push(this.endRound);
    if (!arena.hooks.roundStart) {
      rollInitiative(arena);
      return;
    }
    arena.agenda.push(this.initiative);
    forEach(arena.hooks.roundStart, standingOf(arena, arena.fighters));
  }
}

/** The d20 system's procedure of combat, for these fighters under these rules. */
export function d20Procedure(
  sheets: readonly FighterSheet[],
  rules: readonly ActiveRule[],
  driver: Driver,
): Procedure<Task> {
  return new D20Procedure(new Arena(sheets, rules, driver));
}
