import { GIANT_MULTIPLIER, GIANT_STRENGTH, strengthMultiplier } from '../basic/giant-strength.js';
import { wantedRank } from '../field/muster.js';
import {
  defineRule,
  isA,
  option,
  SURPRISED,
  type Blow,
  type Combatant,
  type FighterSheet,
  type Table,
} from '../kit.js';
import { fightsOnlyAtRange } from '../missiles/shot.js';
import { setCondition } from '../shared/conditions.js';
import { prefersRange, STALKING } from '../shared/prefers-range.js';
import { bannerOf, feetToFoes, frontageOf, inSpace } from '../shared/space.js';

const isConcerned = (sheet: FighterSheet): boolean =>
  isA(sheet.class, 'sneak') || 'giant-strength' in sheet.traits;

const isBackstab = ({ attacker, defender, weapon }: Blow): boolean =>
  weapon.melee && isA(attacker.sheet.class, 'sneak') && defender.is(SURPRISED);

const wouldRatherStab = (fighter: Combatant): boolean =>
  isA(fighter.sheet.class, 'sneak') &&
  prefersRange(fighter) &&
  !fightsOnlyAtRange(fighter.sheet) &&
  [fighter.sheet.settings.rank, fighter.sheet.tactics.shoot, fighter.sheet.tactics.approach].every(
    (stated) => stated === undefined,
  ) &&
  feetToFoes(fighter) <= fighter.pace;

/** Sends in those of a side who would otherwise shoot, as far as its front rank has places to spare. */
function stalk(banner: Combatant, table: Table): void {
  if (!inSpace(banner) || !banner.foes.some((foe) => foe.is(SURPRISED))) return;
  const alert = banner.company.filter((ally) => ally.standing && !ally.is(SURPRISED));
  const spare = frontageOf(banner) - alert.filter((ally) => wantedRank(ally) === 'front').length;
  for (const sneak of alert.filter(wouldRatherStab).slice(0, Math.max(0, spare)))
    setCondition(sneak, STALKING, true, table);
}

export const backstab = defineRule({
  id: 'backstab',
  summary:
    'A thief or assassin who strikes an unaware foe has +4 to hit and does double damage. The trait `giant-strength` also doubles damage.',
  rulings: [
    'Unaware means surprised, and only a blow in melee is a backstab.',
    'One who carries a bow leaves it slung if they can reach the unaware in one move, and the front rank has a place to spare. A stated `rank`, `shoot` or `approach` overrules this.',
    'Multipliers do not stack: only the largest applies.',
  ],
  options: {
    toHit: option.number(4, 'The bonus to hit.'),
    multiplier: option.number(2, 'What a backstab multiplies damage by.', 1, 10),
    giantStrength: GIANT_MULTIPLIER,
  },
  conflicts: ['giant-strength'],
  traits: GIANT_STRENGTH,
  concerns: isConcerned,
  onlyFor: { hitModifier: isConcerned, multiplier: isConcerned },
  combatStart: (fighter, table) => {
    if (fighter.id === bannerOf(fighter).id) stalk(fighter, table);
  },
  endsWithRound: STALKING,
  hitModifier: (blow, _table, { toHit }) => (isBackstab(blow) ? toHit : 0),
  multiplier: (blow, _table, { multiplier, giantStrength }) =>
    Math.max(isBackstab(blow) ? multiplier : 1, strengthMultiplier(blow, giantStrength)),
});
