import { listOptions } from '../../../analysis/rules/list-options.js';
import { FIELD_KEY_SYNONYMS, WIDTHS } from '../../../scenario/battlefield.js';
import { declared } from '../../../scenario/d20/declarations.js';
import {
  ARMOUR_SYNONYMS,
  CLASS_SYNONYMS,
  GRIP_SYNONYMS,
  SHIELD_SYNONYMS,
  SIZE_SYNONYMS,
  WEAPON_SYNONYMS,
} from '../../../scenario/d20/synonyms.js';
import type { Tables } from '../../../scenario/definitions/tables.js';
import type { Catalogue } from '../../../systems/catalogue.js';
import { ABILITIES, SIZES } from '../../../systems/d20/procedure/sheet.js';
import { isLauncher } from '../../../systems/d20/rules/gear.js';
import type { Form, Key, Keys } from '../../forms/form.js';
import { menuKey, NAME_AND_COUNT, typedKey } from './dialect.js';

export const FIELD: Keys = {
  distance: typedKey(
    'Distance in feet',
    'Between the sides at the start: a number, or dice such as 2d4*10.',
    {
      blank: 'in melee',
      aka: FIELD_KEY_SYNONYMS.distance,
    },
  ),
  frontage: typedKey('Frontage', 'How many fit in a front rank: a number, or doorway, corridor or room.', {
    accepts: { text: true, words: Object.keys(WIDTHS) },
    blank: 'no limit',
    aka: FIELD_KEY_SYNONYMS.frontage,
  }),
  surprise: menuKey('Surprised', 'The side that loses the first round.', [], {
    aka: FIELD_KEY_SYNONYMS.surprise,
  }),
};

const SETTING_LABELS: Keys = {
  arrives: typedKey('Arrives in round', '', { default: 1 }),
  move: typedKey('Feet a round', '', { blank: 'by armour' }),
  av: typedKey('Attack value', '', { blank: 'by level' }),
};

function gearKeys({
  weapons,
  armours,
  shields,
}: Tables): Record<'weapon' | 'armour' | 'shield' | 'missile' | 'offhand', Key> {
  const arms = (isFit: (id: string) => boolean): string[] => [...weapons.keys()].filter(isFit).sort();
  const inHand = arms((id) => !isLauncher(weapons.get(id) as Parameters<typeof isLauncher>[0]));
  const carried = { synonyms: WEAPON_SYNONYMS, blank: 'None' };
  return {
    weapon: menuKey('Weapon', 'What they fight with in melee.', inHand, { ...carried, default: 'fists' }),
    armour: menuKey('Armour', 'What they wear.', armours.keys(), {
      synonyms: ARMOUR_SYNONYMS,
      default: 'none',
    }),
    shield: menuKey('Shield', 'What it does depends on the rules.', ['none', ...shields.keys()], {
      synonyms: SHIELD_SYNONYMS,
      default: 'none',
    }),
    missile: menuKey(
      'Bow or missile',
      'A weapon to shoot or throw. It needs a distance between the sides.',
      arms((id) => weapons.get(id)?.range !== undefined),
      carried,
    ),
    offhand: menuKey(
      'Off hand',
      'A second weapon, which counts only under a two-weapon rule.',
      inHand,
      carried,
    ),
  };
}

/** @param inForce Rules add keys to a fighter, and only those that would be read are offered. */
export function fighterKeys(
  tables: Tables,
  inForce: Catalogue,
): Pick<Form, 'groups' | 'creatureGroups' | 'slots'> {
  const gear = gearKeys(tables);
  const { spells: _spells, slots, ...declaredKeys } = listOptions(declared(inForce, 'settings'));
  const { rank, ...settings } = Object.fromEntries(
    Object.entries(declaredKeys).map(([id, key]) => [
      id,
      { blank: 'As usual', ...SETTING_LABELS[id], ...key },
    ]),
  );
  const hp = typedKey('Hit points', 'A number, or dice that are rolled for each combat.', {
    blank: 'by the rules',
  });
  const type = menuKey('Class', 'It gives their hit die and saves.', [...tables.classes.keys()].sort(), {
    synonyms: CLASS_SYNONYMS,
  });
  const level = typedKey('Level', 'From 1 to 100.');
  const natural = {
    hd: typedKey('Hit dice', 'Such as 2, 4+1, 1-1 or 1/2.'),
    ac: typedKey('Armour class', 'In place of worn armour. Lower is better, and 9 is unarmoured.', {
      blank: 'by armour',
    }),
  };
  const standing = { morale: typedKey('Morale', 'From 2 to 12.'), ...(rank && { rank }) };
  const scores = {
    title: 'Ability scores',
    keys: Object.fromEntries(
      ABILITIES.map((id) => [id, typedKey(id.toUpperCase(), 'From 3 to 18.', { default: 10 })]),
    ),
  };
  const rare = {
    grip: menuKey('Grip', 'For a weapon that allows either.', ['one-handed', 'two-handed'], {
      synonyms: GRIP_SYNONYMS,
      blank: 'As usual',
    }),
    ammunition: typedKey('Shots', 'For the bow or missile.', { blank: 'as usual' }),
    size: menuKey('Size', 'Some rules read it.', SIZES, { synonyms: SIZE_SYNONYMS, default: 'human' }),
    ...settings,
  };
  const unarmed = {
    weapon: { ...gear.weapon, default: null, blank: 'Natural' },
    armour: { ...gear.armour, default: null, blank: 'Natural' },
  };
  return {
    groups: [
      {
        keys: {
          ...NAME_AND_COUNT,
          class: { ...type, default: 'fighter' },
          level: { ...level, default: 1 },
          hp,
          ...gear,
          ...standing,
        },
      },
      scores,
      { title: 'More', keys: { ...rare, ...natural } },
    ],
    creatureGroups: [
      { keys: { ...NAME_AND_COUNT, ...natural, hp, ...standing } },
      { title: 'Gear', keys: { ...gear, ...unarmed } },
      scores,
      { title: 'More', keys: { class: { ...type, blank: 'As usual' }, level, ...rare } },
    ],
    ...(slots && {
      slots: {
        ...slots,
        label: 'Spell slots',
        accepts: {
          rows: Object.fromEntries(
            Object.entries(slots.accepts.rows ?? {}).map(([level, row]) => [
              level,
              { ...row, label: `Level ${level} slots` },
            ]),
          ),
        },
        summary: 'If none are given, each spell brings its own.',
      },
    }),
  };
}

const RARE_TACTICS = ['halberd', 'draw', 'brace', 'regrip', 'stunt', 'stuntTries', 'stuntAt', 'swingTo'];

export const tacticKeys = (inForce: Catalogue): Keys =>
  Object.fromEntries(
    Object.entries(listOptions(declared(inForce, 'tactics'))).map(([id, key]) => [
      id,
      { ...key, isRare: RARE_TACTICS.includes(id) },
    ]),
  );
