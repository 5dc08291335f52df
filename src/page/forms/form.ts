import type { OptionListing } from '../../analysis/rules/list-options.js';
import type { Power } from '../../analysis/rules/monster-words.js';
import type { Synonyms } from '../../base/spelling.js';
import type { Mapping } from '../state/plain-data.js';

/** What a field needs to know of one key of a scenario. */
export interface Key extends OptionListing {
  /** If its id does not make one. */
  readonly label?: string;
  /** Its other spellings, and those of its words. */
  readonly aka?: readonly string[];
  readonly synonyms?: Synonyms;
  /** What leaving it out means, if it has no default. */
  readonly blank?: string;
  /** Among tactics, it is folded away. */
  readonly isRare?: boolean;
}

export type Keys = Readonly<Record<string, Key>>;

/** The first of a fighter's groups has no title, and is always in view. */
export interface KeyGroup {
  readonly title?: string;
  readonly keys: Keys;
}

/** Something that a fighter can list, such as a spell. */
export interface Offer {
  readonly id: string;
  readonly summary: string;
  readonly options: Keys;
  /** A number that can stand in place of options. */
  readonly amount?: Key;
}

/** A rule as the screen of rules shows it. */
export interface RuleOffer extends Offer {
  readonly isUsual: boolean;
  readonly rulings?: readonly string[];
}

/** A fighter in words, with all that they inherit. */
export interface Portrait {
  readonly name: string | undefined;
  readonly figures: readonly string[];
  readonly powers: readonly Power[];
  readonly unread: readonly string[];
  /** It has hit dice or natural weapons, where a character has a class and gear. */
  readonly isCreature: boolean;
  /** The values that they have, by key. */
  readonly values: Readonly<Record<string, string>>;
}

/** One entry of a list of fighters. */
export interface Card extends Portrait {
  /** The entry as a map of keys, if it is written as a name or a stat block. */
  readonly inFull: Mapping;
  /** What a template or a stat block gives. */
  readonly inherited: Portrait['values'];
}

/** What the forms can offer, given a scenario's game and all that it defines. */
export interface Form {
  readonly kind: 'd20' | 'game' | 'system';
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly rulings: readonly string[];
  /** What it calls one who fights. */
  readonly member: string;
  readonly newcomer: Mapping;
  readonly mostSides: number;
  readonly groups: readonly KeyGroup[];
  readonly creatureGroups?: readonly KeyGroup[];
  /** The keys of an attack, where a fighter can list any. */
  readonly attack?: Keys;
  readonly tactics: Keys;
  readonly offers: Readonly<Record<string, readonly Offer[]>>;
  readonly slots?: Key;
  readonly monsters: readonly (Portrait & { readonly id: string; readonly isOwn: boolean })[];
  readonly field: Keys;
  readonly encounter: Keys;
  readonly campaign: Keys;
  /** Its own options and rules. Those of d20 are in the catalogue, so it has only the scenario's house rules. */
  readonly options: Keys;
  readonly rules: readonly RuleOffer[];
}
