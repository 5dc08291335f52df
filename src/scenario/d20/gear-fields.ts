import { z } from 'zod';
import type { Enchanted } from '../../engine/d20/sheet.js';
import { ARMOURS, SHIELDS, WEAPONS } from '../../rules/gear.js';
import { described, either, isMapValue, refined, type Field } from '../fields/field.js';
import { mapping } from '../fields/mapping.js';
import { unquoted, wholeNumber, word } from '../fields/scalars.js';
import type { Synonyms } from '../spelling.js';
import { ARMOUR_SYNONYMS, SHIELD_SYNONYMS, WEAPON_SYNONYMS } from './synonyms.js';

export interface GearChoice extends Enchanted {
  readonly type: string;
}

const magic = described('Its magic bonus. A curse is below 0.', wholeNumber(-5, 5));

/** Splits "sword +1", "sword (+1)" or "+1 sword". */
function splitBonus(value: unknown): readonly [type: unknown, bonus: unknown] {
  const typed = typeof value === 'string' ? unquoted(value.trim()).replace(/[−–]/g, '-') : '';
  const after = /^([^+(]{1,60}?),? ?\(?([+-]) ?(\d+)\)?$/.exec(typed);
  if (after) return [after[1], `${after[2]}${after[3]}`];
  const before = /^([+-]\d+) (.+)$/.exec(typed);
  return before ? [before[2], before[1]] : [value, 0];
}

function gearField(noun: string, types: readonly string[], synonyms: Synonyms): Field<GearChoice> {
  const type = word(noun, types, synonyms);
  const inFull = refined(
    mapping(
      { type, magic },
      { noun: `key of the ${noun}`, required: ['type'], synonyms: { magic: ['bonus', 'plus'] } },
    ),
    ({ values }) => (values.type === undefined ? undefined : { type: values.type, magic: values.magic ?? 0 }),
  );
  const inBrief: Field<GearChoice> = {
    schema: z.union([type.schema, z.string().regex(new RegExp(`^(${types.join('|')}) ?[+-][0-5]$`))]),
    read(value, place) {
      const [typed, bonus] = splitBonus(value);
      const [id, plus] = [type.read(typed, place), magic.read(bonus, place.at('magic'))];
      return id === undefined || plus === undefined ? undefined : { type: id, magic: plus };
    },
  };
  return refined(either(isMapValue, inFull, inBrief), (gear, place) =>
    gear.type === 'none' && gear.magic !== 0
      ? place.refuse(`The ${noun} is none, so it cannot be magic.`)
      : gear,
  );
}

export const weaponField = gearField('weapon', [...WEAPONS.keys()], WEAPON_SYNONYMS);
export const armourField = gearField('armour', [...ARMOURS.keys()], ARMOUR_SYNONYMS);

const shield = gearField('shield', [...SHIELDS.keys(), 'none'], SHIELD_SYNONYMS);
export const shieldField: Field<GearChoice> = { ...shield, schema: z.union([shield.schema, z.boolean()]) };
