import * as z from 'zod';
import { fold } from '../../base/spelling.js';
import { DAMAGE, HP } from '../../language/game.js';
import type { Amount } from '../../language/step.js';
import { TARGET_TACTICS } from '../../systems/game/attacks.js';
import { described, either, type Field, isMapValue, list, refined } from '../fields/field.js';
import { type Checked, mapping, type Shape } from '../fields/mapping.js';
import { identifier, name, wholeNumber, word } from '../fields/scalars.js';
import { overlapped, setOwn } from '../fields/set-own.js';
import { anyOf } from '../language/any-of.js';
import { abilitiesField, type ListedAbility } from '../language/listed-abilities.js';
import { mindingCommas } from '../language/slips.js';
import { type TypedWord, typesField } from '../language/types.js';
import { MAX_ALTERNATIVES, MAX_ATTACKS, MAX_FIGHTERS } from '../limits.js';
import type { Place } from '../place.js';
import { unreadField } from '../fields/unread-field.js';
import type { Placed } from './game-file.js';
import { valueField, type WrittenKey } from './key-field.js';

/** What a fighter and an attack may both have. */
export interface WrittenLoadout {
  readonly name?: string;
  readonly count?: number;
  readonly type?: readonly TypedWord[];
  readonly abilities?: readonly ListedAbility[];
  /** The game's own keys. */
  readonly keys: Readonly<Record<string, Placed>>;
}

export interface WrittenFighter extends Omit<Checked<Shape>, 'values'> {
  readonly values: WrittenLoadout & {
    readonly like?: string;
    readonly tactics?: Readonly<Record<string, string>>;
    readonly unread?: readonly string[];
    readonly kinds?: readonly string[];
    readonly attacks?: readonly WrittenLoadout[];
    readonly alternatives?: readonly (readonly WrittenLoadout[])[];
  } & Readonly<Partial<Record<'immune' | 'resists' | 'vulnerable', readonly TypedWord[]>>>;
}

/** What reading a fighter needs to know of the game. */
export interface FighterKeys {
  readonly scores: readonly WrittenKey[];
  readonly formulas: readonly WrittenKey[];
  readonly options: readonly WrittenKey[];
  /** The labels of each decision. */
  readonly decisions: ReadonlyMap<string, readonly string[]>;
}

export function tacticsField({ decisions }: FighterKeys): Field<Record<string, string>> {
  const shape = Object.fromEntries(
    [...decisions, ['target', TARGET_TACTICS] as const].map(([key, labels]) => [
      key,
      word(`choice for ${key}`, labels),
    ]),
  );
  return refined(
    mapping(shape, { noun: 'tactic in this game' }),
    ({ values }) => values as Record<string, string>,
  );
}

const placed = (key: WrittenKey): Field<Placed> =>
  described(
    key.summary ?? '',
    refined(valueField(key), (amount, place) => ({ amount, place })),
  );

export const GAME_FIGHTER_SYNONYMS = {
  count: ['number', 'quantity'],
  [HP]: ['hit points'],
  [DAMAGE]: ['dmg'],
  kinds: ['kind', 'traits'],
  type: ['types', 'damage type'],
  tactics: ['tactic'],
  abilities: ['ability'],
  attacks: ['attack'],
  resists: ['resistant'],
};

/** The general keys under which a fighter may group the game's own. */
const NESTED = ['scores', 'dice'];

/** A map of some general keys and the game's own, which take their place if they have the same name. */
function withKeys(
  general: Shape,
  all: readonly WrittenKey[],
  options: readonly WrittenKey[],
  noun: string,
): Field<Checked<Shape>> {
  const own = all.filter((key) => !key.hidden);
  const misplaced = (typed: string): string | undefined => {
    const isIt = (key: WrittenKey): boolean => fold(key.name) === fold(typed);
    if (all.some(isIt)) return 'The game keeps it for itself.';
    return options.some(isIt)
      ? 'It is an option, which holds for everyone. Set it under "rules".'
      : undefined;
  };
  const names = own.map((key) => key.name);
  const shape = {
    ...Object.fromEntries(
      Object.entries(general).filter(([key]) => !names.some((each) => fold(each) === fold(key))),
    ),
    ...Object.fromEntries(own.map((key) => [key.name, placed(key)])),
  };
  const synonyms = {
    ...GAME_FIGHTER_SYNONYMS,
    ...Object.fromEntries(own.flatMap((key) => (key.aka ? [[key.name, key.aka]] : []))),
  };
  const isOwn = new Set(names);
  return refined(mindingCommas(mapping(shape, { noun, synonyms, misplaced })), (checked) => {
    const read = checked.values as Readonly<Record<string, unknown>>;
    const values: Record<string, unknown> = {};
    const keys: Record<string, unknown> = {};
    for (const nested of NESTED)
      if (read[nested] && !isOwn.has(nested))
        for (const [key, value] of Object.entries(read[nested])) setOwn(keys, key, value);
    for (const key of Object.keys(read))
      if (isOwn.has(key)) setOwn(keys, key, read[key]);
      else if (!NESTED.includes(key)) values[key] = read[key];
    values['keys'] = keys;
    return { values, places: checked.places, place: checked.place };
  });
}

