import {
  conditionGained,
  defineRule,
  hitPointsGained,
  option,
  statusChanged,
  type Combatant,
  type Table,
  type Wound,
} from '../kit.js';
import { isByWeapon } from '../shared/cleaving.js';
import { setCondition } from '../shared/conditions.js';
import { setCounter } from '../shared/counters.js';
import { DRAINED, fullHitPoints, shareOfLevel } from '../shared/drained.js';
import { setStrength } from '../shared/grapple.js';
import { restOf } from '../shared/rest.js';
import { EXPOSED, isMagicOrSilver } from '../shared/uncanny.js';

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

function drain({ attacker, defender, weapon }: Wound, levels: number, table: Table): void {
  const { level } = defender.sheet;
  const lost = Math.min(level, defender.pending(DRAINED) + levels);
  table.emit(conditionGained(defender, DRAINED, attacker, lost));
  if (lost === level) {
    table.emit(statusChanged(defender, 'dead', attacker));
    return;
  }
  if (attacker.sheet.encounter !== undefined)
    setCounter(defender, takenBy(attacker), defender.counter(takenBy(attacker)) + levels, table);
  if (!defender.standing && defender.status !== 'paralysed') return;
  const share = levels * shareOfLevel(defender);
  if (share > 0) attacker.hurt(defender, share, 'drain', table, weapon);
}

export const lifeDrain = defineRule({
  id: 'life-drain',
  summary:
    'A hit by a fighter with the trait `drains` takes a level and its share of hit points, and level 0 is death. ' +
    'A drainer who is hurt by magic or silver cannot drain for the rest of that round, and ordinary weapons then harm it. ' +
    'Lost levels return the next day if it is killed before it heals fully.',
  rulings: [
    "A level's share is the victim's starting hit points divided by their starting level, rounded down. It is a second wound, which no armour stops, and a victim who is already down is spared it.",
    'A hit drains even if armour absorbs all of its damage, but not if it is blocked or stopped whole.',
    'Saving throws stay as they were.',
    'Only the trait `magic-only`, under `silver-is-magic`, makes a drainer proof against ordinary weapons.',
    'In a shared step, a lost level and a hurt drainer both take effect when that step ends.',
    "On an expedition, a night's rest brings back the levels taken by a drainer who is dead, with their share of hit points. One that survives its encounter heals fully, and keeps them.",
    'Rest does not heal the share of a level that is still lost.',
  ],
  options: { levels: option.number(1, 'The levels that a hit takes.', 1) },
  traits: { drains: option.flag(false, 'Its hits drain levels.') },
  reads: ['weapon.magic', 'weapon.silver'],
  concerns: (sheet) => 'drains' in sheet.traits,
  scoreModifier: ({ fighter, score }) => (score === 'level' ? -fighter.condition(DRAINED) : 0),
  afterWound: (wound, table, { levels }) => {
    const { attacker, defender, weapon, damage, source } = wound;
    if (!isByWeapon(wound) || defender.status === 'dead') return;
    if (damage > 0 && defender.trait('drains') && isMagicOrSilver(weapon))
      setCondition(defender, EXPOSED, true, table);
    if (source === 'blow' && attacker.trait('drains') && !attacker.is(EXPOSED)) drain(wound, levels, table);
  },
  makeCamp: (party, table) => {
    for (const fighter of party) regainLevels(fighter, table);
  },
  roundEnd: (fighter, table) => {
    setCondition(fighter, EXPOSED, false, table);
  },
});
