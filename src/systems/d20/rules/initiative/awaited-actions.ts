import { isSlow, SLOW } from '../basic/slowness.js';
import { defineRule, option, tagged, type Combatant, type Step } from '../kit.js';
import { isShot, SHOT } from '../missiles/shot.js';
import { TIES } from '../shared/ties.js';
import { bySide, rankByRoll } from '../../../../engine/ranking.js';

const held = (fighters: Step): Step => Object.assign([...fighters], { held: true as const });

/** A side's fighters, with the one of the best DEX modifier set apart. */
function ledByQuickest(allies: Step): { leader: Combatant; rest: Step } {
  const leader = allies.reduce((best, each) => (each.modifier('dex') > best.modifier('dex') ? each : best));
  return { leader, rest: allies.filter((ally) => ally !== leader) };
}

export const awaitedActions = defineRule({
  id: 'awaited-actions',
  slot: 'initiative',
  summary:
    "Each side rolls d6 plus its best DEX modifier, and that fighter goes first for the side. Sides act in order, with spells before missiles. Then come each side's held actions in the same order, and then slow monsters together.",
  rulings: [
    'Of those with the best DEX modifier, the first listed leads, and only their initiative modifiers count. The slow never lead, and a side that is all slow does not roll.',
    'Sides that tie share their steps: the leaders act together, and then the rest.',
    'The held actions of the slow come last of all.',
  ],
  actsBySide: true,
  options: { die: option.die(6, 'The initiative die.'), ties: TIES },
  conflicts: ['slowness'],
  traits: SLOW,
  reads: ['dex'],
  spellsFirst: () => true,
  changeWeapon: ({ weapon }) => (isShot(weapon) ? tagged(weapon, SHOT.awaited) : undefined),
  initiative: (fighters, table, { die, ties }) => {
    const slow = fighters.filter(isSlow);
    const sides = bySide(fighters.filter((fighter) => !isSlow(fighter))).map(ledByQuickest);
    const order = rankByRoll(
      sides,
      ({ leader }, purpose) =>
        table.rollWithDiceOf(leader.company[0] ?? leader, die, purpose, leader) +
        leader.modifier('dex') +
        leader.initiativeBonus(),
      ties,
      table,
    );
    return [
      ...order.flatMap((tied) => [tied.map(({ leader }) => leader), tied.flatMap(({ rest }) => rest)]),
      ...order.map((tied) => held(tied.flatMap(({ leader, rest }) => [leader, ...rest]))),
      slow,
      held(slow),
    ].filter((step) => step.length > 0);
  },
});
