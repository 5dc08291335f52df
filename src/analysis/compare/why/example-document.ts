import { count, counted } from '../../../base/numbers.js';
import { capitalised } from '../../../base/spelling.js';
import { OF_FIGHTS, type SystemWords } from '../../../systems/system-words.js';
import { paragraph, table, type Blocks, type Phrase } from '../../../views/document.js';
import { ruleTag } from '../../replay/rounds.js';
import type { Example, ExampleLine } from './reasons.js';

/** How many rows the terminal shows from where the fights part, and of their ends. */
const [OPENING, ENDING] = [7, 3];

type Row = readonly [round: number, before: ExampleLine | undefined, after: ExampleLine | undefined];

/** Sets the lines side by side, round by round, with like lines level. */
function aligned({ before, after }: Example): Row[] {
  const rows: Row[] = [];
  let [left, right] = [0, 0];
  const comesLater = (line: ExampleLine, lines: readonly ExampleLine[], from: number): boolean =>
    lines.slice(from + 1).some(({ round, text }) => round === line.round && text === line.text);
  while (left < before.length || right < after.length) {
    const round = Math.min(before[left]?.round ?? Infinity, after[right]?.round ?? Infinity);
    let [a, b] = [before[left], after[right]].map((line) => (line?.round === round ? line : undefined));
    if (a && b && a.text !== b.text) {
      if (comesLater(a, after, right)) a = undefined;
      else if (comesLater(b, before, left)) b = undefined;
    }
    rows.push([round, a, b]);
    left += Number(a !== undefined);
    right += Number(b !== undefined);
  }
  return rows;
}

/** From just before they part, then the end of each. Null stands for rows left out. */
function abridged(rows: readonly Row[]): (Row | null)[] {
  if (rows.length <= OPENING + ENDING + 2) return [...rows];
  const from = Math.max(0, rows.findIndex(([, a, b]) => a?.text !== b?.text) - 1);
  const ends = [1, 2].map((column) => rows.findLastIndex((row) => row[column]));
  const isKept = (index: number): boolean =>
    (index >= from && index < from + OPENING) || ends.some((end) => index <= end && index > end - ENDING);
  return rows.flatMap((row, index) =>
    isKept(index) ? [row] : index === 0 || isKept(index - 1) ? [null] : [],
  );
}

const told = (line: ExampleLine | undefined): Phrase => (line ? [line.text, ...ruleTag(line.rule, ' ')] : '');

function cells(rows: readonly (Row | null)[]): Phrase[][] {
  return rows.map((row, index) =>
    row
      ? [row[0] === rows[index - 1]?.[0] ? '' : String(row[0]), told(row[1]), told(row[2])]
      : ['', '…', '…'],
  );
}

export function exampleBlocks(example: Example, words?: SystemWords): Blocks {
  const { combat: noun, round } = words ?? OF_FIGHTS;
  const { combat, seed, turned } = example;
  const which = `${words?.combat ?? 'combat'} ${combat} of seed ${seed}`;
  const lead = turned
    ? `${turned.side} ${words ? 'prevails in' : 'wins'} ${counted(turned.pairs, noun)} only ${turned.winsIn} the change, and ${count(turned.opposite)} only ${turned.winsIn === 'after' ? 'before' : 'after'} it. A short one of the first kind is ${which}:`
    : `No ${noun} had another ${words ? 'result' : 'winner'}. A short one that went differently is ${which}:`;
  const rows = aligned(example);
  const layout = { header: [capitalised(round), 'Before', 'After'], align: ['right'], prose: true } as const;
  return [
    paragraph(lead),
    table(cells(abridged(rows)), { ...layout, tight: true, only: 'terminal' }),
    table(cells(rows), { ...layout, only: 'report' }),
  ];
}
