import {
  altered,
  conditionGained,
  isA,
  nobody,
  option,
  ruleApplied,
  type Blow,
  type Combatant,
  type FighterSheet,
  type Table,
  type Weapon,
} from '../kit.js';
import { setCondition } from './conditions.js';
import { setCounter } from '../../../../language/counters.js';
import { FISTS } from './special-attack.js';

const PARRYING = 'parrying';
const WEAPON_BROKEN = 'weapon-broken';
const SHIELD_MET = 'met-by-shield';

const PARRY = {
  parry: option.word(
    ['never', 'always', 'when-hurt', 'when-outnumbered'],
    'When to give up the attack and parry: never, always, at half hit points or fewer, or while more foes than friends are standing.',
  ),
};

export const PARRY_RULINGS = [
  'A parry is declared before initiative, lasts the round, and meets only melee attacks.',
  'It takes a weapon: fists and natural attacks cannot parry.',
  'A broken weapon ends the parry, and leaves its owner with fists.',
];

/** Reach that another rule has lent the fighter outlasts the weapon. */
function bareHands({ sheet }: Combatant, { reach }: Weapon): Weapon {
  const lent = reach !== sheet.weapon.reach && reach !== sheet.weapon.thrustsAs?.reach;
  return lent ? altered(FISTS, { reach }) : FISTS;
}

const countStanding = (fighters: readonly Combatant[]): number =>
  fighters.filter((each) => each.standing).length;

function wantsToParry(fighter: Combatant): boolean {
  const tactic = fighter.tactic(PARRY, 'parry');
  if (tactic === 'when-hurt') return fighter.hp * 2 <= fighter.startingHp;
  if (tactic === 'when-outnumbered') return countStanding(fighter.foes) > countStanding(fighter.company);
  return tactic === 'always';
}

const mayParry = ({ tactics }: FighterSheet): boolean => (tactics.parry ?? 'never') !== 'never';

/** What every parry rule does alike: the stance is declared, costs the turn, and may cost the weapon. */
export const PARRY_STANCE = {
  tactics: PARRY,
  concerns: mayParry,
  roundStart: (fighter: Combatant, table: Table): void => {
    if (!mayParry(fighter.sheet) || fighter.weapon.natural || isA(fighter.weapon, 'fists')) return;
    const question = { purpose: 'parry', options: ['attack', 'parry'] };
    const choice = table.decide(fighter, question, () => (wantsToParry(fighter) ? 'parry' : 'attack'));
    setCondition(fighter, PARRYING, choice === 'parry', table);
  },
  insteadOfAttacking: (fighter: Combatant, table: Table): boolean => {
    if (fighter.is(PARRYING)) table.emit(ruleApplied(fighter, nobody, 'parries'));
    return fighter.is(PARRYING);
  },
  changeWeapon: ({ fighter, weapon }: { fighter: Combatant; weapon: Weapon }): Weapon | undefined =>
    weapon.name === fighter.sheet.weapon.id && fighter.is(WEAPON_BROKEN)
      ? bareHands(fighter, weapon)
      : undefined,
  roundEnd: (fighter: Combatant, table: Table): void => setCondition(fighter, PARRYING, false, table),
};

/** Whether the defender's weapon stands in the way of this blow. */
export function isParried({ defender, weapon }: Blow): boolean {
  return weapon.melee && defender.is(PARRYING) && defender.pending(WEAPON_BROKEN) === 0;
}

export function breakWeapon({ attacker, defender }: Blow, table: Table): void {
  table.emit(conditionGained(defender, WEAPON_BROKEN, attacker));
}

/** Tells a parry, later in the same stage, that the shield has had its turn at this blow. */
export function noteShieldMet(defender: Combatant, table: Table): void {
  if (defender.is(PARRYING)) setCounter(defender, SHIELD_MET, 1, table);
}

/** Whether the shield met this blow. Asking clears the note. */
export function takeShieldMet(defender: Combatant, table: Table): boolean {
  const met = defender.counter(SHIELD_MET) !== 0;
  setCounter(defender, SHIELD_MET, 0, table);
  return met;
}
