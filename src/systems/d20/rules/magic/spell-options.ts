import { SheetFact } from '../../procedure/sheet-fact.js';
import type { OptionValues, ValuesOf } from '../../../../engine/option.js';
import { option, type Combatant } from '../kit.js';

export const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

const SPELL = option.table(
  {
    level: option.number(1, 'The level of the slot that it uses.', 1, SPELL_LEVELS.length),
    effect: option.word(['damage', 'sleep', 'heal', 'ward'], 'What it does.'),
    dice: option.dice('1d6', 'The damage done, the hit dice put to sleep, or the hit points healed.'),
    perLevel: option.flag(false, "The dice are rolled once for each of the caster's levels."),
    save: option.word(['none', 'half', 'negates'], 'What a save against spells does. Any save stops sleep.'),
    targets: option.number(1, 'Damage: the most foes that it catches.', 1, 1000),
    missiles: option.number(1, 'Damage: how many times it strikes, each aimed and rolled afresh.', 1),
    missilesFrom: option.number(1, 'Damage: a caster below this level strikes only once.', 1),
    maxHitDice: option.number(4, 'Sleep: the most hit dice that a sleeper can have.', 0),
    maxPlus: option.number(1, 'Sleep: the largest plus on top of that many hit dice.', 0),
    ac: option.number(4, 'Ward: the descending armour class that it gives the caster.', -10, 10),
    missileAc: option.number(2, 'Ward: the same, against missiles.', -10, 10),
    rounds: option.number(20, 'Ward: how long it lasts, counting the round of casting.', 1, 1000),
  },
  'One spell.',
);

/** A row of `list`. */
export type SpellRow = typeof SPELL.default;

const spell = (differences: Partial<SpellRow>): SpellRow => ({ ...SPELL.default, ...differences });

export const SPELL_OPTIONS = {
  list: option.entries(
    SPELL,
    {
      'cure-light-wounds': spell({ effect: 'heal', dice: '1d6+1' }),
      fireball: spell({ level: 3, perLevel: true, save: 'half', targets: 10 }),
      'magic-missile': spell({ dice: '1d6+1', missiles: 3, missilesFrom: 5 }),
      shield: spell({ effect: 'ward' }),
      sleep: spell({ effect: 'sleep', dice: '2d8' }),
    },
    'Spells in brief. Any other is an ability with a `level`.',
  ),
  beforeMissiles: option.flag(false, 'Spells come before missiles in a turn.'),
  nearby: option.number(
    30,
    'How many foes or friends a caster takes in when choosing or casting sleep.',
    1,
    1000,
  ),
};

/** Reading a scenario moves these to the fighter's abilities, and leaves a count. */
const STATED = option.entries<number | string>(
  {
    summary: 'An option of the spell.',
    accepts: { number: { min: -1e6, max: 1e6 }, text: true },
    default: 1,
  },
  {},
  'The options of the spell.',
);

export const SPELL_SETTINGS = {
  spells: option.entries(
    option.either(
      option.number(1, 'How many slots it brings, if `slots` is left out; or its options.', 0),
      STATED,
    ),
    {},
    'The spells that the fighter knows, such as [sleep, magic-missile].',
  ),
  slots: option.optional(
    option.table(
      Object.fromEntries(
        SPELL_LEVELS.map((level) => [level, option.number(0, `Slots of level ${level}.`, 0)]),
      ),
      'Spell slots by level, such as { 1: 4, 2: 2, 3: 1 }. Left out, there is one for each spell listed.',
    ),
  ),
};

export type SpellOptions = ValuesOf<typeof SPELL_OPTIONS>;

/** The options of `spells`, which its add-ons need as well. */
/** The options of each rule of magic, if it is in force. */
interface Magic {
  readonly spells: SpellOptions;
  readonly bloodMagic: OptionValues | undefined;
  readonly downCasting: OptionValues | undefined;
}

const magic = new SheetFact(({ scenario: { rules } }): Magic => ({
  spells: rules['spells'] as SpellOptions,
  bloodMagic: rules['blood-magic'],
  downCasting: rules['down-casting'],
}));

export const magicOf = (fighter: Combatant): Magic => magic.of(fighter);

export const spellOptions = (fighter: Combatant): SpellOptions => magicOf(fighter).spells;
