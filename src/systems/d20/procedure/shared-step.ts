import { interned } from '../../../base/interned.js';
import { Table } from '../../../engine/table.js';
import { hitPointsGained, statusChanged } from '../../../events/create.js';
import { isHelpless, type Status } from '../../../events/event.js';
import { counterNamesOf } from '../../../reducers/live-fighter.js';
import { fighterAt } from '../../../reducers/selectors.js';
import { fullHitPoints } from '../rules/shared/drained.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { isA, type Weapon } from './weapon.js';

/** Whose eyes a formula is read through. */
export interface Viewpoint {
  readonly self: Combatant;
  readonly reacting: boolean;
}

// These two counters are on the first fighter listed.
const FOES_SHARE = 'foes-share-step';
const UNSETTLED = 'step-unsettled';
const CHANGE = 'changed-in-step:';
const DUE = 'due:';

export const foesShareStep = (arena: Arena): boolean =>
  arena.watched.ties && arena.driver.state.beforeStep !== null && arena.fighter(0).counter(FOES_SHARE) !== 0;

export function spansSides(fighters: readonly Combatant[]): boolean {
  for (let index = 1; index < fighters.length; index++)
    if ((fighters[index] as Combatant).side !== (fighters[0] as Combatant).side) return true;
  return false;
}

export function noteWhoShares(arena: Arena, fighters: readonly Combatant[]): void {
  if (spansSides(fighters)) arena.core.setCounter(arena.fighter(0), FOES_SHARE, 1);
}

export const isUnsettled = (arena: Arena): boolean => arena.fighter(0).counter(UNSETTLED) !== 0;

export function addUntilStepEnds(subject: Combatant, counter: string, amount: number): void {
  const { core } = subject.arena;
  const first = subject.other(0);
  if (first.counter(UNSETTLED) === 0) core.setCounter(first, UNSETTLED, 1);
  core.setCounter(subject, counter, subject.counter(counter) + amount);
}

/**
 * In a shared step a fighter sees a number as the step found it, with their own changes and nobody else's. This keeps
 * those changes. What they did in answer to another is kept apart from their own turn, which may come before or after.
 */
export class OwnChanges {
  private readonly counters: string[] = [];

  constructor(private readonly name: string) {}

  private counter({ self, reacting }: Viewpoint, subject: Combatant): string {
    const by = self.id === subject.id ? -1 : self.id;
    return (this.counters[2 * (by + 1) + Number(reacting)] ??= interned(
      `${CHANGE}${this.name}:${by < 0 ? 'self' : by}${reacting ? ':reacting' : ''}`,
    ));
  }

  of(view: Viewpoint, subject: Combatant): number {
    return subject.arena.driver.state.beforeStep ? subject.counter(this.counter(view, subject)) : 0;
  }

  add(view: Viewpoint, subject: Combatant, change: number): void {
    if (change !== 0 && subject.arena.driver.state.beforeStep)
      addUntilStepEnds(subject, this.counter(view, subject), change);
  }
}

export const HIT_POINTS = new OwnChanges('hp');
export const STANDING = new OwnChanges('standing');
export const FOES_LEFT = new OwnChanges('foes');

/** A counter, from a fall until its moment `kill`: the id of whoever caused it, plus 1. */
export const FELLED_BY = 'felled-by';

/** Noted for one whom their own rule has put out as their turn began. They do not take it, even in a shared step. */
export const TURN_LOST = new OwnChanges('turn');

/** The tag of a rule's damage at the moment `turn-start`. */
export const AT_TURN_START = 'at-turn-start';

export function noteFall(view: Viewpoint, fallen: Combatant, weapon: Weapon): void {
  if (fallen.id === view.self.id && isA(weapon, AT_TURN_START)) TURN_LOST.add(view, fallen, 1);
  const { listeners, watched, core } = fallen.arena;
  if (listeners.kill && fallen.side !== view.self.side) core.setCounter(fallen, FELLED_BY, view.self.id + 1);
  if (!watched.standing) return;
  STANDING.add(view, fallen, -1);
  if (fallen.side !== view.self.side) FOES_LEFT.add(view, view.self, -1);
}

const canBeHealed = ({ status }: Combatant): boolean => status === 'standing' || isHelpless(status);

/** Heals up to the starting hit points, and gives the gain. Someone who is down gets up if it leaves them above 0. */
export function healNow(patient: Combatant, amount: number, source: string, table: Table): number {
  const { live } = patient;
  const gain = Math.min(amount, fullHitPoints(live) - live.hp);
  if (gain <= 0 || !canBeHealed(live)) return 0;
  table.emit(hitPointsGained(live, gain, source));
  if (live.status === 'down' && live.hp > 0) table.emit(statusChanged(live, 'standing'));
  return gain;
}

/** What can wait for the end of a step. `what` is the source of the hit points, or the status. */
const WHEN_DUE = {
  healing: healNow,
  gain: (fighter: Combatant, amount: number, what: string, table: Table) =>
    fighter.standing && table.emit(hitPointsGained(fighter, amount, what)),
  status: (fighter: Combatant, _: number, what: string, table: Table) =>
    fighter.standing && table.emit(statusChanged(fighter, what as Status)),
};

/** So that it comes after the foes' blows, whichever side is listed first. */
export function asStepEnds(
  kind: keyof typeof WHEN_DUE,
  subject: Combatant,
  amount: number,
  what: string,
  table: Table,
): void {
  if (amount > 0) addUntilStepEnds(subject, interned(`${DUE}${kind}:${what}:${table.rule}`), amount);
}

/** The names of those of a fighter's counters that pass a test. */
export function sortedCounters({ arena, id }: Combatant, test: (name: string) => boolean): readonly string[] {
  const names = counterNamesOf(fighterAt(arena.driver.state, id), test);
  return names.length > 1 ? names.toSorted() : names;
}

export const isHealingDue = (fighter: Combatant): boolean =>
  sortedCounters(fighter, (name) => name.startsWith(`${DUE}healing:`)).length > 0;

const lastsTheStep = (name: string): boolean => name.startsWith(CHANGE) || name.startsWith(DUE);

export function closeSharedStep(arena: Arena): void {
  arena.core.endStep();
  if (arena.hasMoments) settleStep(arena);
}

function settleStep(arena: Arena): void {
  const first = arena.fighter(0);
  if (arena.watched.ties && first.counter(FOES_SHARE) !== 0) arena.core.setCounter(first, FOES_SHARE, 0);
  if (first.counter(UNSETTLED) !== 0) settleChanges(arena, first);
}

function settleChanges(arena: Arena, first: Combatant): void {
  const { core, driver } = arena;
  core.setCounter(first, UNSETTLED, 0);
  for (const fighter of arena.fighters) {
    for (const name of sortedCounters(fighter, lastsTheStep)) {
      if (name.startsWith(DUE)) {
        const [, kind, what = '', rule = ''] = name.split(':').map(interned);
        WHEN_DUE[kind as keyof typeof WHEN_DUE](
          fighter,
          fighter.counter(name),
          what,
          new Table(driver, rule),
        );
      }
      core.setCounter(fighter, name, 0);
    }
  }
}
