import { mapped } from '../../base/lists.js';
import { masked, matchesIn } from './brackets.js';
import { RUNNING_LABELS, type Label, type Part } from './labels.js';

export type { Label, Part };

const NAMES = Object.keys(RUNNING_LABELS) as Label[];
const IN_PROSE = new Set<Label>(['special', 'defences', 'withstands']);
const LABEL = new RegExp(
  `(?<=^|[ ,;:(.])(?:${Object.values(RUNNING_LABELS)
    .map(([spellings, start]) => String.raw`(${spellings})(?![a-z])\.? ?[:=]? ?(?![:=])(?=${start})`)
    .join('|')})`,
  'gi',
);
const OPENER = /(?<=^|[ ,;:(.])(?:a?ac|hd|armou?r class|hit dice) ?[:=]? ?[-[]?\d/i;

const UNTIDY = /[^ -{}~×]|\*\*|^ | $| {2}/;

/** One line in plain characters, without the emphasis that is pasted along with Markdown. */
export function tidied(line: string): string {
  if (!UNTIDY.test(line)) return line;
  return line
    .replace(/(\d)([½¼])/g, '$1 $2')
    .normalize('NFKC')
    .replace(/⁄/g, '/')
    .replace(/[‐-―−]/g, '-')
    .replace(/(?<![\d*])\*\*([a-z#][^*]{0,40})\*\*/gi, '$1')
    .trim()
    .replace(/[\r\n|]+/g, '; ')
    .replace(/\s+/g, ' ');
}

export const hasOpener = (line: string): boolean => OPENER.test(line);

const trimmed = (text: string): string => text.replace(/^[ ,;:.]+(?!\d)|^[ ,;:]+|[ ,;:.]+$/g, '');

/** Adventures put the numbers in brackets after the name: `4 orcs (AC 6; HD 1) guard the door`. */
function opened(line: string): { text: string; after: string } {
  const outside = masked(line);
  const at = line.search(OPENER);
  if (at < 0 || outside[at] !== '_') return { text: line, after: '' };
  const [open, close] = [outside.lastIndexOf('(', at), outside.indexOf(')', at)];
  if (open < 0 || close < 0) return { text: line, after: '' };
  return { text: `${line.slice(0, open)}; ${line.slice(open + 1, close)}`, after: line.slice(close + 1) };
}

/** Cuts a tidied line into what comes before the first label, the labelled parts, and any prose after them. */
export function splitLine(line: string): { heading: string; parts: Part[]; after: string } {
  const { text, after } = opened(line);
  const found: { label: Label; typed: string; from: number; to: number }[] = [];
  for (const match of matchesIn(masked(text), LABEL)) {
    let group = 1;
    while (match[group] === undefined) group++;
    const label = NAMES[group - 1] as Label;
    const typed = match[group] as string;
    const last = found.at(-1);
    const separated = /[,;.] ?$/.test(text.slice(0, match.index));
    // A name, a description of a special ability and a list of saves can all hold words that look like labels.
    const inWords = !last || IN_PROSE.has(last.label) || last.to === match.index;
    const isNumbered = /^[-+[]?\d/.test(text.slice(match.index + match[0].length));
    const isPlain = last
      ? last.to < match.index && /^[A-Z#\d]{2,}$/.test(typed)
      : isNumbered || typed === 'AC';
    if (inWords && !(last && separated) && !isPlain) continue;
    // "SD immune to …" and "no resistance to …" are one phrase.
    if (
      label === 'withstands' &&
      last &&
      !separated &&
      !/^mr$/i.test(typed) &&
      /[a-z] $/i.test(text.slice(0, match.index))
    )
      continue;
    if (last?.label === 'saves' && /^d$/i.test(typed) && !separated) continue;
    // As in "THAC0 By HD" and "THAC0 8 HD: 13, 12 HD: 9".
    if (label === 'HD' && !separated && found.some((each) => each.label === 'HD')) continue;
    found.push({ label, typed, from: match.index, to: match.index + match[0].length });
  }
  const parts = mapped(found, ({ label, typed, to }, index) => ({
    label,
    typed,
    value: trimmed(text.slice(to, found[index + 1]?.from)),
  }));
  return { heading: trimmed(text.slice(0, found[0]?.from)), parts, after: trimmed(after) };
}
