import { STATUSES } from '../../events/event.js';
import { conditionOf, counterOf, LiveFighter } from '../../reducers/live-fighter.js';
import type { FighterState } from '../../reducers/state.js';

/** A number that each fighter has in the state. */
export class Gauge {
  /**
   * @param mark The name of the counter or the condition.
   * @param number Tells it from the game's others, if it is watched.
   */
  constructor(
    readonly kind: 'hp' | 'counter' | 'condition' | 'standing' | 'marked' | 'status' | 'startingHp',
    readonly mark = '',
    readonly number = -1,
    readonly isWatched = false,
  ) {}

  of(fighter: FighterState): number {
    const { kind } = this;
    if (kind === 'hp') return fighter.hp;
    if (kind === 'standing') return fighter.status === 'standing' ? 1 : 0;
    if (kind === 'counter') return counterOf(fighter, this.mark);
    if (kind === 'condition') return conditionOf(fighter, this.mark);
    if (kind === 'marked') return fighter instanceof LiveFighter && fighter.conditionList === null ? 0 : 1;
    return kind === 'status' ? STATUSES.indexOf(fighter.status) : fighter.startingHp;
  }
}

export const STANDING = new Gauge('standing', '', -1, true);
export const STATUS = new Gauge('status');
export const HIT_POINTS = new Gauge('hp');
export const STARTING_HP = new Gauge('startingHp');
/** It is 0 if they are known to have no condition, as only a batch knows. */
export const MARKED = new Gauge('marked');
