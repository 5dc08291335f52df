import type { Table } from '../engine/table.js';
import { type Someone } from '../events/create.js';
import { counterOf } from '../reducers/live-fighter.js';
import { fighterAt } from '../reducers/selectors.js';

export const counterOn = (fighter: Someone, name: string, table: Table): number =>
  counterOf(fighterAt(table.state, fighter.id), name);

/** Logs nothing if the counter has that value already. */
export function setCounter(fighter: Someone, name: string, value: number, table: Table): void {
  if (counterOn(fighter, name, table) !== value) table.setCounter(fighter, name, value);
}
