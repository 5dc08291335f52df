import type { Table } from '../../../engine/table.js';
import type { Combatant } from './combatant.js';
import type { Remainder } from './in-order.js';
import type { FollowUp, Step } from './stages.js';
import type { Weapon } from './weapon.js';

/** Damage on its way to a fighter's hit points. */
export interface Harm {
  readonly defender: Combatant;
  readonly weapon: Weapon;
  readonly damage: number;
  /** `blow` for a hit, or a rule's own word, such as `cleave`. */
  readonly source: string;
  readonly critical: boolean;
  /** The attack die, if a moment of the wound reads it, and otherwise 0. */
  readonly natural: number;
  readonly table: Table;
}

/** The attacks left in a turn, and the foes already attacked in it. */
export interface Flurry {
  readonly weapons: readonly Weapon[];
  readonly struck: readonly Combatant[];
}

export interface Strike {
  readonly defender: Combatant;
  readonly weapon: Weapon;
}

export type Phase = 'move' | 'shoot' | 'cast';

export type StepPhase = Phase | 'melee' | 'heldAction';

export interface PhaseStep {
  /** Several only where sides have tied. */
  readonly phases: readonly StepPhase[];
  readonly fighters: readonly Combatant[];
}

interface Details {
  'open-step': Step;
  'phase-step': PhaseStep;
  'phase-turn': StepPhase;
  'after-movement': undefined;
  'end-lone-step': undefined;
  'follow-up': Omit<FollowUp, 'fighter'> & { readonly table: Table };
  'close-encounter': undefined;
  'make-camp': undefined;
  interlude: undefined;
  'next-encounter': undefined;
  join: undefined;
  'join-all': undefined;
  'start-combat': undefined;
  'start-round': undefined;
  initiative: undefined;
  step: Step;
  turn: undefined;
  attack: Flurry;
  strike: Strike;
  wound: Harm;
  'end-shared-step': undefined;
  judge: undefined;
  'end-round': undefined;
  'time-up': undefined;
  drill: undefined;
  remainder: Remainder;
}

type Kind = keyof Details;

/**
 * A class and not a literal. Having seen the tasks that fighters keep, V8 would take all that one literal makes to be
 * long-lived, and leave the passing ones for its slowest collector.
 */
class TaskOf<K extends Kind> {
  constructor(
    readonly kind: K,
    readonly fighter: Combatant,
    readonly detail: Details[K],
  ) {}
}

/** One entry of the agenda. Tasks that concern no one fighter carry the first. */
export type Task = { [K in Kind]: TaskOf<K> }[Kind];

export function task<K extends Kind>(kind: K, fighter: Combatant, detail: Details[K]): TaskOf<K> {
  return new TaskOf(kind, fighter, detail);
}

/** The tasks that a fighter has round after round, made once. */
export type Tasks = Readonly<Record<StepPhase | 'turn', Task>>;

export const tasksOf = (acting: Combatant): Tasks => ({
  turn: task('turn', acting, undefined),
  move: task('phase-turn', acting, 'move'),
  shoot: task('phase-turn', acting, 'shoot'),
  cast: task('phase-turn', acting, 'cast'),
  melee: task('phase-turn', acting, 'melee'),
  heldAction: task('phase-turn', acting, 'heldAction'),
});

/** Those that concern no one fighter, and come again and again. */
export type CommonTasks = Readonly<
  Record<'endLoneStep' | 'endSharedStep' | 'afterMovement' | 'closeEncounter', Task>
>;

export const commonTasks = (first: Combatant): CommonTasks => ({
  endLoneStep: task('end-lone-step', first, undefined),
  endSharedStep: task('end-shared-step', first, undefined),
  afterMovement: task('after-movement', first, undefined),
  closeEncounter: task('close-encounter', first, undefined),
});

export const turnIn = (tasks: Tasks, phase: StepPhase): Task =>
  phase === 'melee' ? tasks.melee : phase === 'move' ? tasks.move : tasks[phase];
