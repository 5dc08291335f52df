import { labelOf } from '../../ui/words.js';

const ABBREVIATED = new Map([
  ['hp', 'hit points'],
  ['hd', 'hit dice'],
  ['ac', 'armour class'],
  ['aac', 'ascending armour class'],
  ['count', 'number'],
  ['magic', 'magic bonus'],
  ['gold', 'price'],
  ['str', 'strength'],
  ['dex', 'dexterity'],
  ['con', 'constitution'],
  ['int', 'intelligence'],
  ['wis', 'wisdom'],
  ['cha', 'charisma'],
]);

/** The keys of a scenario as words within a sentence: `wisSave` is "wisdom save". */
export const keysInFull = (...keys: readonly string[]): string =>
  keys
    .flatMap((key) => labelOf(key).toLowerCase().split(' '))
    .map((word) => ABBREVIATED.get(word) ?? word)
    .join(' ');
