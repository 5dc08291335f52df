import { matchesIn } from '../../stat-blocks/brackets.js';
import { type Label, labelOf, type Part } from '../../stat-blocks/labels.js';
import { tidied } from '../../stat-blocks/split-line.js';

const SIGNED = String.raw`[-+] ?\d|0\b`;
/** Each label, and how its value must begin. */
const LABELS = [
  ['AC|HP|LVL?|Level', String.raw`[\d*]`],
  ['ATK|ATT|Attacks?', String.raw`[^ ,;.]`],
  ['MV|Move', '[a-z]'],
  ['AL|Alignment', '[LNCU*]|any'],
  ['STR|DEX|CON|INT|WIS|CHA|Ch|[SDCIWXZ]', SIGNED],
];
const LABEL = new RegExp(
  `(?<![\\w'])(?:${LABELS.map(([label, start]) => `(?:${label})(?=(?![a-z]) ?:? ?(?:${start}))`).join('|')})`,
  'gi',
);
/** Some typists put X for CHA, or Z for WIS. */
const LETTERS = new Map<string, Label>(
  Object.entries({
    s: 'STR',
    d: 'DEX',
    c: 'CON',
    i: 'INT',
    w: 'WIS',
    z: 'WIS',
    ch: 'CHA',
    x: 'CHA',
  } as const),
);
export const RANGE = /^(?:(?:double|triple|half) )?(?:close|near|far)\b/i;
const LAST_VALUE = /^(?:[-+] ?)?[\w*]+(?: ?\/ ?[-+]?\d+)*/;

/** As `labelOf`, with this game's letters for the abilities. */
export const labelHere = (typed: string): Label => LETTERS.get(typed.toLowerCase()) ?? labelOf(typed);

const trimmed = (text: string): string => text.replace(/^[ ,;:.]+|(?<![ ,;:.])[ ,;:.]+$/g, '');

/** Cuts up `AC 13, HP 14, ATK 1 beak +3 (1d8), MV near, S +1, D +3, C +1, I -3, W +1, Ch -2, AL N, LV 3`. */
export function splitShadowdarkLine(
  line: string,
): { heading: string; parts: Part[]; after: string } | undefined {
  if (!/AC/i.test(line) || !/HP/i.test(line)) return undefined;
  // The breaks of a line that was wrapped have become semicolons.
  const text = tidied(line)
    .replace(/ ?;(?= )/g, '')
    .replace(/\*\*(?=[:\w ])|_|\\/g, '');
  const from = text.search(/\b(?:AC|HP|LVL?|Level) ?:? ?[\d*]/i);
  const found = new Map<Label, RegExpExecArray>();
  for (const match of from < 0 ? [] : matchesIn(text, LABEL)) {
    const label = /^al/i.test(match[0]) ? 'aside' : labelHere(match[0]);
    const isWord = label === 'attacks' && /^attack/.test(match[0]);
    if (match.index < from || isWord || found.has(label)) continue;
    found.set(label, match);
    // The level closes a line, and what follows may hold labels of its own.
    if (label === 'level' && found.has('attacks') && found.has('STR')) break;
  }
  const matches = [...found];
  const parts = matches.map(([label, match], index) => ({
    label,
    typed: match[0],
    value: text.slice(match.index + match[0].length, matches[index + 1]?.[1].index),
  }));
  const last = parts.at(-1);
  if (!last) return undefined;
  const tail = last.value.replace(/^[ :]+/, '');
  const runsOn = last.label === 'attacks' || last.label === 'movement';
  const length = runsOn ? `${tail}. `.indexOf('. ') : (LAST_VALUE.exec(tail)?.[0].length ?? 0);
  last.value = tail.slice(0, length);
  for (const part of parts) part.value = trimmed(part.value);

  const isMarked =
    RANGE.test(parts.find(({ label }) => label === 'movement')?.value ?? '') ||
    (['STR', 'DEX', 'CON'] as const).every((label) => found.has(label));
  if (!isMarked || !found.has('AC') || !found.has('hp') || /\b(?:HD|THAC0) ?:? ?\d/.test(text))
    return undefined;
  return {
    heading: trimmed(text.slice(0, from).replace(/\($/, '')),
    parts,
    after: tail.slice(length).replace(/^[ ,;:.)]+/, ''),
  };
}
