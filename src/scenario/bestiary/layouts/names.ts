import { isSection } from './description.js';
import type { Line } from './lines.js';

const MAX_LENGTH = 80;
/** Headings that stand over a part of a monster's entry. */
const WITHIN_ENTRY =
  /^(?:(?:game |combat |monster )?(?:stats?|statistics)(?: ?blocks?)?|combat|description|appearance|lore|notes?|tactics|ecology|behaviou?r|habitat.*|treasure|variants?|encounters?.*|general information|physical description|attacks?|spells)$/i;
/** Headings that stand over monsters with nothing in common. */
const OVER_MANY =
  /\b(?:monsters|creatures|bestiary|beasts|foes|enemies|npcs|descriptions|contents|index|introduction|chapter|appendix|licen[cs]e|credits)\b|^\p{L}(?: ?(?:-|–|to) ?\p{L})?$/iu;
const QUALITY =
  /^(?:tiny|small|medium|large|huge|giant|lesser|intermediate|greater|common|normal|young|adult|old|black|white|red|green|blue|brown|gr[ae]y|gold)$/i;
export const SIZE_AND_KIND =
  /^((?:tiny|small|medium|large|huge|gargantuan)(?: or \w+)?) ((?:swarm of \w+ )?(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)s?(?: \([^)]*\))?), (.{3,40})$/i;

export const isWithinEntry = (text: string): boolean =>
  WITHIN_ENTRY.test(text.replace(/:$/, '')) || isSection(text);
export const isGeneral = (text: string): boolean => isWithinEntry(text) || OVER_MANY.test(text);

export const wordsOf = (name: string): string[] =>
  (name.toLowerCase().match(/\p{L}{2,}/gu) ?? []).map((word) => word.replace(/s$/, ''));

/** Whether a name holds the first word of its family's, as "Black Bear" does of "Bears". */
export function isOfFamily(name: string, family: string): boolean {
  const [stem] = wordsOf(family);
  return stem !== undefined && name.toLowerCase().includes(stem);
}

/** The name of one size or kind of a monster. */
export function qualified(family: string, kind: string): string {
  if (kind === '') return family;
  if (family === '' || isGeneral(family) || isOfFamily(kind, family)) return kind;
  if (/\band\b/.test(family) && QUALITY.test(kind)) return `${family.split(/,| \(/)[0]}, ${kind}`;
  // The members of a zoologist's family have whole names.
  if (/(?:ids|pods|ians|saurs)$/.test(family) && !QUALITY.test(kind)) return kind;
  // "Heron (and Egret)" lists whole names, and "Stoat, Normal and Giant" lists kinds after a name.
  const at = /\band\b/.test(family) ? family.toLowerCase().indexOf(kind.toLowerCase()) : -1;
  if (at < 0) return `${family}, ${kind}`;
  const comma = family.indexOf(',');
  return comma >= 0 && comma < at ? `${family.slice(0, comma)}, ${kind}` : kind;
}

/** "Black" under the heading "Bear" is no name by itself. */
export const underHeading = (family: string, name: string): string =>
  QUALITY.test(name) ? qualified(family, name) : name;

export const isCapitals = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/** Whether a line has the look of a name, standing between the two others. */
export function isName(line: Line, before: Line | undefined, after: Line | undefined): boolean {
  const text = line.text.replace(/:$/, '');
  if (line.cells || text.length > MAX_LENGTH || !/\p{L}{2}/u.test(text) || /[.,;!?]$|[:\t]/.test(text))
    return false;
  if (isWithinEntry(text) || SIZE_AND_KIND.test(text)) return false;
  if (line.lead === line.text) return line.isBold === true;
  const words = text
    .replace(/\(.*\)/, '')
    .trim()
    .split(/ +/);
  if (isCapitals(text) || line.separated) return true;
  if (/^\p{Ll}/u.test(after?.text ?? '') && !/\d/.test(after?.text ?? '') && !after?.gap) return false;
  if (words.length > 7) return false;
  if (/^\P{Ll}/u.test(text) && words.every((word) => !/^\p{Ll}\p{L}{3}/u.test(word))) return true;
  const startsAfresh = line.gap || !before || /[.!?\d)]$|^[^:]{1,30}:/.test(before.text);
  return startsAfresh && words.length <= 4 && (line.gap || /^\P{Ll}/u.test(text));
}

/**
 * Whether a title in the midst of plain text starts an entry that has no figures, and not a part of the entry above.
 * It does if the text under it points elsewhere or says what it is, or if it keeps the order of the alphabet.
 */
export function startsEntry(title: string, text: string, [above, below = '']: readonly string[]): boolean {
  const words = wordsOf(title);
  if (words.length > 4 || /\d|\btable\b/i.test(title) || above === undefined) return false;
  const [, subject = ''] = /^(.{1,50}?) (?:is|are|has|have) /.exec(text) ?? [];
  const isSubject = wordsOf(subject).some((word) => word.slice(0, 4) === words.at(-1)?.slice(0, 4));
  const isOfAbove = isOfFamily(text, above) || /^(?:its?|they|their|this|these)\b/i.test(text);
  const isInOrder = above.localeCompare(title, 'en') < 0 && title.localeCompare(below, 'en') < 0;
  return (
    /^\(?see (?!below|above)/i.test(text) || (isSubject ? isInOrder || !isOfAbove : isInOrder && !isOfAbove)
  );
}

/** The name in the words before a stat block, which may be a whole sentence of an adventure. */
export function nameInWords(words: string): string {
  const whole = words.replace(/[ :;,–—-]{1,9}$/, '');
  if (whole.split(' ').length <= 6 && !/\p{Ll}{2} (?:\d+|an?) \p{Ll}/u.test(whole)) return whole;
  const clause = whole.split(/[.!?:;] /).at(-1) ?? '';
  const last = clause.split(' ').slice(-5).join(' ');
  const counted = /^.*\b(?:an?|the|are|is|\d+|two|three|four|five|six|seven|eight|nine|ten) (.+)$/i.exec(
    last,
  );
  return counted?.[1] ?? last;
}

/** `notes/cave-bear.md` gives `cave bear`. */
export const nameOfFile = (file = ''): string =>
  file &&
  (file.split(/[\\/]/).at(-1) ?? '')
    .replace(/\.\w{1,8}$/, '')
    .replace(/[-_]+/g, ' ')
    .trim();
