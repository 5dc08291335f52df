import { SIZES } from '../../engine/d20/sheet.js';
import type { Options, OptionValue } from '../../engine/option.js';
import type { Catalogue } from '../../engine/simulator.js';
import { CLASSES } from '../../rules/classes.js';
import { described, either, type Field } from '../fields/field.js';
import { mapping, switches, type Checked } from '../fields/mapping.js';
import { optionField, optionShape } from '../fields/option-field.js';
import { asFlag, name, wholeNumber, word } from '../fields/scalars.js';
import { MAX_FIGHTERS, MAX_LEVEL } from '../limits.js';
import { Vocabulary } from '../spelling.js';
import { declared } from './declarations.js';
import { armourField, shieldField, weaponField } from './gear-fields.js';
import { attacksField, hitDiceField, hitPointsField, savesField } from './stat-fields.js';
import { CLASS_SYNONYMS, FIGHTER_KEY_SYNONYMS, GRIP_SYNONYMS, SIZE_SYNONYMS } from './synonyms.js';

const ability = (title: string): Field<number> =>
  described(`${title}. The default is 10.`, wholeNumber(3, 18));

const FIXED_KEYS = {
  name: described('What logs and reports call the fighter.', name),
  count: described(
    'How many such fighters there are.',
    wholeNumber(1, MAX_FIGHTERS, 'The limit is 5,000 fighters.'),
  ),
  class: described(
    'The default is fighter, or monster with hd.',
    word('class', [...CLASSES.keys()], CLASS_SYNONYMS),
  ),
  level: described('The default is 1.', wholeNumber(1, MAX_LEVEL)),
  hd: described("A monster's hit dice, such as 2, 4+1, 1-1 or 1/2. They give its level.", hitDiceField),
  hp: described(
    'A number, or dice rolled for each combat. Without it the hit-point rule decides.',
    hitPointsField,
  ),
  str: ability('Strength'),
  dex: ability('Dexterity'),
  con: ability('Constitution'),
  int: ability('Intelligence'),
  wis: ability('Wisdom'),
  cha: ability('Charisma'),
  size: described('The default is human.', word('size', SIZES, SIZE_SYNONYMS)),
  armour: described('Worn armour. The default is none.', armourField),
  ac: described(
    'A natural armour class, in place of worn armour. Lower is better.',
    wholeNumber(-20, 9, 'Armour class descends: 9 is unarmoured and 3 is plate.'),
  ),
  shield: described('The default is none.', shieldField),
  weapon: described('The default is fists.', weaponField),
  offhand: described('A second weapon, which counts only under a two-weapon rule.', weaponField),
  grip: described(
    'How a weapon that allows either is held. The default is one-handed.',
    word('grip', ['one-handed', 'two-handed'], GRIP_SYNONYMS),
  ),
  attacks: described('The damage dice of each natural attack, in place of a weapon.', attacksField),
  saves: described('The d20 rolls to meet or beat, or one number for all three.', savesField),
  morale: described('The morale score.', wholeNumber(2, 12)),
};

/** Values under keys that rules declare. */
export type CheckedOptions = Checked<Record<string, Field<OptionValue>>>;

/** It also holds the settings that rules declare, under their own keys. */
export type CheckedFighter = Checked<
  typeof FIXED_KEYS & { traits: Field<CheckedOptions>; tactics: Field<CheckedOptions> }
>;

export function isSetting(key: string): boolean {
  return !Object.hasOwn(FIXED_KEYS, key) && key !== 'traits' && key !== 'tactics';
}

export function tacticsField(catalogue: Catalogue): Field<CheckedOptions> {
  return mapping(optionShape(declared(catalogue, 'tactics')), { noun: 'tactic' });
}

/** Any trait may be named bare or set to false, even one that takes a number. */
function traitsField(traits: Options): Field<CheckedOptions> {
  const shape = Object.entries(traits).map(([key, trait]): [string, Field<OptionValue>] => {
    const field = optionField(key, trait);
    if (trait.accepts.flag) return [key, field];
    const bare = optionField(key, { ...trait, accepts: { flag: true } });
    return [key, either((value) => asFlag(value) === undefined, field, bare)];
  });
  return switches(Object.fromEntries(shape), { noun: 'trait' });
}

export function fighterField(catalogue: Catalogue): Field<CheckedFighter> {
  const traits = declared(catalogue, 'traits');
  const homes = Object.entries({ traits, tactics: declared(catalogue, 'tactics') }).map(
    ([home, keys]) => [home, new Vocabulary(Object.keys(keys))] as const,
  );
  const settings: object = optionShape(declared(catalogue, 'settings'));
  const shape = {
    ...FIXED_KEYS,
    traits: described('Special qualities, such as [paralyses, regenerates: 1].', traitsField(traits)),
    tactics: described('How the fighter makes each choice.', tacticsField(catalogue)),
  };
  return mapping(
    // Twice, so that the fixed keys come first and no setting replaces one.
    { ...shape, ...settings, ...shape },
    {
      noun: 'key of a fighter',
      synonyms: FIGHTER_KEY_SYNONYMS,
      misplaced: (key) =>
        homes.flatMap(([home, keys]) => (keys.find(key) ? `Put it under "${home}".` : []))[0],
    },
  );
}
