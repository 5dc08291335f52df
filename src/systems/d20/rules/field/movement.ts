import { defineRule, dice, option, type Combatant, type Table } from '../kit.js';
import { wantsToCast } from '../shared/casting.js';
import { setStrength } from '../shared/conditions.js';
import { MOVE, moveBy } from '../shared/movement.js';
import { prefersRange } from '../shared/prefers-range.js';
import {
  ADVANCED,
  bannerOf,
  DISTANCE,
  feetToFoes,
  hasSpace,
  LINE,
  MOVED,
  NARROWED,
} from '../shared/space.js';
import { shunsMelee } from './muster.js';

const tactics = {
  approach: option.word(
    ['as-armed', 'advance', 'hold'],
    'Whether to close with the foe. With `as-armed`, those who can shoot or are casting hold, those who keep to the rear stay behind their line, and the rest advance.',
  ),
};

const wouldLoseCover = (fighter: Combatant, feet: number): boolean =>
  fighter.post === 'rear' &&
  shunsMelee(fighter) &&
  fighter.condition(ADVANCED) + feet >= bannerOf(fighter).condition(LINE);

function approach(fighter: Combatant, feet: number): 'advance' | 'hold' {
  const tactic = fighter.tactic(tactics, 'approach');
  if (tactic !== 'as-armed') return tactic;
  return prefersRange(fighter) || wantsToCast(fighter) || wouldLoseCover(fighter, feet) ? 'hold' : 'advance';
}

const APPROACHES = ['advance', 'hold'];

function closeIn(fighter: Combatant, feet: number, table: Table): void {
  const question = { purpose: 'approach', options: APPROACHES, stake: feet };
  if (feet !== 0 && table.decide(fighter, question, () => approach(fighter, feet)) === 'advance')
    moveBy(fighter, feet, table);
}

function drawUp(first: Combatant, table: Table): void {
  for (const banner of first.arena.banners) {
    setStrength(banner, LINE, 0, table);
    setStrength(banner, NARROWED, 0, table);
  }
  const feet = table.rollTotal(dice(first.field?.distance ?? '0'), 'distance', first);
  setStrength(first, DISTANCE, Math.max(0, feet), table);
}

export const movement = defineRule({
  id: 'movement',
  basic: true,
  summary:
    'The sides begin `field.distance` feet apart on one line. A fighter moves 40 feet a round unarmoured, 30 in light armour and 20 in heavy.',
  rulings: [
    'Each fighter has a place of their own on the line, so the quick arrive first and archers can stay behind.',
    'Moving does not use up the turn: a fighter can close and strike in one round.',
    'Armour of AC 7 or 8 is light, and anything better is heavy. Natural armour weighs nothing.',
    'Foes who advance in a shared step each aim for where the other stood as it began.',
  ],
  options: {
    unarmoured: option.number(40, 'Feet a round with no armour.', 0, 1000),
    light: option.number(30, 'Feet a round in light armour.', 0, 1000),
    heavy: option.number(20, 'Feet a round in heavy armour.', 0, 1000),
  },
  tactics,
  settings: MOVE,
  concerns: hasSpace,
  changePace: ({ fighter }, _table, { unarmoured, light, heavy }) => {
    const { ac } = fighter.armour;
    return fighter.setting(MOVE, 'move') ?? (ac >= 9 ? unarmoured : ac >= 7 ? light : heavy);
  },
  combatStart: (fighter, table) => {
    setStrength(fighter, ADVANCED, 0, table);
    if (fighter.id === 0) drawUp(fighter, table);
  },
  move: (fighter, table) => {
    const gap = feetToFoes(fighter);
    if (gap > 0) closeIn(fighter, Math.min(fighter.pace, gap), table);
    return false;
  },
  endsWithRound: MOVED,
});
