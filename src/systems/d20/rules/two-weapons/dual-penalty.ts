import { defineRule, isA, option, tagged } from '../kit.js';
import { announced } from '../shared/special-attack.js';
import { offhandBeside, TWO_WEAPONS } from '../shared/two-weapons.js';

export const dualPenalty = defineRule({
  id: 'dual-penalty',
  ...TWO_WEAPONS,
  summary: 'With two weapons, make two attacks: the main weapon at −2, then the other at −4.',
  rulings: ['Each attack chooses its own target, and has the dice and magic of its own weapon.'],
  options: {
    mainPenalty: option.number(2, "Taken from the main weapon's attack roll.", 0),
    offhandPenalty: option.number(4, "Taken from the offhand weapon's attack roll.", 0),
  },
  changeAttacks: ({ fighter, weapons }, table) =>
    weapons.flatMap((weapon) => {
      const offhand = offhandBeside({ attacker: fighter, weapon });
      if (!offhand) return [weapon];
      return announced(fighter, [weapon, tagged(offhand, 'offhand')], table);
    }),
  hitModifier: (blow, _table, { mainPenalty, offhandPenalty }) => {
    if (isA(blow.weapon, 'offhand')) return -offhandPenalty;
    return offhandBeside(blow) ? -mainPenalty : 0;
  },
});
