import { gathered } from '../../../base/lists.js';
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

const linesIn = (value: string): string[] =>
  value
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /\p{L}/u.test(line));

/** Takes the name and the description out from among some parts, and leaves out those that are empty. */
export function blockOfParts(all: readonly Part[], { isRow = false } = {}): Block {
  const names: Part[] = [];
  const parts: Part[] = [];
  const powers: Power[] = [];
  const notes: string[] = [];
  const prose: string[] = [];
  all.forEach((part) => {
    const { label, typed, value } = part;
    if (value === '') return;
    if (label === 'name') names.push(part);
    else if (label === 'description') (NOTES.test(typed) ? notes : prose).push(value);
    else parts.push(/[^\S ]| {2}/.test(value) ? { ...part, value: value.replace(/\s+/g, ' ') } : part);
    if (isAbility(part)) powers.push({ name: typed, text: value });
  });
  for (const line of gathered(notes, linesIn))
    powers.push(isRow ? { ...powerIn(line), isNote: true } : powerIn(line));
  return {
    name: (names.find(({ typed }) => /name/i.test(typed)) ?? names[0])?.value ?? '',
    parts,
    powers,
    prose: gathered(prose, linesIn).join('\n'),
  };
}
