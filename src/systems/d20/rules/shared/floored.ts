import {
  chooseFrom,
  dice,
  hitPointsGained,
  option,
  statusChanged,
  type Combatant,
  type Table,
  type Wound,
} from '../kit.js';
import { setCounter } from '../../../../language/counters.js';
import { isPresent } from '../../expedition/result.js';
import { chooses } from './special-attack.js';

export const FINISH = {
  finish: option.flag(false, 'Spend turns finishing off a foe who is down or floored, instead of attacking.'),
};

/** How many more round ends pass before the fighter rises. */
const ROUNDS = 'floored-rounds';
/** The hit points that come back on rising. */
const WINDED = 'floored-hit-points';
const workOf = (finisher: Combatant): string => `finishing-by-${finisher.id}`;

function forget(fighter: Combatant, table: Table): void {
  for (const name of [ROUNDS, WINDED, ...fighter.foes.map(workOf)]) setCounter(fighter, name, 0, table);
}

/** Floors the defender for the rest of this round and as many more as the dice show. */
export function floor({ attacker, defender, hpBefore }: Wound, rounds: string, table: Table): void {
  const later = Math.max(0, table.rollTotal(dice(rounds), 'floored', attacker, defender));
  table.emit(statusChanged(defender, 'floored', attacker));
  table.setCounter(defender, ROUNDS, later + 1);
  if (hpBefore > defender.hp) table.setCounter(defender, WINDED, hpBefore - defender.hp);
}

/** Gets a floored fighter up, with the hit points that they had before the blow. */
export function rise(fighter: Combatant, table: Table): void {
  const owed = fighter.counter(WINDED);
  if (owed > 0) table.emit(hitPointsGained(fighter, owed, 'rising'));
  table.emit(statusChanged(fighter, 'standing'));
  forget(fighter, table);
}

/** Counts off a round, and has the fighter rise after the last, unless their side has lost. */
export function recover(fighter: Combatant, table: Table): void {
  const left = fighter.counter(ROUNDS);
  if (left === 0) return;
  const inTheFight = fighter.status === 'floored' && fighter.company.some((ally) => ally.standing);
  if (!inTheFight) forget(fighter, table);
  else if (left > 1) table.setCounter(fighter, ROUNDS, left - 1);
  else rise(fighter, table);
}

/** Spends one of the `turns` that it takes to kill a floored foe. Returns false if the turn is still free. */
export function finishFloored(fighter: Combatant, turns: number, table: Table): boolean {
  const floored = fighter.foes.filter(
    (foe) => foe.status === 'floored' && foe.acting.status === 'floored' && isPresent(foe, table),
  );
  if (floored.length === 0 || !chooses(fighter, 'finish', table)) return false;
  const work = workOf(fighter);
  const victim = floored.find((foe) => foe.counter(work) > 0) ?? chooseFrom(fighter, floored, table);
  if (!victim) return false;
  const spent = victim.counter(work) + 1;
  if (spent < turns) {
    table.setCounter(victim, work, spent);
  } else {
    table.emit(statusChanged(victim, 'dead', fighter));
    forget(victim, table);
  }
  return true;
}
