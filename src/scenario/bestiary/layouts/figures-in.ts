import { mapped } from '../../../base/lists.js';
import { count } from '../../../base/numbers.js';
import { show } from '../../../base/spelling.js';
import { labelOf, type Part } from '../../stat-blocks/labels.js';
import { MAX_MONSTERS } from '../../limits.js';
import type { Block } from '../block.js';
import { blockOfParts, powerIn } from './block-of-parts.js';
import { columnNames, columnsOf } from './columns.js';
import type { Field } from './fields.js';
import { cellsOf, labelledAt } from './labelled-lines.js';
import { yamlRecord, type Mending } from './lenient-yaml.js';
import { MAX_LINE } from './limits.js';
import type { Line } from './lines.js';
import { nameInWords } from './names.js';
import { isMeantAsBlock, oneLineAt } from './one-line.js';
import { areFigures, faulty, isHeader, labelled, NO_FIGURES } from './parts.js';
import { blockOfRecord, blocksOfValue } from './records.js';
import { blocksOfRows, nameColumn } from './rows.js';

/** Some lines that hold the figures of one monster or more. A block has no name yet, unless they give it one. */
export interface Figures {
  readonly start: number;
  readonly end: number;
  readonly blocks: readonly Block[];
  /** Whether the blocks are sizes or kinds, whose names only tell them apart. */
  readonly areKinds?: boolean;
  /** Whether they stand in the midst of a sentence. */
  readonly isRemark?: boolean;
}

const EXTENDS =
  'It extends another stat block. Copy the figures that it shares into it, and remove "extends".';

const fieldsOf = (parts: readonly Part[]): Field[] => parts.map(({ typed, value }) => [typed, value]);

/** For a row or a column that has no name. */
function kindName({ parts }: Block, at: number): string {
  const hitDice = parts.find(({ label }) => label === 'HD')?.value;
  // A range of hit dice gives each size a name later.
  if (hitDice?.includes(' to ')) return '';
  return hitDice ? `${hitDice} HD` : `kind ${at + 1}`;
}

function fenced(lines: readonly Line[], start: number, mending: Mending): Figures | undefined {
  const { record: text, isStatBlock } = lines[start] ?? {};
  if (text === undefined) return undefined;
  const record = yamlRecord(text, mending) ?? {};
  const own = blockOfRecord(record);
  const found = areFigures(own.parts) ? [own] : blocksOfValue(record);
  const blocks =
    'extends' in record
      ? [faulty(own.name, EXTENDS)]
      : found.length === 0 && isStatBlock
        ? [faulty(own.name, NO_FIGURES)]
        : found;
  return blocks.length > 0 ? { start, end: start + 1, blocks } : undefined;
}

/** A table with a row to a monster. */
function tabled(lines: readonly Line[], start: number): Figures | undefined {
  const header = cellsOf(lines[start]);
  if (!header || !isHeader(header) || header.some((cell) => /^\d|:./.test(cell))) return undefined;
  let end = start + 1;
  while (cellsOf(lines[end]) && !lines[end]?.gap) end++;
  const named = header[nameColumn(header)];
  if (named === undefined && end - start <= 2) return undefined;
  const rows = blocksOfRows(
    lines.slice(start, end).map((line) => ({ cells: cellsOf(line) ?? [], line: line.number })),
  );
  const blocks = rows.map((block, at) => ({ ...block, name: block.name || kindName(block, at) }));
  return blocks.length > 0 ? { start, end, blocks, areKinds: labelOf(named ?? '') !== 'name' } : undefined;
}

function inOneLine(lines: readonly Line[], start: number): Figures | undefined {
  const { found, end = start } = oneLineAt(lines, start) ?? {};
  if (!found) return undefined;
  const more =
    found.length === 1 && end < lines.length
      ? labelledAt(lines, end, fieldsOf(found[0]?.parts ?? []))
      : { fields: [], end };
  const { lead, isBold } = lines[start] ?? {};
  const blocks = mapped(found, ({ heading, parts, after }) => {
    const block = blockOfParts(more.fields.length > 0 ? [...parts, ...labelled(more.fields)] : parts);
    const isLed =
      isBold &&
      lead !== undefined &&
      heading.startsWith(lead.replace(/[.:]$/, '')) &&
      heading.split(' ').length > 6;
    const name = isLed
      ? lead.replace(/[.:]$/, '')
      : heading && nameInWords(heading.replace(/^(?:name: ?|stat(?:s|istics| ?block)$)/i, ''));
    if (after === '') return { ...block, name };
    const rest = powerIn(after);
    return rest.name
      ? { ...block, name, powers: [rest, ...block.powers] }
      : { ...block, name, prose: `${after}\n${block.prose}`.trim() };
  });
  return {
    start,
    end: more.end,
    blocks,
    isRemark: found.some(({ heading }) => heading.split(' ').length > 6),
  };
}

function inLabelledLines(lines: readonly Line[], start: number): Figures | undefined {
  const { fields, end } = labelledAt(lines, start);
  if (fields.length === 0 || !areFigures(labelled(fields))) return undefined;
  const { columns, fault } = columnsOf(fields);
  const blocks = mapped(columns, (column) => {
    const block = blockOfParts(labelled(column));
    return fault ? { ...block, fault } : block;
  });
  const above = lines[start - 1];
  const isTop = above?.cells !== undefined && !lines[start]?.gap;
  if (columns.length === 1) {
    // The head of a table may hold the name, or only words such as "Stat" and "Value".
    const { 0: title, 1: other } = isTop
      ? above.cells.filter(
          (cell) => cell !== '' && !/^(?:stat|attribute|field|propert|value|detail)/i.test(cell),
        )
      : [];
    return {
      start: isTop ? start - 1 : start,
      end,
      blocks: mapped(blocks, (block) => ({ ...block, name: block.name || (other ? '' : (title ?? '')) })),
    };
  }
  if (blocks.every(({ name }) => name !== '')) return { start, end, blocks };
  // Above a table, a line that is no row is the monster's name.
  const isTitle = lines[start]?.cells !== undefined && above?.cells === undefined;
  const names = above && !above.heading && !isTitle ? columnNames(above.text, columns.length) : undefined;
  const named = blocks.map((block, at) => ({ ...block, name: names?.[at] ?? kindName(block, at) }));
  return { start: names ? start - 1 : start, end, blocks: named, areKinds: true };
}

function uncut(lines: readonly Line[], start: number): Figures | undefined {
  const line = lines[start];
  if (!line || !isMeantAsBlock(line)) return undefined;
  const fault =
    line.text.length > MAX_LINE
      ? `Its line is longer than the limit of ${count(MAX_LINE)} characters.`
      : `The stat block ${show(line.text)} is in no layout that is known.`;
  return { start, end: start + 1, blocks: [faulty(/^([^\d:]{1,60}):/.exec(line.text)?.[1] ?? '', fault)] };
}

/** All the figures in some lines, in order. */
export function figuresIn(lines: readonly Line[], mending: Mending): Figures[] {
  const all: Figures[] = [];
  for (let at = 0; at < lines.length && all.length <= MAX_MONSTERS;) {
    const found =
      fenced(lines, at, mending) ??
      tabled(lines, at) ??
      inOneLine(lines, at) ??
      inLabelledLines(lines, at) ??
      uncut(lines, at);
    if (found) all.push({ ...found, start: Math.max(found.start, all.at(-1)?.end ?? 0) });
    at = found?.end ?? at + 1;
  }
  return all;
}
