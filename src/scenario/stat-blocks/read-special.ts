import type { Notes } from './notes.js';

// Whole phrases only, so that "immune to paralysis" gives no trait.
const PARALYSIS = /^(?:save or )?paraly(?:sis|[sz]ation|[sz]es?|[sz]ing touch)$/i;
const DRAIN = /^(?:(?:energy|level|life) drain|drains?(?: (?:1|one|a) level)?)$/i;
const REGENERATION = /^regenerat(?:es?|ion):? \(?(\d{1,2})(?: ?hp)?(?: ?(?:\/|per |a )(?:round|rd))?\)?$/i;
const MAGIC_ONLY = /^(?:hit only by|only hit by|harmed only by) magic(?:al)?(?: weapons)?$/i;

/** Gives the fighter the trait that a phrase names, and returns it. Any other phrase is warned about. */
export function readSpecial(phrase: string, where: string, notes: Notes): string | undefined {
  if (/^(?:nil|none|-)$/i.test(phrase)) return undefined;
  const regained = REGENERATION.exec(phrase)?.[1];
  const known = { paralyses: PARALYSIS, drains: DRAIN, regenerates: REGENERATION, 'magic-only': MAGIC_ONLY };
  const trait = Object.entries(known).find(([, pattern]) => pattern.test(phrase))?.[0];
  if (trait) notes.addTrait(trait, regained === undefined ? true : Number(regained));
  else notes.leaveOut(phrase, where);
  return trait;
}
