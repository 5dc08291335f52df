import { altered, defineRule, option, ruleApplied } from '../kit.js';
import { hasMagicWeapon } from '../shared/magic.js';

export const worthyWielder = defineRule({
  id: 'worthy-wielder',
  summary:
    'A +N weapon needs a wielder of level 3N + 1. Below that its bonus becomes a penalty, though it still counts as magic.',
  rulings: [
    'In unworthy hands it is a cursed weapon of −N to every other rule.',
    'The present level counts, so a drained wielder can become unworthy.',
  ],
  options: {
    perPlus: option.number(3, 'The levels needed for each plus.', 0),
    base: option.number(1, 'The levels needed besides.', 0),
  },
  reads: ['weapon.magic'],
  concerns: hasMagicWeapon,
  changeWeapon: ({ fighter, weapon }, _table, { perPlus, base }) =>
    weapon.magic > 0 && fighter.level < perPlus * weapon.magic + base
      ? altered(weapon, { magic: -weapon.magic })
      : undefined,
  // The rules for magic weapons apply the penalty. This logs the reason, which `changeWeapon` may not do.
  hitModifier: ({ attacker, defender, weapon }, table) => {
    const { weapon: main, offhand } = attacker.sheet;
    const turned = [main, offhand].some((own) => own?.id === weapon.name && own.magic === -weapon.magic);
    if (weapon.magic < 0 && turned) table.emit(ruleApplied(attacker, defender, 'unworthy', weapon.magic));
    return 0;
  },
});
