import { alternativesOf } from './alternatives.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import type { Hook } from './hooks.js';
import { worthOfAttacking } from './threat.js';

/** Something that a fighter can do in place of a turn's attacks. */
export interface Action {
  readonly name: string;
  /** With a level it is a spell, which is declared before initiative and spends a slot. */
  readonly level?: number;
  readonly use: 'always' | 'sensibly' | 'never';
  /** Whether it has uses or a recharge, and so cannot be taken turn after turn. @internal */
  readonly isScarce?: boolean;
  /** Whether it is ready and has a target. It may roll, and is asked once in a turn. */
  isOffered(fighter: Combatant): boolean;
  /** The good that it is likely to do now, in the hit points of foes. It must not roll or emit. */
  worth(fighter: Combatant): number;
  take(fighter: Combatant): void;
}

const ATTACK = 'attack';
/** An action that is only as good as attacking is not taken, however the sums round. */
const ROUNDING = 1e-9;
/** What is scarce is kept for a better moment, unless it beats attacking by this share. */
const RESERVE = 0.25;

export function actionsOf(fighter: Combatant): Action[] {
  const actions = fighter.alternatives.length > 0 ? alternativesOf(fighter) : [];
  addActions(actions, fighter.hooks.actions, fighter);
  addActions(actions, fighter.hooks.spells, fighter);
  return actions;
}

function addActions(actions: Action[], hooks: Hook<'actions'> | undefined, fighter: Combatant): void {
  for (let hook = hooks; hook !== undefined; hook = hook.next)
    for (const action of hook.run(fighter, hook.table, hook.options)) actions.push(action);
}

function favourite(fighter: Combatant, actions: readonly Action[]): Action | undefined {
  const eager = actions.filter(({ use }) => use === 'always');
  if (eager.length === 1) return eager[0];
  const attacks = eager.length > 0 ? 0 : worthOfAttacking(fighter);
  let best: Action | undefined;
  let most = eager.length > 0 ? -Infinity : attacks + ROUNDING;
  for (const action of eager.length > 0 ? eager : actions) {
    const worth = action.worth(fighter) - (action.isScarce ? RESERVE * attacks : 0);
    if (worth > most) [best, most] = [action, worth];
  }
  return best;
}

/** Lets a fighter choose between their attacks and their actions. True if they take an action. */
export function takeAction(arena: Arena, fighter: Combatant): boolean {
  return (
    (fighter.hooks.actions !== undefined || fighter.alternatives.length > 0) && offerActions(arena, fighter)
  );
}

function offerActions(arena: Arena, fighter: Combatant): boolean {
  const offered: Action[] = [];
  for (const action of actionsOf(fighter))
    if (action.level === undefined && action.use !== 'never' && action.isOffered(fighter))
      offered.push(action);
  return offered.length > 0 && chooseAction(arena, fighter, offered);
}

function chooseAction(arena: Arena, fighter: Combatant, offered: readonly Action[]): boolean {
  const options = [ATTACK, ...offered.map(({ name }) => name)];
  const choice = arena.core.decide(
    fighter,
    { purpose: 'action', options },
    () => favourite(fighter, offered)?.name ?? ATTACK,
  );
  const action = offered[options.indexOf(choice) - 1];
  action?.take(fighter);
  return action !== undefined;
}
