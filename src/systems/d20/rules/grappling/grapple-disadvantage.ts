import { SHIELD_BROKEN } from '../../../../reducers/state.js';
import {
  altered,
  constant,
  defineRule,
  isA,
  option,
  ruleApplied,
  SIZES,
  type Combatant,
  type Table,
} from '../kit.js';
import { setCondition, setStrength } from '../shared/conditions.js';
import { GRAPPLE, HELD, LOCKED, markOf } from '../shared/grapple.js';
import { chooses, specialAttack } from '../shared/special-attack.js';

const tactics = {
  ...GRAPPLE,
  shieldGrapple: option.flag(false, 'Start a grapple with the shield, whenever that is allowed.'),
};

const BY_HAND = specialAttack('grapple', constant(0));
const BY_SHIELD = specialAttack('shield-grapple', constant(0));

/** On a fighter who started a lock with their shield: whom it is pressed against. */
const SHIELD_LOCK = 'shield-lock';
const lockWith = (foe: Combatant): string => `locked-with-${foe.id}`;

/** Reads the step as it began, so that a lock lasts through the step in which it is broken. */
function partnersOf(fighter: Combatant): Combatant[] {
  if (!fighter.is(LOCKED)) return [];
  return fighter.foes.filter((foe) => fighter.is(lockWith(foe)) && foe.acting.standing);
}

const holdsByShield = (fighter: Combatant, foe: Combatant): boolean =>
  fighter.condition(SHIELD_LOCK) === markOf(foe) && !fighter.is(SHIELD_BROKEN);

const shieldBusy = (fighter: Combatant): boolean =>
  partnersOf(fighter).some((foe) => holdsByShield(fighter, foe));

function setLock(a: Combatant, b: Combatant, locked: boolean, table: Table): void {
  for (const [fighter, foe] of [
    [a, b],
    [b, a],
  ] as const) {
    setCondition(fighter, lockWith(foe), locked, table);
    if (!locked && fighter.pending(SHIELD_LOCK) === markOf(foe)) setStrength(fighter, SHIELD_LOCK, 0, table);
    const inAny = fighter.foes.some((other) => fighter.pending(lockWith(other)) !== 0);
    setCondition(fighter, LOCKED, inAny, table);
    setCondition(fighter, HELD, inAny, table);
  }
}

function release(fighter: Combatant, table: Table): void {
  if (fighter.pending(LOCKED) === 0) return;
  for (const foe of fighter.foes)
    if (fighter.pending(lockWith(foe)) !== 0) setLock(fighter, foe, false, table);
}

function releaseIfFallen(fighter: Combatant, table: Table): void {
  if (!fighter.standing) release(fighter, table);
}

const bulk = (fighter: Combatant): number => SIZES.indexOf(fighter.sheet.size);

export const grappleDisadvantage = defineRule({
  id: 'grapple-disadvantage',
  slot: 'grappling',
  summary:
    'A grappling hit locks both fighters: they attack with disadvantage, and others attack them with advantage. It cannot be tried on a larger foe. ' +
    "A shield may start it; its bearer escapes the disadvantage but loses the shield's defence.",
  rulings: [
    "A grapple is one attack in place of all the turn's attacks, and does no damage. Against a larger foe the fighter strikes as usual.",
    'A lock lasts until one of the two falls. Both count as held, and both go on attacking any foe with their weapons.',
    'A locked fighter starts no other grapple, but can be grappled by a second foe. A shield spares its bearer only the disadvantage of the lock that it started.',
  ],
  tactics,
  reads: ['size'],
  concerns: (sheet) => sheet.tactics.grapple === true || sheet.tactics.shieldGrapple === true,
  manoeuvre: ({ attacker, defender }, table) => {
    if (bulk(defender) > bulk(attacker) || partnersOf(attacker).length > 0) return undefined;
    if (attacker.shield && attacker.tactic(tactics, 'shieldGrapple'))
      return chooses(attacker, 'shield-grapple', table, defender) ? BY_SHIELD : undefined;
    return attacker.tactic(tactics, 'grapple') && chooses(attacker, 'grapple', table, defender)
      ? BY_HAND
      : undefined;
  },
  advantage: ({ attacker, defender }) => {
    const hampered = partnersOf(attacker).some((foe) => !holdsByShield(attacker, foe));
    const holders = partnersOf(defender);
    const exposed = holders.length > 0 && !holders.includes(attacker.live);
    if (exposed) return hampered ? 'both' : 'advantage';
    return hampered ? 'disadvantage' : undefined;
  },
  insteadOfDamage: ({ attacker, defender, weapon }, table) => {
    const byShield = isA(weapon, BY_SHIELD.name);
    if (!byShield && !isA(weapon, BY_HAND.name)) return false;
    table.emit(ruleApplied(attacker, defender, 'lock'));
    // One who fell earlier in a shared step must end it as if they had fallen later.
    if (!attacker.live.standing) return true;
    setLock(attacker, defender, true, table);
    if (byShield) setStrength(attacker, SHIELD_LOCK, markOf(defender), table);
    return true;
  },
  shieldBusy,
  // The shield arm is still in use, so it cannot join the other on the weapon.
  changeWeapon: ({ fighter, weapon }) =>
    weapon.inTwoHands && shieldBusy(fighter) ? altered(weapon, { inTwoHands: false }) : undefined,
  afterWound: ({ defender }, table) => {
    releaseIfFallen(defender, table);
  },
  roundEnd: releaseIfFallen,
  betweenEncounters: release,
});
