import type { WrittenRule } from '../../../../language/written-rule.js';
import { statedAnywhere, statedFor } from '../../language/bearers.js';
import type { FighterSheet } from '../../procedure/sheet.js';
import { energyDrain } from '../basic/energy-drain.js';
import { defineRule, hitPointsGained, type Combatant, type Table } from '../kit.js';
import { drain, DRAINING } from '../shared/drain.js';
import { isByWeapon } from '../shared/cleaving.js';
import { setCondition, setStrength } from '../shared/conditions.js';
import { setCounter } from '../../../../language/counters.js';
import { DRAINED, fullHitPoints, shareOfLevel } from '../shared/drained.js';
import { restOf } from '../../expedition/rest.js';
import { EXPOSED, isMagicOrSilver } from '../shared/uncanny.js';

const DRAIN = energyDrain.written as WrittenRule;
const isDrainer = (sheet: FighterSheet): boolean => statedAnywhere(DRAIN, sheet).length > 0;

const takenBy = (drainer: Combatant): string => `levels-taken-by-${drainer.id}`;

function regainLevels(fighter: Combatant, table: Table): void {
  if (!fighter.is(DRAINED) || restOf(fighter) !== 'night') return;
  for (const drainer of fighter.foes) {
    const levels = fighter.counter(takenBy(drainer));
    if (levels === 0 || drainer.status !== 'dead') continue;
    setCounter(fighter, takenBy(drainer), 0, table);
    setStrength(fighter, DRAINED, fighter.pending(DRAINED) - levels, table);
    const gain = Math.min(levels * shareOfLevel(fighter), fullHitPoints(fighter) - fighter.hp);
    if (gain > 0) table.emit(hitPointsGained(fighter, gain, 'levels-regained'));
  }
}

export const lifeDrain = defineRule({
  id: 'life-drain',
  summary:
    'A hit by a fighter with the trait `drains` takes a level and its share of hit points, and level 0 is death. ' +
    'A drainer who is hurt by magic or silver cannot drain for the rest of that round, and ordinary weapons then harm it. ' +
    'Lost levels return the next day if it is killed before it heals fully.',
  rulings: [
    'A level is lost as under `energy-drain`, whose place this takes.',
    'Only the trait `magic-only` makes a drainer proof against ordinary weapons.',
    'In a shared step, a hurt drainer is exposed when that step ends.',
    "On an expedition, a night's rest brings back the levels taken by a drainer who is dead, with their share of hit points. One that survives its encounter heals fully, and keeps them.",
  ],
  conflicts: ['energy-drain'],
  reads: ['weapon.magic', 'weapon.silver'],
  ...DRAINING,
  watches: ['levels'],
  concerns: isDrainer,
  afterWound: (wound, table, options) => {
    const { attacker, defender, weapon, damage } = wound;
    if (!isByWeapon(wound) || defender.status === 'dead') return;
    if (damage > 0 && isDrainer(defender.sheet) && isMagicOrSilver(weapon))
      setCondition(defender, EXPOSED, true, table);
    const stated = weapon.powers?.[energyDrain.id] ?? statedFor(DRAIN, attacker.sheet);
    if (wound.source !== 'blow' || !stated || attacker.is(EXPOSED) || defender.isImmuneTo('drain')) return;
    const levels = typeof stated.levels === 'number' ? stated.levels : options.levels;
    if (drain(wound, levels, table) && attacker.sheet.encounter !== undefined)
      setCounter(defender, takenBy(attacker), defender.counter(takenBy(attacker)) + levels, table);
  },
  makeCamp: (party, table) => {
    for (const fighter of party) regainLevels(fighter, table);
  },
  endsWithRound: EXPOSED,
});
