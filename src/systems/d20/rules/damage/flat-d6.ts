import type { Dice } from '../../../../dice/expression.js';
import type { Size } from '../../procedure/sheet.js';
import { SheetFact } from '../../procedure/sheet-fact.js';
import { type Combatant, defineRule, dice, option } from '../kit.js';

function diceOfSize(
  { sheet: { size } }: Combatant,
  { bySize, big }: { bySize: Record<Size, string>; big: string },
): Dice {
  if (big === 'larger-die' || size === 'small' || size === 'human') return dice(bySize[size]);
  return dice(size === 'ogre' ? '1d6+2' : '2d6');
}

const ownDice = new SheetFact(diceOfSize);

export const flatD6 = defineRule({
  id: 'flat-d6',
  slot: 'damage',
  summary: 'Every weapon does d6, and a larger creature rolls a larger die.',
  rulings: ['Fists do d2 at any size.'],
  options: {
    bySize: option.table(
      {
        small: option.dice('1d6', 'For a small creature.'),
        human: option.dice('1d6', 'For a human.'),
        ogre: option.dice('1d8', 'For an ogre.'),
        giant: option.dice('1d10', 'For a giant.'),
        huge: option.dice('1d12', 'For a huge creature.'),
        dragon: option.dice('1d20', 'For a dragon.'),
      },
      'The damage dice for each size of attacker.',
    ),
    big: option.word(
      ['larger-die', 'original'],
      'With `original`, an ogre does d6+2 and anything larger 2d6.',
    ),
  },
  reads: ['size'],
  damageDice: ({ attacker }, _table, options) => ownDice.of(attacker, options),
});
