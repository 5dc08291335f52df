import type { KeyedDice } from '../dice/keyed-dice.js';
import type { LiveState } from '../reducers/live-state.js';
import { Driver } from './driver.js';

/** A plan costs more than it saves in a batch that does the work only a few times. */
const PATIENCE = 100;

/** Plays with keyed dice, for batches. */
export class KeyedDriver extends Driver {
  constructor(
    private readonly dice: KeyedDice,
    live?: LiveState,
    patience = PATIENCE,
  ) {
    super(live && { live, dice, seats: undefined, patience });
  }

  face(sides: number, purpose: string, fighter: number): number {
    return this.dice.roll(sides, purpose, fighter);
  }
}
