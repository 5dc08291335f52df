import { gathered, mapped } from '../../../base/lists.js';
import { masked, matchesIn, splitOutside } from '../../stat-blocks/brackets.js';
import { type Part, partOf } from '../../stat-blocks/labels.js';
import { tidied } from '../../stat-blocks/split-line.js';

const LABEL = 'hp|hit protection|armou?r|arm|str(?:ength)?|dex(?:terity)?|wil(?:l|lpower)?';
const NUMBER = String.raw`\d{0,2}d\d{1,3}|\d{1,6}`;
/** `6 HP` or `HP 6`, with any gloss in brackets. In `Guard 2 HP 6,` the 2 is part of the name. */
const FIGURE = new RegExp(
  String.raw`(?<![\w+/-])(?:\+?(${NUMBER}) ?(${LABEL})\b(?!:? ?\d+(?:[,;.]|$))|(${LABEL}) ?[:=]? ?\+?(${NUMBER})\b)(?: ?\(_*\))?`,
  'gi',
);
const HP = /\d ?(?:hp|hit protection)\b|\b(?:hp|hit protection) ?[:=]? ?d?\d/i;
const OF_ANOTHER_GAME =
  /\b(?:a?ac|hd|thac0|armou?r class|hit dice|con|wis)\b ?[:=]? ?[-+[]?\d|\d ?(?:ac|hd)\b/i;
const EDGES = /^[ ,;:.•·/-]+|(?<![ ,;:.•·/-])[ ,;:.•·/-]+$/g;

/** Adventures put the figures in brackets after the name: `Two wolves (3 HP, 12 STR, bite (d6)) wait here`. */
function opened(line: string): { text: string; after: string } {
  const outside = masked(line);
  const at = line.search(HP);
  const open = outside.lastIndexOf('(', at);
  const close = outside.indexOf(')', at);
  return outside[at] === '_' && open >= 0 && close >= 0
    ? { text: `${line.slice(0, open)}: ${line.slice(open + 1, close)}`, after: line.slice(close + 1) }
    : { text: line, after: '' };
}

/** Cuts up `6 HP, 1 Armor, 14 STR, 8 DEX, 3 WIL, bite (d12)`. All that is not a figure is among the attacks. */
export function splitCairnLine(line: string): { heading: string; parts: Part[]; after: string } | undefined {
  if (!/hp|hit protection/i.test(line)) return undefined;
  const plain = tidied(line).replace(/[*_]/g, '');
  if (!HP.test(plain) || OF_ANOTHER_GAME.test(plain)) return undefined;
  const { text, after } = opened(plain);
  const outside = masked(text);
  const all = matchesIn(outside, FIGURE);
  const first = all[0];
  if (!first) return undefined;
  // The figures may be parted by full stops, but the first one after them ends the line.
  const endOf = (match: RegExpExecArray): number => match.index + match[0].length;
  const starts = new Set(all.map(({ index }) => index));
  const stop = matchesIn(outside, /\. (?!attacks?:)/gi).find(
    ({ index }) =>
      index > first.index &&
      !starts.has(index + 2) &&
      !/^[^.(]{1,30}\(\d?d\d/.test(text.slice(index + 2, index + 40)),
  );
  const end = stop?.index ?? text.length;
  const figures = all.filter(({ index }) => index < end);
  const parts = mapped(figures, (match) => partOf(match[2] ?? match[3] ?? '', match[1] ?? match[4] ?? ''));
  const gaps = mapped(figures, (match, index) => text.slice(endOf(match), figures[index + 1]?.index ?? end));
  const rest = gathered(gaps, (gap) => (gap === ', ' ? undefined : splitOutside(gap, /[,;•·]/g))).map(
    (each) => each.replace(EDGES, ''),
  );
  const attacks = rest.filter((each) => each !== '').join(', ');

  const has = (label: Part['label']): boolean => parts.some((part) => part.label === label);
  // In a sentence, such as "they have 3 HP and 12 STR", words run on from a figure.
  const isListed = /^ ?(?:[,;.•·/-]|$)/.test(gaps[0] ?? '');
  const isMarked = has('WIL') || (first[1] !== undefined && (parts.length > 1 || /\(\d?d\d/.test(attacks)));
  if (!has('hp') || !isListed || !isMarked) return undefined;
  return {
    heading: text.slice(0, first.index).replace(EDGES, ''),
    parts: attacks ? [...parts, partOf('attacks', attacks)] : parts,
    after: `${text.slice(end + 1)} ${after}`.replace(/^[ ,;:.]+/, '').trim(),
  };
}
