import type { Synonyms } from '../../../base/spelling.js';
import type { Aim } from '../../../language/step.js';

export interface Choice {
  readonly value: string;
  /** If it is not the value in words. */
  readonly label?: string | undefined;
  readonly about?: string | undefined;
}

/** A key of the rule language, as its schema describes it. */
export interface Key {
  readonly about: string;
  readonly holds: 'flag' | 'word' | 'steps' | 'map' | 'text';
  /** For text, these are only suggestions. */
  readonly choices: readonly Choice[];
}

export type Keys = Readonly<Record<string, Key>>;

export interface MomentMenu {
  readonly id: string;
  readonly words: string;
  readonly aim: Aim;
  /** The keys of `when` that can be known then. */
  readonly tests: readonly string[];
  readonly verbs: readonly string[];
  /** What `add` and `set` can change. */
  readonly changeable: readonly string[];
}

export interface EffectMenu extends Key {
  /** The keys of `when` that are known by the time that it is settled. */
  readonly tests: readonly string[];
  /** Other keys that `then` takes for it. */
  readonly spellings: readonly string[];
}

/** What the rules of one scenario can say, in the game that it plays. */
export interface Menus {
  readonly isGame: boolean;
  readonly moments: readonly MomentMenu[];
  readonly effects: Readonly<Record<string, EffectMenu>>;
  /** The keys of `when` that are known before a turn is lost. */
  readonly testsOfSkipping: readonly string[];
  readonly partKeys: Keys;
  readonly partSynonyms: Synonyms;
  readonly actionKeys: readonly string[];
  readonly testKeys: Keys;
  readonly fighterKeys: Keys;
  readonly stepKeys: Keys;
  /** The saves that are rolled against a number, and whether each must be given its own. */
  readonly savesWithDc: readonly string[];
  readonly needsDc: boolean;
  /** What a formula can read of any fighter. */
  readonly names: readonly string[];
}

export const SECTIONS = ['houseRules', 'abilities', 'conditions'] as const;
export type Section = (typeof SECTIONS)[number];

export const NOUNS: Readonly<Record<Section, string>> = {
  houseRules: 'house rule',
  abilities: 'ability',
  conditions: 'condition',
};
