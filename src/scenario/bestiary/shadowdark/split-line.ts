import { remembering } from '../../../base/remembering.js';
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

const labelInLine = remembering((typed): Label => (/^al/i.test(typed) ? 'aside' : labelHere(typed)));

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
  const parts: { label: Label; typed: string; value: string }[] = [];
  const has = (wanted: Label): boolean => parts.some(({ label }) => label === wanted);
  let valueAt = 0;
  for (const { 0: typed, index } of from < 0 ? [] : matchesIn(text, LABEL)) {
    const label = labelInLine(typed);
    const isWord = label === 'attacks' && typed.startsWith('attack');
    if (index < from || isWord || has(label)) continue;
    const before = parts.at(-1);
    if (before) before.value = trimmed(text.slice(valueAt, index));
    parts.push({ label, typed, value: '' });
    valueAt = index + typed.length;
    // The level closes a line, and what follows may hold labels of its own.
    if (label === 'level' && has('attacks') && has('STR')) break;
  }
  const last = parts.at(-1);
  if (!last) return undefined;
  const tail = text.slice(valueAt).replace(/^[ :]+/, '');
  const runsOn = last.label === 'attacks' || last.label === 'movement';
  const length = runsOn ? `${tail}. `.indexOf('. ') : (LAST_VALUE.exec(tail)?.[0].length ?? 0);
  last.value = trimmed(tail.slice(0, length));

  const isMarked =
    RANGE.test(parts.find(({ label }) => label === 'movement')?.value ?? '') ||
    (has('STR') && has('DEX') && has('CON'));
  if (!isMarked || !has('AC') || !has('hp') || /\b(?:HD|THAC0) ?:? ?\d/.test(text)) return undefined;
  return {
    heading: trimmed(text.slice(0, from).replace(/\($/, '')),
    parts,
    after: tail.slice(length).replace(/^[ ,;:.)]+/, ''),
  };
}
