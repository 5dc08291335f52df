import { picked } from '../../../base/lists.js';
import { masked, matchesIn } from '../../stat-blocks/brackets.js';
import { labelOf, type Part } from '../../stat-blocks/labels.js';
import { splitLine, tidied } from '../../stat-blocks/split-line.js';
import { ATTACK_LINE } from '../fifth/words.js';
import { READERS } from '../readers.js';
import { namedPower } from './description.js';
import { MAX_LINE } from './limits.js';
import { isUnfinished, unwrapped, type Line } from './lines.js';
import { areFigures } from './parts.js';

export interface OneLine {
  readonly heading: string;
  readonly parts: readonly Part[];
  readonly after: string;
}

const SHORT = 'a?ac|hd|hp|thac[0o]|#? ?at[kt]?s?|dmg|dam|mv|ml|sv|str|dex|wil|lv';
const LONG = 'armou?r(?: class)?|hit dice|hit points|attacks?|damage|morale|move';
const MARK = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(${SHORT}|${LONG})\.?:? ?[-–−+[]?[\d½¼]|\d{1,3} ?(hp|str|dex|wil|armou?r)\b|(att|atk|#at|dmg)\b)`,
  'giu',
);
const STARTS_WITH_LABEL = new RegExp(
  String.raw`^(?:(?:${SHORT}|al|xp|na|tt|sa|sd|cl/xp|saves?|attacks?|move|morale)\b|(?:[SDCIW]|Ch):? [-–−+]?\d)`,
  'i',
);
const ENDS_WITH_LABEL = new RegExp(String.raw`[ ,;](?:${SHORT}|al|xp|na|tt|sa|sd|d|save|move|special)$`, 'i');

function marksIn(text: string): Set<string> {
  const marks = new Set<string>();
  for (const mark of matchesIn(text.slice(0, MAX_LINE), MARK))
    marks.add(labelOf(mark[1] ?? mark[2] ?? mark[3] ?? ''));
  return marks;
}

const opens = (marks: ReadonlySet<string>): boolean =>
  marks.has('AC') || marks.has('AAC') || marks.has('HD') || marks.has('hp');

/** The figures after the opening of an attack are those of its web, its net or the like. */
function isAction(text: string): boolean {
  const at = text.slice(0, MAX_LINE).search(ATTACK_LINE);
  return at >= 0 && !opens(marksIn(text.slice(0, at)));
}

/** A line that no game claims is cut at the labels that the old-school games share. */
function split(text: string): OneLine | undefined {
  for (const reader of READERS) {
    const found = reader.splitLine?.(text);
    if (found && areFigures(found.parts)) return found;
  }
  const found = splitLine(tidied(text));
  return areFigures(found.parts) ? found : undefined;
}

/** The parts of a field that holds a whole stat block. */
export const partsInField = (value: string): readonly Part[] | undefined =>
  value.length <= MAX_LINE && opens(marksIn(value)) ? split(value.replace(/\s+/g, ' '))?.parts : undefined;

/** Whether a line has so many figures that it must be meant as a stat block, whether or not any game can cut it up. */
export function isMeantAsBlock({ text }: Line): boolean {
  const marks = marksIn(text);
  return opens(marks) && marks.size >= 4 && !isAction(text);
}

/** Whether a line carries on a stat block that a page has wrapped. */
function carriesOn(text: string, line: Line, next: Line | undefined): boolean {
  if (line.heading || line.cells || line.record !== undefined || line.separated) return false;
  const [seen, marks] = [marksIn(text), marksIn(line.text)];
  const isCut = isUnfinished(text) || ENDS_WITH_LABEL.test(text.slice(-12));
  if (
    ['AC', 'HD', 'STR'].some((each) => seen.has(each) && marks.has(each)) &&
    !/[([][^)\]]*$/.test(text.slice(-300))
  )
    return false;
  if (line.isBullet) return false;
  if (STARTS_WITH_LABEL.test(line.text) && (!line.gap || marks.size > 0 || line.isBold)) {
    return (
      !/^\w+\. /.test(line.text) &&
      (/^\S+:? ?(?:\P{Ll}|near)/u.test(line.text) || isCut || marks.size > 0) &&
      (/\d/.test(line.text) || /^(?:AL|TT|MV|Att|SA|SD)\b/.test(line.text))
    );
  }
  if (line.gap) return false;
  if (isCut) return true;
  if (text.endsWith('.') || namedPower(line)) return false;
  // The name of the next monster may be in lower case, or start with a count.
  if (next && !/[(),;]/.test(line.text) && marksIn(next.text).has('AC') && seen.has('AC')) return false;
  return /^[^\p{Lu}]/u.test(line.text) || marks.size > 0 || /[,;] (?:XP|AL|NA|TT)\b/.test(line.text);
}

/** An adventure may give several monsters in one paragraph, each in brackets after its name. */
function pieces(text: string): string[] {
  const brackets = matchesIn(masked(text), /\(_{9,}\)/g);
  if (brackets.length < 2) return [text];
  const ends = brackets
    .filter(({ index, 0: { length } }) => marksIn(text.slice(index, index + length)).has('AC'))
    .map(({ index, 0: { length } }) => index + length);
  if (ends.length < 2) return [text];
  return ends.map((end, at) =>
    text.slice(ends[at - 1] ?? 0, at === ends.length - 1 ? undefined : end).replace(/^[ ,;.]*(?:and )?/, ''),
  );
}

/** The stat blocks that run on from the line at `start`, and the index of the line after them. */
export function oneLineAt(
  lines: readonly Line[],
  start: number,
): { found: OneLine[]; end: number } | undefined {
  const first = lines[start];
  if (!first || first.cells || first.text.length > MAX_LINE) return undefined;
  const own = marksIn(first.text);
  if (
    !opens(own) ||
    isAction(first.text) ||
    (own.size < 2 &&
      !/[,;]$|\w \(\D[^)]{0,60}$/.test(first.text) &&
      !ENDS_WITH_LABEL.test(first.text.slice(-12)))
  )
    return undefined;
  // "Hit Dice: 3 (13 hp)" is one of many labelled lines.
  if (own.size < 3 && /^(?:hit (?:dice|points)|armou?r class)/i.test(first.text)) return undefined;
  let { text } = first;
  let end = start + 1;
  for (let line = lines[end]; line && text.length < MAX_LINE && end < start + 16; line = lines[++end]) {
    if (!carriesOn(text, line, lines[end + 1])) break;
    const isNewPart =
      STARTS_WITH_LABEL.test(line.text) &&
      /^\p{Lu}/u.test(line.text) &&
      !isUnfinished(text) &&
      !ENDS_WITH_LABEL.test(text.slice(-12)) &&
      !/^(?:HP|STR|DEX|WIL),|^D\d/.test(line.text);
    text = unwrapped(isNewPart ? `${text},` : text, line.text);
  }
  const found = picked(pieces(text.replace(/\t+/g, ' ')), split);
  // "A chief has AC 4 and HD 3" is a remark on another monster.
  const isWhole = ({ heading, parts }: OneLine): boolean =>
    (heading.split(' ').length <= 4 && !/\b(?:has|have|with|is|are|of|an?)$/.test(heading)) ||
    parts.some(({ label }) => label === 'attacks' || label === 'damage');
  return found.some(isWhole) ? { found, end } : undefined;
}
