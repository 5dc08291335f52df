import { onceEach } from '../../../base/remembering.js';
import type { FighterSheet } from './sheet.js';

/** By role: whether each of some fighters passes a rule's test. Every stage and moment of the rule asks. */
export const rolesFor = onceEach((fighters: readonly FighterSheet[]) =>
  onceEach((test: (sheet: FighterSheet) => boolean): readonly boolean[] =>
    fighters.map((sheet) => test(sheet)),
  ),
);
