import * as z from 'zod';
import { onceEach } from '../../base/remembering.js';
import type { Dice } from '../../dice/expression.js';
import { boundsOf } from '../../dice/bounds.js';
import { formatDice } from '../../dice/format.js';
import { partsOf, rollsDice, unexploded } from '../../dice/parts.js';
import type { DerivedSave, HitDice, SaveKind } from '../../systems/d20/procedure/sheet.js';
import { described, either, type Field, isMapValue, list, refined, refuseValue } from '../fields/field.js';
import { mapping } from '../fields/mapping.js';
import { asNumber, asText, diceExpression, unquoted, wholeNumber } from '../fields/scalars.js';
import { anyOf } from '../language/any-of.js';
import { abilitiesField, type ListedAbility } from '../language/listed-abilities.js';
import { dealtType } from '../language/types.js';
import { MAX_ATTACKS, MAX_HIT_POINTS, MAX_LEVEL } from '../limits.js';
import { show } from '../../base/spelling.js';
import { SAVE_SYNONYMS } from './synonyms.js';

const HIT_DICE = /^(1\/2|½|0?\.5|\d{1,3}) *(?:([+-]) *(\d{1,3}))?$/;

export const hitDiceField: Field<HitDice> = {
  schema: z.union([z.int().min(1).max(MAX_LEVEL), z.literal(0.5), z.string().regex(HIT_DICE)]),
  read(value, place) {
    const typed = unquoted(asText(asNumber(value) ?? value) ?? '').replace(/[−–]/, '-');
    const [, count = '0', sign = '+', plus = '0'] = HIT_DICE.exec(typed) ?? [];
    const dice = /^\d+$/.test(count) ? Number(count) : 0.5;
    if (dice > 0 && dice <= MAX_LEVEL) return { dice, plus: Number(sign + plus) + 0 };
    const advice = /\dd\d/i.test(typed) ? 'Dice to roll for hit points go under hp.' : '';
    refuseValue(value, place, `hit dice such as 2, 4+1, 1-1 or 1/2, up to ${MAX_LEVEL}`, advice);
  },
};

const fixedHitPoints = refined(wholeNumber(1, MAX_HIT_POINTS), String);

const rolledHitPoints = refined(diceExpression, (dice, place) => {
  const [least, most] = boundsOf(unexploded(dice));
  const notation = formatDice(dice);
  if (most > MAX_HIT_POINTS) {
    place.refuse(`${notation} is too many hit points: the limit is 1,000,000.`);
    return;
  }
  if (boundsOf(dice)[1] < 1) {
    place.refuse(`${notation} never comes to even 1 hit point.`);
    return;
  }
  if (least < 1) place.warn(`${notation} can come to less than 1 hit point. Such a roll counts as 1.`);
  return notation;
});

export const hitPointsField = either(
  (value) => asNumber(value) !== undefined,
  fixedHitPoints,
  rolledHitPoints,
);

const asAttack = onceEach((dice: Dice): { notation: string; fault?: string } => {
  const notation = formatDice(dice);
  // Stat blocks write 1d4/1d8 for two attacks, or for a weapon's two uses.
  if (partsOf(dice).some((part) => part.kind === '/' && rollsDice(part.right)))
    return {
      notation,
      fault: `${notation} would divide by a roll. Give one attack's dice, or list each, as in [1d4, 1d8].`,
    };
  return boundsOf(dice)[1] < 1
    ? { notation, fault: `An attack of ${notation} never does any damage.` }
    : { notation };
});

export const attackDice = refined(diceExpression, (dice, place) => {
  const { notation, fault } = asAttack(dice);
  if (fault === undefined) return notation;
  place.refuse(fault);
  return undefined;
});

const attack: Field<string> = {
  schema: attackDice.schema,
  // Stat blocks write two claws as "2 x 1d6", which as dice would be one claw of double damage.
  read: (value, place) =>
    typeof value === 'string' && /^\s*\d+\s*[x×]|(?<!ma)[x×]\s*\d+\s*$/i.test(value)
      ? place.refuse(`${show(value)} is ambiguous. List each attack, as in [1d6, 1d6], or multiply with "*".`)
      : attackDice.read(value, place),
};

export interface ReadAttack {
  readonly damage: string;
  readonly types?: readonly string[];
  readonly abilities?: readonly ListedAbility[];
}

const attackInFull = refined(
  mapping(
    {
      damage: attack,
      type: described('The types of its damage, such as fire or magic.', anyOf(dealtType)),
      abilities: described('The abilities that go with this attack alone.', abilitiesField),
    },
    { noun: 'key of an attack', required: ['damage'], synonyms: { type: ['types'], abilities: ['ability'] } },
  ),
  ({ values: { damage, type, abilities } }): ReadAttack | undefined =>
    damage === undefined ? undefined : { damage, types: type, abilities },
);

const attackList = list(
  either(
    isMapValue,
    attackInFull,
    refined(attack, (damage): ReadAttack => ({ damage })),
  ),
  'a list of dice such as [1d3, 1d3, 1d6]',
  0,
  MAX_ATTACKS,
);

export const attacksField: Field<ReadAttack[]> = {
  schema: z.union([attackList.schema, z.string()]),
  read(value, place) {
    // A bare 2 might be two attacks or two damage, so it is left for the list to refuse.
    const parts = typeof value === 'string' ? value.split(/[,/](?![^(]*\))/) : undefined;
    return attackList.read(parts?.every((part) => /d/i.test(part)) ? parts : value, place);
  },
};

const save = wholeNumber(1, 20);

export const savesField: Field<Partial<Record<SaveKind | DerivedSave, number>>> = either(
  isMapValue,
  refined(
    mapping(
      { death: save, wands: save, paralysis: save, breath: save, spells: save },
      { noun: 'saving throw', synonyms: SAVE_SYNONYMS },
    ),
    ({ values }) => values,
  ),
  refined(save, (all) => ({ death: all, paralysis: all, spells: all })),
);
