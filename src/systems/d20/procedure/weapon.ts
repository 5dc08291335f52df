import type { Dice } from '../../../dice/expression.js';
import { dice } from '../../../dice/parse-dice.js';
import { interned } from '../../../base/interned.js';
import type { AttackDetails, FighterSheet, Powers, Size, Slaying, WeaponSheet } from './sheet.js';

/** What an attack is made with, as it is held at this moment. */
export interface Weapon {
  readonly name: string;
  readonly tags: readonly string[];
  readonly reach: number;
  /** Whether it counts as two-handed for damage and initiative. */
  readonly inTwoHands: boolean;
  readonly melee: boolean;
  /** A claw, a bite or the like, to which no ability modifier applies. */
  readonly natural: boolean;
  readonly magic: number;
  readonly silver: boolean;
  readonly slays: Slaying | undefined;
  readonly damage: Dice;
  /** @internal */
  readonly keepsDamage: boolean;
  readonly modifier: number;
  /** Neither multipliers nor armour apply to its damage. @internal */
  readonly bare: boolean;
  /** The critical slot leaves its damage alone. @internal */
  readonly plainCriticals: boolean;
  /** No rule changes its dice, rolls them twice or adds a flat modifier to its damage. @internal */
  readonly fixedDamage: boolean;
  /** No `hitModifier` applies to it. @internal */
  readonly plainRoll: boolean;
  /** Added to the roll to hit. @internal */
  readonly toHit: number;
  /** The abilities that go with it. @internal */
  readonly powers: Powers | undefined;
}

/** The tag of an attack or of damage that a rule makes in answer to another fighter. */
export const REACTION = 'reaction';

/** The tag of a weapon in a blow at a back that is turned. */
export const FROM_BEHIND = 'from-behind';

export const wield = (sheet: WeaponSheet, inTwoHands: boolean): Weapon =>
  weaponFrom(sheet, inTwoHands, false);

function weaponFrom(sheet: WeaponSheet, inTwoHands: boolean, natural: boolean): Weapon {
  return {
    name: interned(sheet.id),
    tags: sheet.tags,
    reach: sheet.reach,
    inTwoHands,
    melee: true,
    natural,
    magic: sheet.magic,
    silver: sheet.silver !== undefined,
    slays: sheet.slays,
    damage: dice(sheet.damage),
    keepsDamage: sheet.keepsDamage ?? false,
    modifier: sheet.modifier,
    bare: false,
    plainCriticals: false,
    fixedDamage: false,
    plainRoll: false,
    toHit: 0,
    powers: sheet.powers,
  };
}

// prettier-ignore
const blank = (): Record<keyof Weapon, unknown> => ({
  name: '', tags: undefined, reach: 0, inTwoHands: false, melee: false, natural: false, magic: 0, silver: false, slays: undefined, damage: undefined,
  keepsDamage: false, modifier: 0, bare: false, plainCriticals: false, fixedDamage: false, plainRoll: false, toHit: 0, powers: undefined,
});

/** The same weapon but for these. A spread would give it a hidden class of its own, and so slow every rule that reads a weapon. */
export const altered = (weapon: Weapon, changes: Partial<Weapon>): Weapon =>
  Object.assign(blank(), weapon, changes);

/** Marks an attack, so that later stages can tell it from others with the same weapon. */
export const tagged = (weapon: Weapon, tag: string): Weapon =>
  altered(weapon, { tags: [...weapon.tags, tag] });

function naturalWeapon(damage: string, size: Size, { powers, types = [] }: AttackDetails = {}): Weapon {
  const reach = size === 'small' ? 2 : size === 'human' ? 3 : 5;
  const sheet = {
    id: 'natural',
    tags: ['natural', ...types],
    powers,
    gold: 0,
    hands: 1,
    reach,
    modifier: 0,
    magic: 0,
    damage,
    keepsDamage: true,
  } as const;
  return weaponFrom(sheet, false, true);
}

/** One weapon for each attack that the fighter makes in a turn, before any rule has a say. */
export function weaponsOf(sheet: FighterSheet): readonly [Weapon, ...Weapon[]] {
  const [first, ...rest] = sheet.attacks.map((damage, index) =>
    naturalWeapon(damage, sheet.size, sheet.attackDetails?.[index]),
  );
  return first ? [first, ...rest] : [wield(sheet.weapon, sheet.inTwoHands)];
}

/** The weapons of each of the fighter's other routines. @internal */
export const alternativesIn = ({ alternatives = [], size }: FighterSheet): readonly (readonly Weapon[])[] =>
  alternatives.map((routine) => routine.map((each) => naturalWeapon(each.damage, size, each)));

/** Whether a weapon, an armour, a shield or a class has this tag. Each has its own id as one. */
export function isA(thing: { readonly tags: readonly string[] }, tag: string): boolean {
  const { tags } = thing;
  for (let index = 0; index < tags.length; index++) if (tags[index] === tag) return true;
  return false;
}
