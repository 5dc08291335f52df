import {
  altered,
  constant,
  defineRule,
  isA,
  option,
  SURPRISED,
  tagged,
  type Combatant,
  type Weapon,
} from '../kit.js';
import { FINISH, finishFloored, floor, recover } from '../shared/floored.js';
import { saves } from '../shared/saving-throw.js';
import { announced, chooses, specialAttack } from '../shared/special-attack.js';
import { KICK, kicks } from './kick.js';

const tactics = {
  ...KICK,
  ...FINISH,
  suckerPunch: option.flag(false, 'As an unarmed thief or assassin, sucker-punch a foe who is unaware.'),
  knockDown: option.flag(false, 'As an unarmed monk, make every hit a knock-down.'),
};

const BRAWLING = 'brawling';
const QUICK_FINISHERS = ['fighter', 'monk', 'assassin'];

function brawl(name: string, damage: number): Weapon {
  const attack = tagged(specialAttack(name, constant(Math.max(1, damage))), BRAWLING);
  return altered(attack, { bare: true, fixedDamage: true, plainCriticals: true });
}

const isOfClass = (fighter: Combatant, tag: string): boolean => isA(fighter.sheet.class, tag);

export const oneTwoPunch = defineRule({
  id: 'one-two-punch',
  slot: 'unarmed',
  summary:
    'Unarmed, make two punches for 1 each or one kick for 2. Only fighting classes add STR, and multipliers and armour do not apply. ' +
    'A natural 20 forces a save against paralysis or floors the foe for d4 rounds, and a foe punched to 0 is floored for d10; they rise with the hit points they had before that blow. ' +
    'A thief or assassin can sucker-punch an unaware foe: one unmodified roll for 4. A monk may make any hit a knock-down. ' +
    'Fighters, monks and assassins finish a floored foe in one round, and others in five. A side that is all floored has lost.',
  rulings: [
    'Fighting classes add STR to the damage with or without `strength-damage`. Nothing else changes it, except a shield, and it is at least 1.',
    'Armour still makes its wearer harder to hit.',
    'A kick floors a foe just as a punch does.',
    'Under an attack rule whose critical is not a natural 20, it is the critical that forces the save.',
    "A monk's knock-down counts as a natural 20, so the foe may save.",
    'The rounds on the floor are counted from the end of the round of the blow.',
    'A sucker punch takes no modifier to hit, but level and armour count as usual.',
    'Of the fighting classes only the fighter finishes in one round. Each finisher counts their own turns, which are wasted if the foe rises first.',
  ],
  options: {
    punch: option.number(1, 'The damage of a punch.', 1),
    kick: option.number(2, 'The damage of a kick.', 1),
    suckerPunch: option.number(4, 'The damage of a sucker punch.', 1),
    knockDownRounds: option.dice('1d4', 'How long a failed save floors a foe.'),
    knockOutRounds: option.dice('1d10', 'How long a foe punched to 0 is floored.'),
    quickFinish: option.number(1, 'The rounds that a fighter, monk or assassin takes to finish a foe.', 1),
    slowFinish: option.number(5, 'The rounds that anyone else takes.', 1),
  },
  tactics,
  reads: ['str', 'saves'],
  insteadOfAttacking: (fighter, table, { quickFinish, slowFinish }) => {
    if (!fighter.tactic(tactics, 'finish')) return false;
    const quick = QUICK_FINISHERS.some((tag) => isOfClass(fighter, tag));
    return finishFloored(fighter, quick ? quickFinish : slowFinish, table);
  },
  changeAttacks: ({ fighter, weapons }, table, { punch, kick }) => {
    const [weapon] = weapons;
    if (!weapon || weapons.length > 1 || !isA(weapon, 'fists')) return weapons;
    const strength = isOfClass(fighter, 'fighting') ? fighter.modifier('str') : 0;
    if (kicks(fighter, table)) return [brawl('kick', kick + strength)];
    const jab = brawl('punch', punch + strength);
    return announced(fighter, [jab, jab], table);
  },
  manoeuvre: ({ attacker, defender, weapon }, table, { suckerPunch }) => {
    const able = isA(weapon, BRAWLING) && isOfClass(attacker, 'sneak') && defender.is(SURPRISED);
    return able &&
      attacker.tactic(tactics, 'suckerPunch') &&
      chooses(attacker, 'sucker-punch', table, defender)
      ? { ...brawl('sucker-punch', suckerPunch), plainRoll: true }
      : undefined;
  },
  insteadOfDeath: (wound, table, { knockOutRounds }) => {
    const { weapon, defender } = wound;
    if (!isA(weapon, BRAWLING) || defender.hp > 0 || !defender.standing) return false;
    floor(wound, knockOutRounds, table);
    return true;
  },
  afterWound: (wound, table, { knockDownRounds }) => {
    const { attacker, defender, weapon, source, critical } = wound;
    if (source !== 'blow' || !isA(weapon, BRAWLING) || !defender.standing) return;
    const trained = isOfClass(attacker, 'monk') && attacker.tactic(tactics, 'knockDown');
    const knocksDown = critical || (trained && chooses(attacker, 'knock-down', table, defender));
    if (knocksDown && !saves(defender, 'paralysis', table)) floor(wound, knockDownRounds, table);
  },
  roundEnd: recover,
});
