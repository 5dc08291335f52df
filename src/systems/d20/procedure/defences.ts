import { Defences, type Feeling, PLAINLY } from '../../../language/defences.js';
import type { FighterSheet } from './sheet.js';
import { isA, type Weapon } from './weapon.js';

/** What a creature is immune to by its kind. */
export const IMMUNITIES_OF_KINDS: Readonly<Record<string, readonly string[]>> = {
  undead: ['sleep', 'charm', 'poison'],
  construct: ['sleep', 'charm', 'poison'],
};

/** The tag of the stand-in weapon of a rule's own damage, whose types are its other tags. */
export const RULE_HARM = 'rule-harm';

/** By whether a weapon is magic, and then by whether it is silver. */
const MAKES = [['mundane'], ['silver'], ['magic'], ['magic', 'silver']];

const makeOf = (weapon: Weapon): readonly string[] =>
  isA(weapon, RULE_HARM) ? [] : (MAKES[(weapon.magic === 0 ? 0 : 2) + (weapon.silver ? 1 : 0)] as string[]);

export const typesOf = (weapon: Weapon): readonly string[] => weapon.tags.concat(makeOf(weapon));

export const feelingOfWeapon = (defences: Defences | undefined, weapon: Weapon): Feeling =>
  defences === undefined ? PLAINLY : defences.feelingOf(weapon.tags, makeOf(weapon));

/** Undefined for one who has none. */
export function defencesOf(sheet: FighterSheet): Defences | undefined {
  const { kinds = [], immune = [] } = sheet;
  const byKind = Object.entries(IMMUNITIES_OF_KINDS).flatMap(([kind, types]) =>
    kind === sheet.class.id || kinds.includes(kind) ? types : [],
  );
  return Defences.of({ ...sheet, immune: [...immune, ...byKind] });
}
