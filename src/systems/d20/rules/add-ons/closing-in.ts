import { altered, defineRule, option } from '../kit.js';
import { setCondition } from '../shared/conditions.js';
import { setCounter } from '../../../../language/counters.js';

const CLOSING = 'closing-in';
const CLOSE = 'closed-in';

export const closingIn = defineRule({
  id: 'closing-in',
  summary: 'A fighter of reach 1 or 2 who dealt damage last round has reach 8 in this one.',
  rulings: [
    'A hit that is blocked or wholly absorbed deals no damage.',
    'The reach holds against every foe.',
  ],
  needs: ['reach-order'],
  options: {
    short: option.number(2, 'The longest reach that can close in.', 0),
    reach: option.number(8, 'The reach of a fighter who has closed in.', 0),
  },
  afterWound: ({ attacker, damage }, table, { short }) => {
    const { sheet } = attacker;
    // Another rule, such as a hold, may be lending a short weapon more reach just now.
    const armedShort = sheet.attacks.length === 0 && sheet.weapon.reach <= short;
    if (damage > 0 && (armedShort || attacker.is(CLOSE) || attacker.weapon.reach <= short))
      setCounter(attacker, CLOSING, 1, table);
  },
  roundEnd: (fighter, table) => {
    setCondition(fighter, CLOSE, fighter.standing && fighter.counter(CLOSING) !== 0, table);
    setCounter(fighter, CLOSING, 0, table);
  },
  betweenEncounters: (fighter, table) => setCondition(fighter, CLOSE, false, table),
  changeWeapon: ({ fighter, weapon }, _table, { reach }) =>
    fighter.is(CLOSE) ? altered(weapon, { reach }) : undefined,
});
