import { altered, defineRule, option, type Combatant, type Table } from '../kit.js';
import { setCounter } from '../../../../language/counters.js';

const tactics = {
  regrip: option.flag(false, 'Take a longsword or spear in both hands once the shield is gone.'),
};

function hasRegripped(fighter: Combatant): boolean {
  const { weapon, shield, offhand } = fighter.sheet;
  return (
    weapon.hands === 'either' &&
    !!shield &&
    !offhand &&
    fighter.tactic(tactics, 'regrip') &&
    !fighter.acting.shield
  );
}

/** Called wherever the new grip could first matter. */
function logOnce(fighter: Combatant, table: Table): void {
  if (hasRegripped(fighter)) setCounter(fighter, 'regripped', 1, table);
}

export const regrip = defineRule({
  id: 'regrip',
  basic: true,
  summary:
    'With the tactic `regrip`, a longsword or spear goes into both hands once the shield is broken or burnt.',
  rulings: ['It takes no time, but a shield lost in a shared step frees the hand only when that step ends.'],
  tactics,
  concerns: (sheet) => sheet.tactics.regrip === true,
  changeWeapon: ({ fighter, weapon }) =>
    weapon.name === fighter.sheet.weapon.id && hasRegripped(fighter)
      ? altered(weapon, { inTwoHands: true })
      : undefined,
  roundStart: logOnce,
  betweenEncounters: (fighter, table) => setCounter(fighter, 'regripped', 0, table),
  hitModifier: ({ attacker, defender }, table) => {
    logOnce(attacker, table);
    logOnce(defender, table);
    return 0;
  },
});
