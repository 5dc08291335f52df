import { stated } from '../../../base/stated.js';
import type { Described, Strike } from '../described.js';
import type { WrittenFighter } from '../notes.js';
import { damageIn, durationIn, numberIn } from './words.js';

/** An ability of the library as a user would list it: its name, or its name with options. */
export type Listed = string | WrittenFighter;

/** All that a stat block says of one kind of ability. */
export interface Evidence {
  /** Its headings and sentences, in plain words. */
  readonly text: string;
  /** Whether it is named and no more, as in `+ poison`. */
  readonly isBare: boolean;
  /** Whether a heading, a tag, a rider or an attack has its name. */
  readonly isNamed: boolean;
  /** The damage of the attack that it is listed as, if it is. */
  readonly dice: string | undefined;
  /** The attacks that it is written beside. */
  readonly strikes: readonly Strike[];
  readonly monster: Described;
}

/** What a kind of ability gives to a monster. */
export interface Grant {
  /** Abilities of the monster. */
  readonly own?: readonly Listed[];
  /** Abilities of the attacks that the text gives them to. */
  readonly onHit?: readonly Listed[];
  /** The trait that takes the place of `onHit`, if every attack has it. */
  readonly onEveryHit?: string | undefined;
  /** The attacks that have `onHit`, where the kind knows better than the text. */
  readonly strikes?: readonly Strike[];
  readonly traits?: Readonly<Record<string, true | number>>;
  readonly immune?: readonly string[];
  readonly resists?: readonly string[];
  readonly vulnerable?: readonly string[];
  readonly spells?: readonly string[];
  readonly kind?: string;
  readonly ruling?: string | false | undefined;
  /** A few words for the part of it that is not modelled. */
  readonly left?: string | false | undefined;
}

/** How one kind of ability is known, and what it comes to. Every pattern is tried on plain words. */
export interface Kind {
  readonly name: string;
  /** A heading, a tag or a rider that names it. */
  readonly label?: RegExp;
  /** The name of an attack that is this ability, and so no attack. */
  readonly strike?: RegExp;
  /** A sentence that gives it beyond doubt. */
  readonly says?: RegExp;
  /** A sentence that goes on about it. */
  readonly about?: RegExp;
  /** It may stand among defences, and share a sentence with other kinds. */
  readonly isPassive?: true;
  /** Of the kinds in one group a monster has only the first, and the words for the rest are taken to be about that. */
  readonly group?: string;
  /** Of unlike attacks, one alone is likely to have it: the one with such a name, or else the last. */
  readonly usualOn?: RegExp;
  /** Nothing, if the evidence is of something that the library lacks. */
  read(evidence: Evidence): Grant | undefined;
}

type Options = Readonly<Record<string, string | number | undefined>>;

/** An ability with those of its options that are known. */
export function listed(id: string, options: Options): Listed {
  const known = stated(options);
  const keys = Object.keys(known);
  for (const key of keys) if (/^\d+$/.test(String(known[key]))) known[key] = Number(known[key]);
  return keys.length === 0 ? id : { [id]: known };
}

const SIGNED = String.raw`(?<![\w+-])([+-][1-9])\b(?! (?:penalty |bonus )?(?:to hit|(?:on|to) (?:all )?attack|weapon))`;
const SAVE_BONUS = new RegExp(
  [
    String.raw`\bsaves?\b(?:(?! or | for )[^.;]){0,60}?${SIGNED}`,
    String.raw`${SIGNED} (?:bonus |penalty )?(?:(?:to|on) )?(?:the |their |its )?(?:poison )?save`,
    String.raw`\bor (?:die|be killed) \(${SIGNED}`,
    String.raw`^[a-z ]{3,20} \(?${SIGNED}\)?(?:$|\.)`,
  ].join('|'),
);

/** What a victim adds to the save, if anything. */
export const saveBonusIn = (text: string): number | undefined => numberIn(text, SAVE_BONUS);

/** How long something lasts, if that is given in rounds. An old-school turn is ten minutes, and outlasts a fight. */
export function roundsIn(text: string): string | undefined {
  const duration = durationIn(text);
  return duration?.unit === 'round' ? duration.amount : undefined;
}

/** Damage that is taken again and again, as in `1d6 damage each round for 2d4 rounds`. */
export function lingeringIn(text: string): { unit: string; options: Options } | undefined {
  const [, harm = '', span = ''] =
    /([^.,;]{1,40}(?:\/|per |each |every |a )(?:round|turn))(?: thereafter)? for ([^.,;]{1,30})/.exec(text) ??
    [];
  const [damage, duration] = [damageIn(harm), durationIn(span)];
  return damage && duration
    ? { unit: duration.unit, options: { damage, turns: duration.amount } }
    : undefined;
}

/** The number in a tag such as `Regeneration (2)`. */
export const tagNumberIn = (text: string): number | undefined =>
  numberIn(text, /^[a-z ]{3,30}?:? \(?\+?(-?[1-9]\d?)\)?(?:$|\.)/);

/** The turns that must pass between two uses. */
export function restIn(text: string): number | undefined {
  if (/every (?:other|second) round/.test(text)) return 1;
  const every = numberIn(text, /(?:1 times (?:per|every|each)|every) ([2-9]|10) rounds/);
  return every && every - 1;
}
