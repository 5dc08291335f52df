import { checkMade, defineRule, option, shieldBroken } from '../kit.js';
import { setCounter } from '../../../../language/counters.js';
import { restOf } from '../../expedition/rest.js';
import { byGrade, forArmourWorn, GRADE_RULING } from '../shared/worn-armour.js';

const tactics = {
  burn: option.word(['always', 'when-lethal'], 'When to burn an armour die to stop a blow.'),
};

const BURNT = 'armour-dice-burnt';

export const armourDice = defineRule({
  id: 'armour-dice',
  summary:
    'Armour is a pool of dice: gambeson 1, leather 2, mail 3, plate 4, and 1 more for a shield. Burning one stops a whole blow. ' +
    "On a rest, a burnt die comes back on a d6 above the armour's count.",
  rulings: [
    'The armour keeps its AC, even when its dice are gone.',
    'The wearer decides after seeing the damage, and only if some would get through.',
    "The shield's die is burnt last, and the shield is lost with it.",
    'Natural armour gives no dice, and no die is burnt against a blow that ignores armour.',
    "On any rest, short or long, each burnt die is rolled for once, against the armour's full count. A lost shield's die does not come back.",
    GRADE_RULING,
  ],
  options: {
    byArmour: byGrade({ gambeson: 1, leather: 2, mail: 3, plate: 4 }, 'The dice that each armour gives.'),
    shield: option.number(1, 'The dice that a shield adds.', 0),
    die: option.die(6, 'The die rolled on a rest for each burnt die.'),
  },
  tactics,
  reads: ['armour'],
  stopBlow: (blow, table, { byArmour, shield }) => {
    const { attacker, defender, weapon, damage } = blow;
    const ofShield = defender.shield ? shield : 0;
    const burnt = defender.counter(BURNT);
    const left = forArmourWorn(defender, byArmour) + ofShield - burnt;
    if (left <= 0 || weapon.bare) return false;
    const question = { purpose: 'burn', options: ['suffer', 'burn'], about: attacker, stake: damage };
    const choice = table.decide(defender, question, () =>
      defender.tactic(tactics, 'burn') === 'always' || blow.lethal ? 'burn' : 'suffer',
    );
    if (choice === 'suffer') return false;
    table.setCounter(defender, BURNT, burnt + 1);
    if (left === 1 && ofShield > 0) table.emit(shieldBroken(defender, 'burnt', attacker));
    return true;
  },
  betweenEncounters: (fighter, table, { byArmour, die }) => {
    const count = forArmourWorn(fighter, byArmour);
    // A lost shield takes its burnt dice with it, so that a spare comes with its own.
    const burnt = Math.min(fighter.counter(BURNT), fighter.shield ? Infinity : count);
    let back = 0;
    for (let tried = 0; tried < burnt && restOf(fighter) !== 'none'; tried++) {
      const rolled = table.roll(die, 'mend-armour', fighter);
      table.emit(checkMade(fighter, 'mend-armour', rolled, count + 1, rolled > count));
      if (rolled > count) back++;
    }
    setCounter(fighter, BURNT, burnt - back, table);
  },
});
