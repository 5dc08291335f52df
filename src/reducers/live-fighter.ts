import type { Status } from '../events/event.js';
import { markIn, type MarkList, marksIn, namesIn } from './mark-list.js';
import type { FighterState, Marks } from './state.js';

/** A fighter's state as a batch keeps it: one object, which the reducers write on again and again. */
export class LiveFighter implements FighterState {
  side = 0;
  status: Status = 'waiting';
  post = '';
  hp = 0;
  startingHp = 0;
  conditionList: MarkList = null;
  counterList: MarkList = null;
  hasJoined = false;
  /** Themselves, until something happens to them in a shared step. */
  asStepBegan: LiveFighter = this;

  /** These two are made anew for each reading. `conditionOf` and `counterOf` are quicker. */
  get conditions(): Marks {
    return marksIn(this.conditionList);
  }

  get counters(): Marks {
    return marksIn(this.counterList);
  }

  copy(from: LiveFighter): void {
    this.side = from.side;
    this.status = from.status;
    this.post = from.post;
    this.hp = from.hp;
    this.startingHp = from.startingHp;
    this.conditionList = from.conditionList;
    this.counterList = from.counterList;
  }

  reset(side: number, status: Status, hp: number): void {
    this.side = side;
    this.status = status;
    this.post = '';
    this.hp = this.startingHp = hp;
    this.conditionList = this.counterList = null;
  }
}

export const conditionOf = (fighter: FighterState, name: string): number =>
  fighter instanceof LiveFighter ? markIn(fighter.conditionList, name) : (fighter.conditions[name] ?? 0);

export const counterOf = (fighter: FighterState, name: string): number =>
  fighter instanceof LiveFighter ? markIn(fighter.counterList, name) : (fighter.counters[name] ?? 0);

/** Those that pass a test. */
export const counterNamesOf = (fighter: FighterState, test: (name: string) => boolean): readonly string[] =>
  fighter instanceof LiveFighter
    ? namesIn(fighter.counterList, test)
    : Object.keys(fighter.counters).filter(test);

/** The fighter as they now are, whatever events come after. */
export function lasting(fighter: FighterState): FighterState {
  if (!(fighter instanceof LiveFighter)) return fighter;
  const copy = new LiveFighter();
  copy.copy(fighter);
  return copy;
}
