import { fold, show, Vocabulary } from '../../base/spelling.js';
import type { Place } from '../place.js';

export function has(words: readonly string[], word: string): boolean {
  const folded = fold(word);
  return words.some((each) => fold(each) === folded);
}

/** Refuses a word that is not one of some, with the nearest of them or else a cure. */
export function refuseUnknown(
  noun: string,
  word: string,
  words: readonly string[],
  place: Place,
  cure = '',
): void {
  if (has(words, word)) return;
  const vocabulary = new Vocabulary(words);
  place.refuse(
    `${show(word)} is not a known ${noun}. ${vocabulary.near(word) === undefined && cure ? cure : vocabulary.advice(word)}`,
  );
}
