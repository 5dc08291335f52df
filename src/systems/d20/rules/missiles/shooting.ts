import {
  altered,
  dice,
  isA,
  nobody,
  option,
  ruleApplied,
  type Combatant,
  type Table,
  type Weapon,
} from '../kit.js';
import { wantsToCast } from '../shared/casting.js';
import { DISRUPTED, setCondition } from '../shared/conditions.js';
import { setCounter } from '../../../../language/counters.js';
import { AMMUNITION_USED, shotsLeft } from '../shared/prefers-range.js';
import { gapBetweenLines, isEngaged } from '../shared/space.js';
import { hasTarget } from './aim.js';
import { dropAndDraw, MISSILE_READY, wantsToShoot } from './hands.js';
import { plainShot, SHOT } from './shot.js';

/** Counters: the turns of reloading still owed, and an arrow that waits for the held actions. */
export const UNLOADED = 'turns-to-reload';
export const HELD_ARROW = 'held-arrow';

export const BRACE = {
  brace: option.word(['one', 'both'], 'Fire a brace of pistols one at a time, or both at once.'),
};

/** The shot that the fighter could make now, if they have a target. */
export function shotOf(fighter: Combatant, table: Table): Weapon | undefined {
  const plain = plainShot(fighter);
  const shot = plain && fighter.holding(plain);
  return shot && !shot.melee && hasTarget(fighter, shot, table) ? shot : undefined;
}

/** How many shots are ready without reloading. */
function loaded(fighter: Combatant): number {
  const { reload = 0, pairDamage } = fighter.sheet.missile ?? {};
  const empty = reload > 0 ? Math.ceil(fighter.counter(UNLOADED) / reload) : 0;
  return Math.min(shotsLeft(fighter), (pairDamage ? 2 : 1) - empty);
}

function firesBoth(fighter: Combatant, table: Table): boolean {
  const question = { purpose: 'brace', options: ['one', 'both'] as const };
  return (
    loaded(fighter) > 1 && table.decide(fighter, question, () => fighter.tactic(BRACE, 'brace')) === 'both'
  );
}

function loose(fighter: Combatant, shot: Weapon, table: Table): void {
  const { reload = 0, pairDamage } = fighter.sheet.missile ?? {};
  if (fighter.is(DISRUPTED)) {
    table.emit(ruleApplied(fighter, nobody, 'shot-spoilt'));
    return;
  }
  const both = pairDamage !== undefined && firesBoth(fighter, table);
  const used = both ? 2 : 1;
  table.setCounter(fighter, AMMUNITION_USED, fighter.counter(AMMUNITION_USED) + used);
  setCounter(fighter, UNLOADED, fighter.counter(UNLOADED) + used * reload, table);
  fighter.attackAgain(both ? altered(shot, { damage: dice(pairDamage) }) : shot);
}

export function shootAgain(fighter: Combatant, table: Table): void {
  const shot = wantsToShoot(fighter) && loaded(fighter) > 0 ? shotOf(fighter, table) : undefined;
  if (shot) loose(fighter, shot, table);
}

function reloadOnce(fighter: Combatant, table: Table): void {
  table.emit(ruleApplied(fighter, nobody, 'reloads'));
  setCounter(fighter, UNLOADED, fighter.counter(UNLOADED) - 1, table);
}

function fire(fighter: Combatant, shot: Weapon, table: Table): void {
  const isRapid = isA(shot, SHOT.rapid) && !fighter.is(DISRUPTED);
  if (isRapid && isA(shot, SHOT.awaited)) setCounter(fighter, HELD_ARROW, 1, table);
  else {
    if (!isA(shot, 'thrown')) fighter.later(table, 'draw');
    if (isRapid) fighter.later(table, 'second-shot');
  }
  loose(fighter, shot, table);
}

/** The fighter's part in the missile phase. True if it uses up the turn. */
export function takeShootingTurn(fighter: Combatant, table: Table): boolean {
  const isReady = fighter.is(MISSILE_READY);
  const isWilling = wantsToShoot(fighter);
  if ((!isReady && !isWilling) || wantsToCast(fighter)) return false;
  const shot = shotsLeft(fighter) > 0 ? shotOf(fighter, table) : undefined;
  if (!shot) {
    if (!isReady || (gapBetweenLines(fighter) > 0 && !isEngaged(fighter))) return false;
    dropAndDraw(fighter, table);
    return true;
  }
  const use = loaded(fighter) > 0 ? 'shoot' : 'reload';
  const other = isReady ? 'draw' : 'hold';
  const answer = table.decide(fighter, { purpose: 'shoot', options: [use, other] }, () =>
    isWilling ? use : other,
  );
  if (answer === 'hold') return false;
  if (answer === 'draw') dropAndDraw(fighter, table);
  else {
    if (!isA(shot, 'thrown')) setCondition(fighter, MISSILE_READY, true, table);
    if (answer === 'shoot') fire(fighter, shot, table);
    else reloadOnce(fighter, table);
  }
  return true;
}
