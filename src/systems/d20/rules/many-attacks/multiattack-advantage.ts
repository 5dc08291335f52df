import { meanOf } from '../../../../dice/mean.js';
import { defineRule, isA, tagged } from '../kit.js';
import { announced } from '../shared/special-attack.js';

/** Means that differ by less than this differ only by rounding. */
const ROUNDING = 1e-9;

export const multiattackAdvantage = defineRule({
  id: 'multiattack-advantage',
  slot: 'many-attacks',
  summary:
    'A fighter with several attacks makes just one, with advantage, using the dice with the highest mean. Paralysis and drain still apply.',
  rulings: [
    'It covers a list of two or more `attacks`, and not two weapons or two punches.',
    'Of dice with equal means, the first listed are used.',
  ],
  concerns: (sheet) => sheet.attacks.length > 1,
  changeAttacks: ({ fighter, weapons }, table) => {
    if (fighter.sheet.attacks.length < 2 || weapons.length < 2) return weapons;
    const best = weapons.reduce((a, b) => (meanOf(b.damage) > meanOf(a.damage) + ROUNDING ? b : a));
    return announced(fighter, [tagged(best, 'combined')], table);
  },
  advantage: ({ weapon }) => (isA(weapon, 'combined') ? 'advantage' : undefined),
});
