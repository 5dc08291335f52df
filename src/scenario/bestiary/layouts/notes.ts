import { gathered } from '../../../base/lists.js';
import { labelOf } from '../../stat-blocks/labels.js';
import type { Block } from '../block.js';
import { descriptionOf, joined } from './description.js';
import { yamlRecord, type Mending } from './lenient-yaml.js';
import { linesOf, type Line } from './lines.js';
import { isGeneral } from './names.js';
import { areFigures, faulty, FIGURES, NO_FIGURES, VITALS } from './parts.js';
import { blockOfRecord } from './records.js';
import { unstacked } from './stacked.js';
import { textBlocks } from './text.js';

interface Note {
  readonly front: string;
  readonly body: string;
  readonly line: number;
}

const KEY = /^[\w][\w .%/-]{0,40}:(?: |$)/;
const MAX_FRONT_LINES = 400;

/** Cuts text at each front matter: there are many when notes are piped in together. */
function notesIn(text: string): Note[] {
  if (!text.includes('---')) return [{ front: '', body: text, line: 0 }];
  const lines = text.split('\n');
  const fronts: [number, number][] = [];
  const isRule = (line: string): boolean => line.trimEnd() === '---';
  const first = lines.findIndex((line) => line.trim() !== '');
  for (let at = 0; at < lines.length; at++) {
    if (
      !isRule(lines[at] ?? '') ||
      !(KEY.test(lines[at + 1] ?? '') || (at === first && /^#|^$/.test(lines[at + 1] ?? '')))
    )
      continue;
    let end = at + 1;
    while (end < lines.length && end < at + MAX_FRONT_LINES && !isRule(lines[end] ?? '')) end++;
    const inside = lines.slice(at + 1, end);
    const isFront =
      at === first
        ? inside.some((line) => KEY.test(line)) && !inside.some((line) => /^(?:##|\*\*|\|)/.test(line))
        : inside.some((line) => /^(?:name|title|layout|tags|statblock):/.test(line));
    if (!isFront || !isRule(lines[end] ?? '')) continue;
    fronts.push([at, end]);
    at = end;
  }
  const notes = fronts.map(([start, end], at) => ({
    front: lines.slice(start + 1, end).join('\n'),
    body: lines.slice(end + 1, fronts[at + 1]?.[0]).join('\n'),
    line: start + 1,
  }));
  return [{ front: '', body: lines.slice(0, fronts[0]?.[0]).join('\n'), line: 0 }, ...notes];
}

/** A note may print again, for people to read, what its front matter holds. */
function merged(own: Block, again: Block): Block {
  const has = new Set(own.powers.map(({ name }) => name.toLowerCase()).filter((name) => name !== ''));
  const labels = new Set(own.parts.map(({ label }) => label));
  const powers = again.powers.filter(({ name }) => !has.has(name.toLowerCase()));
  const prose = again.prose
    .split('\n')
    .filter((paragraph) => !own.prose.includes(paragraph))
    .join('\n');
  const parts = [...own.parts, ...again.parts.filter(({ label }) => !labels.has(label))];
  return { ...own, name: own.name || again.name, parts, ...joined(own, { powers, prose }) };
}

function bodyAlone(lines: readonly Line[]): Block {
  const title = lines[0]?.heading ? lines[0] : undefined;
  return { name: title?.text ?? '', parts: [], ...descriptionOf(title ? lines.slice(1) : lines) };
}

function blocksOfNote({ front, body, line }: Note, mending: Mending): Block[] {
  if (mending.isSpent) return [];
  const lines = unstacked(linesOf(body, line === 0 ? 1 : line + front.split('\n').length + 2));
  const blocks = textBlocks(lines, mending);
  if (front === '') return blocks;
  const keys = [...front.matchAll(/^ *([\w .]{1,40}):/gm)].map(([, key = '']) => labelOf(key));
  const [first] = blocks;
  if (first?.name && !keys.some((label) => FIGURES.has(label))) return blocks;

  const own = { ...blockOfRecord(yamlRecord(front, mending) ?? {}), line };
  if (areFigures(own.parts)) {
    const isAgain = first && (blocks.length === 1 || first.name === own.name);
    return isAgain
      ? [merged(own, first), ...blocks.slice(1)]
      : [merged(own, bodyAlone(first ? [] : lines)), ...blocks];
  }
  if (first) return blocks.map((block) => ({ ...block, name: block.name || own.name }));
  const isMonster =
    /^statblock:|^(?:type|tags|parent|category):.*\b(?:monster|creature)s?\b/im.test(front) ||
    keys.some((label) => VITALS.has(label));
  const name = own.name || bodyAlone(lines).name;
  return isMonster && !isGeneral(name) ? [faulty(name, NO_FIGURES, line)] : [];
}

/** The blocks in text or Markdown, with front matter or without. */
export const noteBlocks = (text: string, mending: Mending): Block[] =>
  gathered(notesIn(text), (note) => blocksOfNote(note, mending));
