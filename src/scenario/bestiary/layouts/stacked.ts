import { labelOf } from '../../stat-blocks/labels.js';
import { MAX_VARIANTS } from './limits.js';
import { isUnfinished, type Line } from './lines.js';
import { isName } from './names.js';

interface Cell {
  readonly text: string;
  /** The index of the line after it. */
  readonly end: number;
}

/** A label alone on its line, and the cells up to the next. */
interface Stack {
  readonly label: Line;
  readonly cells: readonly Cell[];
  readonly end: number;
}

const isLabel = (line: Line): boolean =>
  !line.cells && line.text.endsWith(':') && labelOf(line.text) !== 'other';

const isValue = (line: Line): boolean =>
  !line.heading && !line.cells && !line.separated && line.record === undefined && line.text.length <= 120;

/** A cell may run over several lines. */
function cellsAt(lines: readonly Line[], start: number): Cell[] {
  const cells: Cell[] = [];
  for (let at = start, line = lines[at]; line && at < start + 2 * MAX_VARIANTS; line = lines[++at]) {
    if (!isValue(line) || isLabel(line)) break;
    const last = cells.at(-1);
    const goesOn = last && (isUnfinished(last.text) || /^(?:at|and|or|to|per) /.test(line.text));
    if (goesOn) cells.pop();
    cells.push({ text: goesOn ? `${last.text} ${line.text}` : line.text, end: at + 1 });
  }
  return cells;
}

/** The stacks of one monster from `start`. The last has no label to end it, so it may hold too much. */
function stacksAt(lines: readonly Line[], start: number): Stack[] {
  const stacks: Stack[] = [];
  const seen = new Set<string>();
  for (
    let at = start, label = lines[at];
    label && isLabel(label) && !seen.has(label.text);
    label = lines[at]
  ) {
    const cells = cellsAt(lines, at + 1);
    at = cells.at(-1)?.end ?? at + 1;
    stacks.push({ label, cells, end: at });
    seen.add(label.text);
    if (stacks.length >= 2 * MAX_VARIANTS) break;
  }
  return stacks;
}

/** There are columns if the armour class and the hit dice have as many figures as each other. */
function columnsIn(stacks: readonly Stack[]): number {
  const [armour, dice] = ['AC', 'HD'].map(
    (wanted) =>
      stacks
        .find(({ label }) => labelOf(label.text).endsWith(wanted))
        ?.cells.filter(({ text }) => /^[-–]?[\d½]/.test(text)).length,
  );
  return armour === dice ? (armour ?? 0) : 0;
}

function rowOf(first: Line, cells: readonly string[]): Line {
  const text = cells.join('\t').trim();
  return { ...first, text, marked: text, cells };
}

/** A table that was copied from a document has a line for each cell. This puts its rows together again. */
export function unstacked(lines: readonly Line[]): readonly Line[] {
  if (!lines.some(isLabel)) return lines;
  const result: Line[] = [];
  for (let at = 0; at < lines.length;) {
    const stacks = isLabel(lines[at] as Line) ? stacksAt(lines, at) : [];
    const count = stacks.length > 1 ? columnsIn(stacks) : 0;
    if (count < 2) {
      const end = stacks.at(-1)?.end ?? at + 1;
      result.push(...lines.slice(at, end));
      at = end;
      continue;
    }
    const names = result.slice(-count);
    const [first] = names;
    if (first && names.length === count && names.every((name) => isName(name, undefined, undefined)))
      result.splice(-count, count, rowOf(first, ['', ...names.map(({ text }) => text)]));
    for (const { label, cells, end } of stacks) {
      const own = label === stacks.at(-1)?.label ? cells.slice(0, count) : cells;
      result.push({ ...rowOf(label, [label.text, ...own.map(({ text }) => text)]), gap: false });
      at = own.at(-1)?.end ?? end;
    }
  }
  return result;
}
