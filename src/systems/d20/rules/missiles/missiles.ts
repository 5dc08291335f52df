import { defineRule, option, type Weapon } from '../kit.js';
import { setCondition } from '../shared/conditions.js';
import { setCounter } from '../../../../language/counters.js';
import { MISSILE_DROPPED, SHOOT } from '../shared/prefers-range.js';
import { feetBetween, feetToFoes } from '../shared/space.js';
import { trueTarget } from './aim.js';
import { considerDrawing, DRAW, inPlaceOf, MISSILE_READY, wantsToShoot } from './hands.js';
import { BRACE, HELD_ARROW, shootAgain, shotOf, takeShootingTurn, UNLOADED } from './shooting.js';
import { hasMissile, isShot } from './shot.js';

const isMelee = ({ melee }: Weapon): boolean => melee;

export const missiles = defineRule({
  id: 'missiles',
  basic: true,
  summary:
    'A fighter with a missile weapon shoots or throws at a foe in range: +1 at short range and −1 at long. Ammunition is counted. After shooting they may drop the bow and draw for next round.',
  rulings: [
    'A bow or the like is in hand from the start of the first round in which there is someone to shoot at. While one that takes two hands is in hand, the shield does not count.',
    'Drawing takes the turn, unless it follows a shot. A dropped bow is not picked up until the fight is over.',
    'A shot that is aimed at a foe out of range goes for one within range.',
    'A thrown weapon needs no drawing. If it is of the same kind as the weapon in hand, the last one thrown is that one, which leaves fists. No ammunition is recovered.',
    'Each pistol of a brace takes its own turn to reload. The d8 for both at once counts where weapons have their own dice.',
    'A disrupted shooter loses the turn, and keeps the ammunition.',
    'A magic launcher and magic ammunition do not add up: the higher counts.',
    'Weapons are picked up and reloaded between encounters.',
  ],
  options: {
    short: option.number(1, 'Added to hit at short range.'),
    long: option.number(-1, 'Added to hit at long range.'),
  },
  tactics: { ...SHOOT, ...DRAW, ...BRACE },
  concerns: hasMissile,
  onlyFor: {
    roundStart: hasMissile,
    roundEnd: hasMissile,
    changeWeapon: hasMissile,
    changeAttacks: hasMissile,
    shieldBusy: hasMissile,
    hitModifier: hasMissile,
  },
  roundStart: (fighter, table) => {
    if (fighter.sheet.missile?.thrown || fighter.is(MISSILE_READY) || !wantsToShoot(fighter)) return;
    if (shotOf(fighter, table)) setCondition(fighter, MISSILE_READY, true, table);
  },
  changeWeapon: ({ fighter, weapon }) => inPlaceOf(fighter, weapon),
  shieldBusy: (fighter) => fighter.sheet.missile?.hands === 2 && fighter.is(MISSILE_READY),
  shoot: takeShootingTurn,
  heldAction: (fighter, table) => {
    if (fighter.counter(HELD_ARROW) === 0) return false;
    setCounter(fighter, HELD_ARROW, 0, table);
    fighter.later(table, 'draw');
    shootAgain(fighter, table);
    return true;
  },
  followUp: ({ fighter, what }, table) => {
    if (what === 'draw') considerDrawing(fighter, table);
    else shootAgain(fighter, table);
  },
  // A bow in hand strikes no blow in the melee phase.
  changeAttacks: ({ weapons }) => (weapons.every(isMelee) ? weapons : weapons.filter(isMelee)),
  redirect: ({ attacker, defender, weapon }, table) =>
    isShot(weapon) ? trueTarget(attacker, defender, weapon, table) : undefined,
  hitModifier: ({ attacker, defender, weapon }, _table, { short, long }) => {
    const range = attacker.sheet.missile?.range;
    if (!range || !isShot(weapon)) return 0;
    const feet = defender.side === attacker.side ? feetToFoes(attacker) : feetBetween(attacker, defender);
    return feet <= range.short ? short : feet <= range.medium ? 0 : long;
  },
  roundEnd: (fighter, table) => setCounter(fighter, HELD_ARROW, 0, table),
  betweenEncounters: (fighter, table) => {
    for (const name of [MISSILE_READY, MISSILE_DROPPED]) setCondition(fighter, name, false, table);
    for (const name of [UNLOADED, HELD_ARROW]) setCounter(fighter, name, 0, table);
  },
});
