import { altered, defineRule } from '../kit.js';
import { offhandBeside, TWO_WEAPONS } from '../shared/two-weapons.js';

export const dualAverage = defineRule({
  id: 'dual-average',
  ...TWO_WEAPONS,
  summary:
    "With two weapons, make one attack for the mean of both weapons' rolls, rounded down. A critical adds both rolls and does nothing else.",
  rulings: [
    "Caps and best of two apply to each weapon's dice.",
    "Flat modifiers, the main weapon's magic among them, are added once, afterwards.",
  ],
  changeAttacks: ({ fighter, weapons }) =>
    weapons.map((weapon) =>
      offhandBeside({ attacker: fighter, weapon }) ? altered(weapon, { plainCriticals: true }) : weapon,
    ),
  changeRoll: (blow, table) => {
    const offhand = offhandBeside(blow);
    if (!offhand) return undefined;
    const second = blow.rollOffhand(offhand, table);
    const sum = blow.roll.total + second.total;
    return { total: blow.critical ? sum : Math.floor(sum / 2), kept: [...blow.roll.kept, ...second.kept] };
  },
});
