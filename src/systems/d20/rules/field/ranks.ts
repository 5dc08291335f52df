import { defineRule, isA, option, postTaken, standingOnSide, type Combatant, type Table } from '../kit.js';
import { feetToFoes, frontageOf, hasSpace, inSpace, MOVED } from '../shared/space.js';
import { closeRanks, FLANKING, muster, RANK, wantedRank, widthAgainst, type Crowding } from './muster.js';

const RANK_CHANGE = { purpose: 'change-rank', options: ['stay', 'step-up'] };

function stepUp(fighter: Combatant, table: Table, crowding: Crowding): boolean {
  const isFree = fighter.post === 'rear' && feetToFoes(fighter) === 0 && fighter.pending(MOVED) <= 0;
  return isFree && leaveRear(fighter, table, crowding);
}

function leaveRear(fighter: Combatant, table: Table, crowding: Crowding): boolean {
  const { state } = table;
  const width = widthAgainst(frontageOf(fighter), standingOnSide(state, 1 - fighter.side, 'front'), crowding);
  const wanted = wantedRank(fighter);
  const rank =
    wanted === 'front' && standingOnSide(state, fighter.side, 'front') < width ? 'front' : 'second';
  if (standingOnSide(state, fighter.side, rank) >= width) return false;
  if (table.decide(fighter, RANK_CHANGE, () => (wanted === 'rear' ? 'stay' : 'step-up')) === 'stay')
    return false;
  table.emit(postTaken(fighter, rank));
  return true;
}

const FACINGS = [undefined, 'flank', 'behind'] as const;

export const ranks = defineRule({
  id: 'ranks',
  basic: true,
  summary:
    'On a field with a distance or a frontage, a side stands in a front, a second and a rear rank. Only the front ranks fight, ' +
    'with spears and halberds from the second. The second rank fills gaps, and any other change of rank takes a turn. ' +
    'A wider front flanks: two to a face, and eight at most.',
  rulings: [
    'Nobody grapples, kicks or bashes from the second rank.',
    'Fighters take the front in listing order. Archers and magic-users with spells keep to the rear, unless `rank` says otherwise.',
    'Gaps are filled as each step ends. A side with no front rank left has whoever is nearest as its front: of those as near, archers only if nobody is more willing, and last of all magic-users and those who asked for the rear.',
    'The second rank is as wide as the first may be. With no frontage, one who wants the second rank stays there while any front stands.',
    'A fighter who has just moved up to the line takes a free place at once, and may strike.',
    'Flanking is counted over the whole front: beyond two for each foe in it, attackers are on a flank, and beyond six they are behind. It is counted after movement and at the end of the round.',
  ],
  options: { perFace: option.number(2, 'How many can attack each of the four faces of one fighter.', 1) },
  settings: RANK,
  concerns: hasSpace,
  onlyFor: { roundEnd: ({ side }) => side === 0 },
  combatStart: (fighter, table) => {
    if (fighter.post !== '') table.emit(postTaken(fighter, ''));
  },
  move: stepUp,
  afterMovement: muster,
  stepEnd: closeRanks,
  roundEnd: (fighter, table, options) => {
    if (fighter.id === 0) muster(fighter, table, options);
  },
  postInReach: ({ attacker, weapon }) => {
    if (!weapon.melee || !inSpace(attacker)) return undefined;
    const reaches =
      attacker.post === 'front' ||
      (attacker.post === 'second' && (isA(weapon, 'spear') || isA(weapon, 'halberd')));
    return reaches && feetToFoes(attacker) === 0 ? 'front' : 'out-of-reach';
  },
  facing: ({ attacker, weapon }) => (weapon.melee ? FACINGS[attacker.condition(FLANKING)] : undefined),
});
