import { CORE_TACTICS } from '../../procedure/targeting.js';
import {
  chooseFrom,
  isA,
  nthStandingFoe,
  nthStandingOnSide,
  ruleApplied,
  standingFoes,
  standingOnSide,
  type Combatant,
  type Table,
  type Weapon,
} from '../kit.js';
import { longestShot } from '../shared/prefers-range.js';
import { feetBetween, feetToFoes, inSpace, isEngaged } from '../shared/space.js';
import { isShot, SHOT } from './shot.js';

/** Standing fighters, by number, so that no list of them need be made. */
interface Crowd {
  readonly count: number;
  readonly nth: (index: number) => Combatant;
}

type Test = (fighter: Combatant) => boolean;

const foesOf = (fighter: Combatant, { state }: Table, post?: string): Crowd => ({
  count: standingFoes(state, fighter.side, post),
  nth: (index) => fighter.other(nthStandingFoe(state, fighter.side, index, post)),
});

const alliesOf = (fighter: Combatant, { state }: Table, post?: string): Crowd => ({
  count: standingOnSide(state, fighter.side, post),
  nth: (index) => fighter.other(nthStandingOnSide(state, fighter.side, index, post)),
});

const frontOf = (fighter: Combatant): string | undefined => (inSpace(fighter) ? 'front' : undefined);

const those = ({ count, nth }: Crowd, test: Test): Combatant[] =>
  Array.from({ length: count }, (_, index) => nth(index)).filter(test);

/** In a crowd larger than this, so many blind draws come before any list is made. The odds stay even. */
const BLIND_DRAWS = 12;

function draw(crowd: Crowd, test: Test, roll: (sides: number) => number): Combatant | undefined {
  for (let tries = 0; crowd.count > BLIND_DRAWS && tries < BLIND_DRAWS; tries++) {
    const drawn = crowd.nth(roll(crowd.count) - 1);
    if (test(drawn)) return drawn;
  }
  const fit = those(crowd, test);
  return fit[fit.length > 1 ? roll(fit.length) - 1 : 0];
}

const reachOf = (shooter: Combatant, weapon: Weapon): number =>
  isShot(weapon) ? longestShot(shooter, weapon) : Infinity;

function inRangeOf(shooter: Combatant, weapon: Weapon): Test {
  const longest = reachOf(shooter, weapon);
  return (foe) => feetBetween(shooter, foe) <= longest;
}

export function hasTarget(shooter: Combatant, shot: Weapon, table: Table): boolean {
  if (isA(shot, SHOT.barred) || feetToFoes(shooter) > longestShot(shooter, shot)) return false;
  const longest = reachOf(shooter, shot);
  const { state } = table;
  for (let index = 0, count = standingFoes(state, shooter.side); index < count; index++)
    if (feetBetween(shooter, shooter.other(nthStandingFoe(state, shooter.side, index))) <= longest)
      return true;
  return false;
}

/** One of the shooter's friends who are in the melee, at random. */
export const drawCover = (shooter: Combatant, table: Table): Combatant | undefined =>
  draw(alliesOf(shooter, table, frontOf(shooter)), isEngaged, (sides) => table.roll(sides, 'cover', shooter));

function drawFromMelee(shooter: Combatant, inRange: Test, table: Table): Combatant | undefined {
  const foes = foesOf(shooter, table, frontOf(shooter));
  const allies = alliesOf(shooter, table, frontOf(shooter));
  const melee: Crowd = {
    count: foes.count + allies.count,
    nth: (index) => (index < foes.count ? foes.nth(index) : allies.nth(index - foes.count)),
  };
  const isInIt: Test = (each) =>
    each.id !== shooter.id && isEngaged(each) && (each.side === shooter.side || inRange(each));
  return draw(melee, isInIt, (sides) => table.roll(sides, 'stray-target', shooter));
}

/** Whom a missile or a spell goes for, once it is aimed at this foe. The weapon is as `shooter.holding` gives it. */
export function trueTarget(shooter: Combatant, aimedAt: Combatant, weapon: Weapon, table: Table): Combatant {
  const isTrue =
    !isA(weapon, SHOT.scattered) &&
    !isA(weapon, SHOT.volley) &&
    feetBetween(shooter, aimedAt) <= reachOf(shooter, weapon);
  return isTrue ? aimedAt : strayTarget(shooter, aimedAt, weapon, table);
}

function strayTarget(shooter: Combatant, aimedAt: Combatant, weapon: Weapon, table: Table): Combatant {
  const inRange = inRangeOf(shooter, weapon);
  const foes = foesOf(shooter, table);
  let target = isA(weapon, SHOT.scattered) ? drawFromMelee(shooter, inRange, table) : undefined;
  if (!target && (isA(weapon, SHOT.volley) || !inRange(aimedAt))) {
    target =
      isA(weapon, SHOT.volley) || shooter.tactic(CORE_TACTICS, 'target') === 'random'
        ? draw(foes, inRange, (sides) => table.roll(sides, 'missile-target', shooter))
        : chooseFrom(shooter, those(foes, inRange), table);
  }
  if (!target || target.id === aimedAt.id) return aimedAt;
  table.emit(ruleApplied(shooter, target, 'shot-goes-elsewhere'));
  return target;
}
