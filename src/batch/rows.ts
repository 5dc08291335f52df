import type { FighterSheet } from '../engine/d20/sheet.js';
import type { Scenario } from '../engine/scenario.js';
import type { Row } from '../events/arrow-schema.js';
import { fighterAt } from '../reducers/selectors.js';
import type { CombatState } from '../reducers/state.js';
import { inSilver, kitPrice } from '../rules/prices.js';
import { expeditionEnd } from '../rules/shared/expedition.js';

export function combatRow(
  scenario: Scenario,
  combat: number,
  last: CombatState,
  events: number | null,
): Row<'combats'> {
  if (last.outcome === null) throw new Error('It never ends.');
  const { kind, winner } = last.outcome;
  const name = winner === null ? null : scenario.sides[winner]?.name;
  if (name === undefined) throw new RangeError(`It is won by side ${winner}, which does not exist.`);
  const end = expeditionEnd(scenario, last);
  return {
    combat,
    winner: name,
    outcome: kind,
    rounds: last.round,
    events,
    expedition: end?.result ?? null,
    encounter: end?.encounter ?? null,
    first_death: end?.firstDeath ?? null,
  };
}

export function fateRow(combat: number, fighter: number, last: CombatState): Row<'fates'> {
  const { status, hp } = fighterAt(last, fighter);
  return { combat, fighter, status, hp };
}

export function fighterRow(scenario: Scenario, sheet: FighterSheet): Row<'fighters'> {
  const { str = 10, dex = 10, con = 10, int = 10, wis = 10, cha = 10 } = sheet.abilities;
  const { hd } = sheet;
  const armed = sheet.weapon.id === 'fists' ? (sheet.missile ?? sheet.weapon) : sheet.weapon;
  const weapon = sheet.attacks.length > 0 ? undefined : armed;
  const traits = Object.entries(sheet.traits).map(([name, value]) =>
    value === 1 ? name : `${name}: ${value}`,
  );
  return {
    id: sheet.id,
    name: sheet.name,
    side: scenario.sides[sheet.side]?.name ?? '',
    side_id: sheet.side,
    class: sheet.class.id,
    level: sheet.level,
    hd: hd ? `${hd.dice}${hd.plus > 0 ? '+' : ''}${hd.plus || ''}` : null,
    hp: sheet.hp ?? null,
    ...{ str, dex, con, int, wis, cha },
    size: sheet.size,
    armour: sheet.armour.id,
    armour_magic: sheet.armour.magic,
    ac: sheet.ac ?? sheet.armour.ac,
    shield: sheet.shield?.id ?? null,
    shield_magic: sheet.shield?.magic ?? null,
    weapon: weapon?.id ?? null,
    weapon_magic: weapon?.magic ?? null,
    offhand: sheet.offhand?.id ?? null,
    attacks: sheet.attacks.join(', ') || null,
    morale: sheet.morale ?? null,
    traits: traits.sort().join(', ') || null,
    cost: inSilver(kitPrice(sheet)),
  };
}

/** The first cell in which a stored row differs from what it should be, in words. */
export function difference<Cells extends object>(stored: Cells, expected: Cells): string | undefined {
  for (const name in expected) {
    if (stored[name] !== expected[name]) {
      return `${name} is stored as ${String(stored[name])} but comes out as ${String(expected[name])}`;
    }
  }
  return undefined;
}
