import { conditionGained, defineRule, option, statusChanged, type Table, type Wound } from '../kit.js';
import { isByWeapon } from '../shared/cleaving.js';
import { setCondition } from '../shared/conditions.js';
import { EXPOSED, isMagicOrSilver } from '../shared/uncanny.js';

const DRAINED = 'levels-drained';

function drain({ attacker, defender, weapon }: Wound, levels: number, table: Table): void {
  const { level } = defender.sheet;
  const lost = Math.min(level, defender.pending(DRAINED) + levels);
  table.emit(conditionGained(defender, DRAINED, attacker, lost));
  if (lost === level) {
    table.emit(statusChanged(defender, 'dead', attacker));
    return;
  }
  if (!defender.standing && defender.status !== 'paralysed') return;
  const share = levels * Math.floor(defender.startingHp / level);
  if (share > 0) attacker.hurt(defender, share, 'drain', table, weapon);
}

export const lifeDrain = defineRule({
  id: 'life-drain',
  summary:
    'A hit by a fighter with the trait `drains` takes a level and its share of hit points, and level 0 is death. ' +
    'A drainer who is hurt by magic or silver cannot drain for the rest of that round, and ordinary weapons then harm it.',
  rulings: [
    "A level's share is the victim's starting hit points divided by their starting level, rounded down. It is a second wound, which no armour stops, and a victim who is already down is spared it.",
    'A hit drains even if armour absorbs all of its damage, but not if it is blocked or stopped whole.',
    'Saving throws stay as they were.',
    'Only the trait `magic-only`, under `silver-is-magic`, makes a drainer proof against ordinary weapons.',
    'In a shared step, a lost level and a hurt drainer both take effect when that step ends.',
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
  roundEnd: (fighter, table) => {
    setCondition(fighter, EXPOSED, false, table);
  },
});
