import { nobody, ruleApplied, type Combatant, type Table } from '../kit.js';
import { setCondition } from '../shared/conditions.js';
import { setCounter } from '../shared/counters.js';
import { setStrength } from '../shared/movement.js';

/** Each of these costs a turn. */
export const PRONE = 'prone';
export const DISTRACTED = 'distracted';
/** The strength of each of these is the number of the victim's turns that it has yet to spoil. */
export const BLINDED = 'blinded';
export const TAUNTED = 'taunted';
/** Its strength is the taunter's id plus 1. */
export const TAUNTER = 'taunted-by';

const LASTING = [
  [BLINDED, 'turn-blinded'],
  [TAUNTED, 'turn-taunted'],
] as const;

/** One who is getting up in this very step is not put down again, whichever of the two is listed first. */
export function costTurn(fighter: Combatant, condition: string, table: Table): void {
  if (!fighter.is(condition)) setCondition(fighter, condition, true, table);
}

/** The cap of 2 allows for the present round's turn and the next one's. */
export function spoilTurn(fighter: Combatant, condition: string, table: Table): void {
  setStrength(fighter, condition, Math.min(2, fighter.condition(condition) + 1), table);
}

/** Returns true if the turn goes on getting up or looking round. */
export function beginTurn(fighter: Combatant, table: Table): boolean {
  for (const [condition, felt] of LASTING) if (fighter.is(condition)) setCounter(fighter, felt, 1, table);
  if (!fighter.is(PRONE) && !fighter.is(DISTRACTED)) return false;
  table.emit(ruleApplied(fighter, nobody, fighter.is(PRONE) ? 'gets-up' : 'looks-round'));
  for (const name of [PRONE, DISTRACTED]) if (fighter.is(name)) setCondition(fighter, name, false, table);
  return true;
}

export function wearOff(fighter: Combatant, table: Table): void {
  for (const [condition, felt] of LASTING) {
    if (fighter.counter(felt) === 0) continue;
    setCounter(fighter, felt, 0, table);
    setStrength(fighter, condition, fighter.pending(condition) - 1, table);
  }
  if (!fighter.is(TAUNTED)) setStrength(fighter, TAUNTER, 0, table);
}

export function shakeOff(fighter: Combatant, table: Table): void {
  for (const name of [PRONE, DISTRACTED, BLINDED, TAUNTED, TAUNTER]) setStrength(fighter, name, 0, table);
}

export function taunterOf(fighter: Combatant): Combatant | undefined {
  const taunter = fighter.is(TAUNTED) ? fighter.other(fighter.condition(TAUNTER) - 1) : undefined;
  return taunter?.standing ? taunter : undefined;
}
