import { SheetFact } from '../../procedure/sheet-fact.js';
import {
  altered,
  option,
  ruleApplied,
  nobody,
  standingOnSide,
  type Combatant,
  type Table,
  type Weapon,
} from '../kit.js';
import type { WeaponSheet } from '../../procedure/sheet.js';
import { damagePerTurn } from '../../procedure/threat.js';
import { shunsMelee } from '../field/muster.js';
import { setCondition } from '../shared/conditions.js';
import { AMMUNITION_USED, mayShoot, MISSILE_DROPPED, SHOOT, shotsLeft } from '../shared/prefers-range.js';
import { feetToFoes, isEngaged, standingIn } from '../shared/space.js';
import { FISTS } from '../shared/special-attack.js';
import { fightsOnlyAtRange } from './shot.js';

/** A condition: the bow or the like is in hand, and the melee weapon is not. */
export const MISSILE_READY = 'missile-in-hand';

export const DRAW = {
  draw: option.word(
    ['in-time', 'when-engaged'],
    'Drop the bow and draw after the last shot before a foe can close, or before the last friend in front is likely to fall; or wait and lose a turn to it.',
  ),
};

const heldLauncher = new SheetFact(({ sheet }): Weapon => {
  const { id, tags } = sheet.missile as WeaponSheet;
  return altered(FISTS, { name: id, tags, melee: false });
});

const shootsInMelee = (fighter: Combatant): boolean =>
  fighter.tactic(SHOOT, 'shoot') === 'always' || fightsOnlyAtRange(fighter.sheet);

export const wantsToShoot = (fighter: Combatant): boolean =>
  mayShoot(fighter) && (!isEngaged(fighter) || shootsInMelee(fighter));

/** What the fighter holds in place of their own melee weapon, if anything. */
export function inPlaceOf(fighter: Combatant, weapon: Weapon): Weapon | undefined {
  const { missile, weapon: own } = fighter.sheet;
  if (!missile || !weapon.melee || weapon.name !== own.id) return undefined;
  // Held and not shot, it settles initiative, and a free blow with it is as weak as a fist.
  if (fighter.is(MISSILE_READY)) return heldLauncher.of(fighter);
  const isGone = missile.id === own.id && fighter.counter(AMMUNITION_USED) > 0 && shotsLeft(fighter) === 0;
  return isGone ? FISTS : undefined;
}

export function dropAndDraw(fighter: Combatant, table: Table): void {
  table.emit(ruleApplied(fighter, nobody, 'drops-missile-and-draws'));
  setCondition(fighter, MISSILE_READY, false, table);
  setCondition(fighter, MISSILE_DROPPED, true, table);
}

/** No more than this many can strike one fighter. */
const MOST_ASSAILANTS = 8;

const foremostFoes = (fighter: Combatant, table: Table): Combatant[] =>
  standingIn(fighter, 1 - fighter.side, 'front', table, MOST_ASSAILANTS);

/** A foe in the same step may or may not have shot yet, so only what they carry is looked at. */
const hangsBack = (foe: Combatant): boolean =>
  foe.sheet.missile !== undefined && !foe.sheet.missile.thrown && !foe.is(MISSILE_DROPPED);

/** Whether all that stands between the fighter and the foe is one friend, who is likely to fall within the round. */
function isNextInLine(fighter: Combatant, table: Table): boolean {
  const { side } = fighter;
  const [last, another] = standingIn(fighter, side, 'front', table, 2);
  if (!last || another || !isEngaged(last) || standingOnSide(table.state, side, 'second') > 0) return false;
  if (shunsMelee(fighter)) return false;
  const foes = foremostFoes(fighter, table);
  return foes.reduce((sum, foe) => sum + damagePerTurn(foe, last), 0) >= last.acting.hp;
}

function isAboutToBeCharged(fighter: Combatant, table: Table): boolean {
  if (shootsInMelee(fighter) || fighter.tactic(DRAW, 'draw') !== 'in-time') return false;
  if (fighter.post !== 'front' && !isNextInLine(fighter, table)) return false;
  return foremostFoes(fighter, table).some((foe) => !hangsBack(foe) && feetToFoes(fighter) <= foe.pace);
}

/** After shooting, the change of weapons costs nothing. */
export function considerDrawing(fighter: Combatant, table: Table): void {
  if (fighter.pending(MISSILE_READY) === 0) return;
  if (shotsLeft(fighter) === 0) {
    dropAndDraw(fighter, table);
    return;
  }
  if (shootsInMelee(fighter)) return;
  const question = {
    purpose: 'draw',
    options: ['keep-shooting', 'draw'] as const,
    stake: feetToFoes(fighter),
  };
  const answer = table.decide(fighter, question, () =>
    isAboutToBeCharged(fighter, table) ? 'draw' : 'keep-shooting',
  );
  if (answer === 'draw') dropAndDraw(fighter, table);
}
