import type { Part } from '../../stat-blocks/labels.js';
import type { Block, Power } from '../block.js';
import { namedPower } from './description.js';

/** Where a referee jots down what has no column of its own. */
const NOTES = /^(?:notes?|remarks|comments?)$/i;

/** A field that no game knows, such as `Breath: 2d6` or `Poison: yes`, may be an ability. */
function isAbility({ label, typed, value }: Part): boolean {
  if (label !== 'other' || /^(?:nil|none|no|n|n\/a|false|0%?|[-–—])$/i.test(value)) return false;
  const isNamed =
    /breath|poison|venom|spell|psionic|gaze|regen|paraly|petrif|drain|magic|disease|undead/i.test(typed);
  return (
    isNamed ||
    (value.length <= 60 &&
      /\dd\d/.test(value) &&
      !/roll|dice|num|lair|gold|gp|coin|group|wild|dungeon|action/i.test(typed))
  );
}

export const powerIn = (text: string): Power => namedPower({ text }) ?? { name: '', text };

/** Takes the name and the description out from among some parts, and leaves out those that are empty. */
export function blockOfParts(all: readonly Part[], { isRow = false } = {}): Block {
  const filled = all.filter(({ value }) => value !== '');
  const words = filled.filter(({ label }) => label === 'description');
  const names = filled.filter(({ label }) => label === 'name');
  const linesIn = ({ value }: Part): string[] =>
    value
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => /\p{L}/u.test(line));
  return {
    name: (names.find(({ typed }) => /name/i.test(typed)) ?? names[0])?.value ?? '',
    parts: filled
      .filter(({ label }) => label !== 'name' && label !== 'description')
      .map((part) =>
        /[^\S ]| {2}/.test(part.value) ? { ...part, value: part.value.replace(/\s+/g, ' ') } : part,
      ),
    powers: [
      ...filled.filter(isAbility).map(({ typed, value }) => ({ name: typed, text: value })),
      ...words
        .filter(({ typed }) => NOTES.test(typed))
        .flatMap(linesIn)
        .map((line): Power => (isRow ? { ...powerIn(line), isNote: true } : powerIn(line))),
    ],
    prose: words
      .filter(({ typed }) => !NOTES.test(typed))
      .flatMap(linesIn)
      .join('\n'),
  };
}