function attacksField({ scores, formulas, options }: FighterKeys): Field<WrittenLoadout[]> {
  const general = { name, count: wholeNumber(1, MAX_ATTACKS), type: typesField, abilities: abilitiesField };
  const own = [...scores.filter((key) => key.name !== HP), ...formulas];
  const inFull = refined(
    withKeys(general, own, options, 'key of an attack in this game'),
    ({ values }) => values as unknown as WrittenLoadout,
  );
  const inBrief = refined(valueField(), (amount: Amount, place: Place): WrittenLoadout | undefined =>
    own.some((key) => key.name === DAMAGE)
      ? { keys: { [DAMAGE]: { amount, place } } }
      : place.refuse(
          'This game has no "damage" for these dice to be. Write the attack as a map of the keys that it changes.',
        ),
  );
  const attack = refined(either(isMapValue, inFull, inBrief), (read) => {
    for (const key of scores) {
      const given = Object.hasOwn(read.keys, key.name) ? read.keys[key.name] : undefined;
      if (typeof given?.amount === 'string')
        given.place.refuse(`${key.name} is a score, so an attack can give it only a number.`);
    }
    return read;
  });
  const several = refined(list(attack, 'a list of one or more attacks', 1, MAX_ATTACKS), (all, place) =>
    all.reduce((sum, { count = 1 }) => sum + count, 0) > MAX_ATTACKS
      ? place.refuse(`There are too many attacks: the limit is ${MAX_ATTACKS}.`)
      : all,
  );
  return either(Array.isArray, several, {
    schema: attack.schema,
    read(value, place) {
      if (/^\d+$/.test(String(value))) {
        place.refuse(
          `${place.label} is a list of attacks, and a number could be their count or their damage. Write [d6, d6], or [{ count: 2 }].`,
        );
        return;
      }
      const only = attack.read(value, place);
      return only && [only];
    },
  });
}

/** A fighter as a map of keys, or the name of a template. */
export function gameFighterField(keys: FighterKeys): Field<WrittenFighter> {
  const own = [...keys.scores, ...keys.formulas];
  const nested = refined(
    withKeys({}, own, keys.options, 'score of this game'),
    ({ values }) => values['keys'],
  );
  const general = {
    alternatives: list(attacksField(keys), 'a list of other lists of attacks', 0, MAX_ALTERNATIVES),
    ...{ name, count: wholeNumber(1, MAX_FIGHTERS), like: name, tactics: tacticsField(keys) },
    ...{ abilities: abilitiesField, attacks: attacksField(keys), type: typesField, kinds: anyOf(identifier) },
    ...{ immune: typesField, resists: typesField, vulnerable: typesField, scores: nested, dice: nested },
    unread: unreadField,
  };
  const inFull = withKeys(
    general,
    own,
    keys.options,
    'key of a fighter in this game',
  ) as unknown as Field<WrittenFighter>;
  return either((value) => typeof value !== 'string', inFull, {
    schema: z.string().min(1),
    read: (value, place) => ({
      values: { like: String(value).trim(), keys: {} },
      places: { like: place },
      place,
    }),
  });
}

/** A fighter's own keys over those of the one that they are like. Abilities add up, and `false` takes one away. */
export function overlaid(base: WrittenFighter | undefined, own: WrittenFighter): WrittenFighter {
  if (!base) return own;
  const under = base.values;
  const over = own.values;
  const abilities = over.abilities
    ? [...(under.abilities ?? []), ...over.abilities]
    : (under.abilities ?? []);
  const values = Object.assign({}, under, over, {
    abilities,
    keys: overlapped(under.keys, over.keys),
    tactics: overlapped(under.tactics, over.tactics),
  });
  return { values, places: overlapped(base.places, own.places), place: own.place };
}
