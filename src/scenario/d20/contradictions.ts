import type { HitDice } from '../../engine/d20/sheet.js';
import { WEAPONS } from '../../rules/gear.js';
import type { CheckedFighter } from './fighter-field.js';

export function levelOf(hd: HitDice): number {
  return Math.max(1, Math.floor(hd.dice));
}

function checkHands({ values, places }: CheckedFighter): void {
  const { grip, offhand } = values;
  const hasShield = values.shield !== undefined && values.shield.type !== 'none';
  const hasOffhand = offhand !== undefined && offhand.type !== 'fists';
  if (hasOffhand && WEAPONS.get(offhand.type)?.hands === 2) {
    places.offhand?.refuse(`The ${offhand.type} is two-handed, so it cannot be an offhand weapon.`);
  }
  if (hasOffhand && hasShield)
    places.offhand?.refuse('An offhand weapon and a shield need the same hand. Keep one.');

  // A weapon that was refused says nothing about hands.
  const weapon = WEAPONS.get(places.weapon ? (values.weapon?.type ?? '') : 'fists');
  if (!weapon) return;
  if (grip === 'two-handed' && weapon.hands === 1) {
    places.grip?.refuse(
      `The grip is two-handed, but the weapon (${weapon.id}) is one-handed. Remove the grip.`,
    );
  } else if (grip === 'one-handed' && weapon.hands === 2) {
    places.grip?.refuse(
      `The grip is one-handed, but the weapon (${weapon.id}) is two-handed. Remove the grip.`,
    );
  }
  if (weapon.hands === 2 || (weapon.hands === 'either' && grip === 'two-handed')) {
    const cause = `The ${weapon.id} ${weapon.hands === 2 ? 'is two-handed' : 'has a two-handed grip'}`;
    if (hasShield) places.shield?.refuse(`${cause}, which leaves no hand for a shield. Keep one of them.`);
    if (hasOffhand)
      places.offhand?.refuse(`${cause}, which leaves no hand for an offhand weapon. Keep one of them.`);
  }
}

/** Refuses keys of one fighter that cannot all be true, and warns of those that another key makes idle. */
export function checkContradictions(fighter: CheckedFighter): void {
  const { armour, ac, hd, level, attacks, weapon } = fighter.values;
  const { places } = fighter;
  checkHands(fighter);
  if (ac !== undefined && armour && armour.type !== 'none') {
    places.ac?.refuse(
      `ac is a natural armour class in place of worn armour, so it cannot go with ${armour.type}. Keep one.`,
    );
  }
  if (hd && level !== undefined && level !== levelOf(hd)) {
    places.level?.refuse(`level is ${level}, but hd makes it ${levelOf(hd)}. Keep one.`);
  }
  if (attacks?.length && weapon && weapon.type !== 'fists') {
    places.weapon?.warn(
      `The weapon (${weapon.type}) is not used: a fighter with attacks makes those instead.`,
    );
  }
}
