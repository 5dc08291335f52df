import type { Status } from '../events/event.js';
import { withItem } from './chunked.js';
import { joinedFighter, withMark } from './fighter.js';
import { fighterAt } from './selectors.js';
import type { CombatState, FighterState } from './state.js';

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * Hands the reducers the parts of a state to write on. Given copies, they are pure. A batch has no use for a state once
 * the next is made, so its editor gives them the parts themselves.
 */
export interface Editor {
  readonly isInPlace: boolean;
  open(state: CombatState): Writable<CombatState>;
  /** The rest take what `open` or `fighter` gave. */
  fighter(next: Writable<CombatState>, id: number): Writable<FighterState>;
  join(next: Writable<CombatState>, id: number, side: number, hp: number): void;
  setStation(fighter: Writable<FighterState>, status: Status, post: string): void;
  setCondition(fighter: Writable<FighterState>, name: string, value: number): void;
  setCounter(fighter: Writable<FighterState>, name: string, value: number): void;
  /** Keeps the fighters as they now are in `beforeStep`, or empties it. */
  keepBeforeStep(next: Writable<CombatState>, keeps: boolean): void;
}

class Copier implements Editor {
  readonly isInPlace = false;

  open({ round, fighters, beforeStep, standing, field, outcome }: CombatState): Writable<CombatState> {
    return { round, fighters, beforeStep, standing, field, outcome };
  }

  fighter(next: Writable<CombatState>, id: number): Writable<FighterState> {
    const { side, status, post, hp, startingHp, conditions, counters } = fighterAt(next, id);
    const copy = { side, status, post, hp, startingHp, conditions, counters };
    next.fighters = withItem(next.fighters, id, copy);
    return copy;
  }

  join(next: Writable<CombatState>, id: number, side: number, hp: number): void {
    next.fighters = withItem(next.fighters, id, joinedFighter(side, hp));
  }

  setStation(fighter: Writable<FighterState>, status: Status, post: string): void {
    fighter.status = status;
    fighter.post = post;
  }

  setCondition(fighter: Writable<FighterState>, name: string, value: number): void {
    fighter.conditions = withMark(fighter.conditions, name, value);
  }

  setCounter(fighter: Writable<FighterState>, name: string, value: number): void {
    fighter.counters = withMark(fighter.counters, name, value);
  }

  keepBeforeStep(next: Writable<CombatState>, keeps: boolean): void {
    next.beforeStep = keeps ? next.fighters : null;
  }
}

export const COPIER: Editor = new Copier();
