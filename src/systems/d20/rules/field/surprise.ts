import { defineRule, option, SURPRISED, type Combatant, type Table } from '../kit.js';
import { setCondition } from '../shared/conditions.js';

/** A side is as quiet as the loudest of it. */
function stealthOf(side: readonly Combatant[]): number {
  let least: number | undefined;
  for (const each of side) if (each.standing) least = Math.min(least ?? Infinity, each.trait('surprises'));
  return least ?? 0;
}

function takeUnaware(
  banner: Combatant,
  surprised: number | 'roll',
  die: number,
  upTo: number,
  table: Table,
): void {
  const present = banner.company.filter(({ standing }) => standing);
  const caught =
    surprised === 'roll'
      ? table.rollWithDiceOf(banner, die, 'surprise', present[0] ?? banner) <=
        Math.max(upTo, stealthOf(banner.foes))
      : surprised === banner.side;
  if (caught) for (const ally of present) setCondition(ally, SURPRISED, true, table);
}

export const surprise = defineRule({
  id: 'surprise',
  basic: true,
  summary:
    'The side that `field.surprise` names loses the first round. With `roll`, each side is surprised on 1 or 2 of a d6.',
  rulings: [
    'If both sides are surprised, neither acts in the first round.',
    'The surprised are unaware for the whole of that round.',
  ],
  options: {
    die: option.die(6, 'The die that each side rolls.'),
    upTo: option.number(2, 'The highest roll that is surprised.', 0),
  },
  traits: {
    surprises: option.number(
      3,
      'Foes are surprised on a roll up to this, if all of its side have the trait.',
      1,
    ),
  },
  concerns: (_, { field, encounters = [] }) =>
    [field, ...encounters.map((each) => each.field)].some((each) => each?.surprise !== undefined),
  combatStart: (fighter, table, { die, upTo }) => {
    const surprised = fighter.id === 0 ? fighter.field?.surprise : undefined;
    if (surprised === undefined) return;
    for (const banner of fighter.arena.banners) takeUnaware(banner, surprised, die, upTo, table);
  },
  losesTurn: (fighter) => fighter.is(SURPRISED),
  endsWithRound: SURPRISED,
});
