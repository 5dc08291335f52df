import { mapped } from '../../../base/lists.js';
import { labelOf, partOf, type Label, type Part } from '../../stat-blocks/labels.js';
import type { Block } from '../block.js';

/** Every game gives a monster one of these. */
export const VITALS: ReadonlySet<Label> = new Set(['AC', 'AAC', 'HD', 'hp']);
export const SCORES: readonly Label[] = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'];
/** What a fight is worked out from. */
export const FIGURES: ReadonlySet<Label> = new Set([
  ...VITALS,
  ...(['armour', 'attacks', 'damage', 'THAC0', 'AB', 'STR', 'DEX', 'WIL', 'ML'] as const),
]);

export const NO_FIGURES = 'It has no fighting figures, such as armour class or hit dice.';

export const faulty = (name: string, fault: string, line?: number): Block => ({
  name,
  ...(line === undefined ? {} : { line }),
  parts: [],
  powers: [],
  prose: '',
  fault,
});

export const startsAsNumber = (value: string): boolean => /^[-–−+[(<]? ?\.?[\d½¼⅓]|^d\d/.test(value);

/** Whether parts are a monster's, and not a legend or a stray remark. */
export function areFigures(parts: readonly Part[]): boolean {
  const figures = parts.filter(({ label }) => FIGURES.has(label));
  const numbered = figures.filter(({ value }) => startsAsNumber(value));
  const areSeveral = figures.some(({ label }) => label !== figures[0]?.label);
  return areSeveral && (numbered.length >= 2 || numbered.some(({ label }) => VITALS.has(label)));
}

const INITIALS = ['s', 'd', 'c', 'i', 'w', 'ch'];

/** Labels a set of fields. A lone letter takes its meaning from its company: D is dexterity, a save or damage. */
export function labelled(fields: readonly (readonly [typed: string, value: string])[]): Part[] {
  if (!fields.some((field) => field[0].length === 1))
    return mapped(fields, (field) => partOf(field[0], field[1]));
  const typed = new Set(fields.map(([each]) => each.toLowerCase()));
  const hasInitials = INITIALS.every((each) => typed.has(each));
  return fields.map(([each, value]) => {
    const score = hasInitials ? SCORES[INITIALS.indexOf(each.toLowerCase())] : undefined;
    if (score) return { label: score, typed: each, value };
    return each === 'D' && !typed.has('w') ? { label: 'damage', typed: each, value } : partOf(each, value);
  });
}

const isScore = (label: Label): boolean => SCORES.includes(label) || label === 'WIL';

/** Whether some words are the labels of three ability scores or more, and nothing else. */
export const areScores = (words: readonly string[]): boolean =>
  words.length >= 3 &&
  words.every((word) => INITIALS.includes(word.toLowerCase()) || isScore(labelOf(word))) &&
  labelled(words.map((word) => [word, ''])).every(({ label }) => isScore(label));

/** Whether the cells of a row, or of a column, are the labels of monsters' figures. */
export function isHeader(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => cell !== '');
  if (filled.length < 2) return false;
  const known = filled.map(labelOf).filter((label) => label !== 'other');
  const figures = known.filter((label) => FIGURES.has(label));
  return (
    figures.length >= 2 &&
    figures.some((label) => VITALS.has(label)) &&
    !filled.some((cell) => /^\d+$/.test(cell))
  );
}
