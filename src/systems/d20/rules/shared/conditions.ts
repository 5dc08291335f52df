import type { Combatant, Table } from '../kit.js';

/** Until the round ends, it spoils a spell or a shot. */
export const DISRUPTED = 'disrupted';

/** Gives or takes a condition, and logs nothing if the fighter is already that way. */
export function setCondition(fighter: Combatant, name: string, has: boolean, table: Table): void {
  if (has !== (fighter.pending(name) !== 0)) table.setCondition(fighter, name, has ? 1 : 0);
}

/** Gives a condition a strength, which may be 0 or less, and logs nothing if it has that already. */
export function setStrength(fighter: Combatant, name: string, strength: number, table: Table): void {
  if (fighter.pending(name) !== strength) table.setCondition(fighter, name, strength);
}
