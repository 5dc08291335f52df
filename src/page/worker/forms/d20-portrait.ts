import { type Power, powersOf } from '../../../analysis/rules/monster-words.js';
import { counted } from '../../../base/numbers.js';
import { buildSheet, type Template } from '../../../scenario/d20/build-sheet.js';
import { abilityListsOf } from '../../../scenario/d20/check-language.js';
import type { CheckedFighter } from '../../../scenario/d20/fighter-field.js';
import type { Definitions } from '../../../scenario/definitions/read-definitions.js';
import type { Enchanted, HitDice, Tagged } from '../../../systems/d20/procedure/sheet.js';
import type { Portrait } from '../../forms/form.js';
import { isOff, phraseOf, textOf } from '../../forms/wording.js';
import { labelOf, wordsOf } from '../../ui/words.js';
import { isHolder, isMapping } from '../../state/plain-data.js';
import { offerOf, routineOf } from './dialect.js';

const plus = (amount: number): string => (amount > 0 ? `+${amount}` : amount < 0 ? String(amount) : '');

const hitDiceOf = (hd: HitDice): string => `${hd.dice < 1 ? '1/2' : hd.dice}${plus(hd.plus)}`;

const gearOf = ({ id, magic }: Tagged & Enchanted): string => `${wordsOf(id)} ${plus(magic)}`.trim();

function figuresOf(sheet: Template, spells: unknown): string[] {
  const { hd, hp, ac, armour, shield, weapon, offhand, missile, attacks, morale } = sheet;
  const spellCount = isMapping(spells) ? Object.keys(spells).length : 0;
  return [
    hd ? `HD ${hitDiceOf(hd)}` : `Level ${sheet.level} ${wordsOf(sheet.class.id)}`,
    hp !== undefined && `${hp} hp`,
    ac === undefined ? armour.id !== 'none' && gearOf(armour) : `AC ${ac}`,
    attacks.length > 0
      ? `hits for ${routineOf(attacks)}`
      : (weapon.id !== 'fists' || !missile) && gearOf(weapon),
    ...[offhand, shield, missile].map((gear) => gear !== undefined && gearOf(gear)),
    spellCount > 0 && counted(spellCount, 'spell'),
    morale !== undefined && `morale ${morale}`,
  ].filter((each) => each !== false);
}

function abilitiesOf(fighter: CheckedFighter, { written }: Definitions): Power[] {
  const listed = abilityListsOf(fighter)
    .flat()
    .filter(({ options }) => !isOff(options));
  const powers = listed.flatMap(({ name, options, place }) => {
    const rule = written.find('ability', name, place);
    const here = isMapping(options) ? ` Changed here, to ${phraseOf(options)}.` : '';
    return rule ? [{ name, summary: offerOf(rule).summary + here }] : [];
  });
  return [...new Map(powers.map((power) => [JSON.stringify(power), power])).values()];
}

/** @param fighter Filled in from their template. */
export function portraitOf(fighter: CheckedFighter, defined: Definitions): Portrait {
  const { values } = fighter;
  const sheet = buildSheet(fighter, {}, defined);
  const { immune = [], resists = [], vulnerable = [] } = sheet;
  const defences = Object.fromEntries(
    Object.entries({ immune, resists, vulnerable }).filter(([, types]) => types.length > 0),
  );
  const traits = Object.fromEntries(
    Object.entries(values.traits?.values ?? {}).flatMap(([id, value]) =>
      value ? [[id, value] as const] : [],
    ),
  );
  const gear = (['weapon', 'offhand', 'missile', 'armour', 'shield'] as const).flatMap((key) => {
    const item = values[key];
    return item ? [[key, gearOf(item)] as const] : [];
  });
  const plain = Object.entries(values).flatMap(([key, value]) =>
    isHolder(value) ? [] : [[key, textOf(value)] as const],
  );
  return {
    name: values.name ?? labelOf(sheet.class.id),
    figures: figuresOf(sheet, (values as { spells?: unknown }).spells),
    powers: [...abilitiesOf(fighter, defined), ...powersOf({ traits, ...defences })],
    unread: values.unread ?? [],
    isCreature: sheet.hd !== undefined || sheet.attacks.length > 0,
    values: {
      ...Object.fromEntries([...plain, ...gear]),
      ...(values.hd && { hd: hitDiceOf(values.hd) }),
      ...(values.class && { class: values.class.id }),
      ...(sheet.ac !== undefined && { ac: String(sheet.ac) }),
      ...(sheet.attacks.length > 0 && { attacks: routineOf(sheet.attacks) }),
    },
  };
}
