import type { Chance } from '../../solver/odds.js';
import { exactPercent } from '../../base/numbers.js';
import { NEUTRAL } from '../../views/colours.js';
import { figure, section, table, type Blocks, type Placing } from '../../views/document.js';

const BAR = 40;
const MAX_ROWS = 40;
/** A long distribution's tails are each gathered into one row once they hold less than this. */
const TAIL = 0.0005;

interface Row {
  readonly label: string;
  readonly chances: readonly Chance[];
}

const sum = (chances: readonly Chance[]): number =>
  chances.reduce((total, each) => total + each.probability, 0);

function tailLength(chances: readonly Chance[]): number {
  let held = 0;
  const length = chances.findIndex(({ probability }) => (held += probability) >= TAIL);
  return length > 1 ? length : 0;
}

function rowsOf(chances: readonly Chance[], maxRows: number): Row[] {
  const long = chances.length > maxRows;
  const from = long ? tailLength(chances) : 0;
  const to = chances.length - (long ? tailLength(chances.toReversed()) : 0);
  const size = Math.ceil((to - from) / maxRows);
  const rows: Row[] =
    from > 0 ? [{ label: `${chances[from - 1]?.value} or less`, chances: chances.slice(0, from) }] : [];
  for (let index = from; index < to; index += size) {
    const group = chances.slice(index, Math.min(to, index + size));
    rows.push({
      label: `${group[0]?.value}${group.length > 1 ? ` to ${group.at(-1)?.value}` : ''}`,
      chances: group,
    });
  }
  return to < chances.length
    ? [...rows, { label: `${chances[to]?.value} or more`, chances: chances.slice(to) }]
    : rows;
}

/** A distribution as bars and a table, with the chance of each row or any after it. */
export function histogram(
  title: string,
  chances: readonly Chance[],
  maxRows = MAX_ROWS,
  placing?: Placing,
): Blocks {
  const rows = rowsOf(chances, maxRows).map(({ label, chances: group }) => ({ label, chance: sum(group) }));
  const tallest = Math.max(...rows.map((row) => row.chance));
  const cells = rows.map(({ label, chance }, index) => [
    label,
    exactPercent(chance),
    exactPercent(rows.slice(index).reduce((total, row) => total + row.chance, 0)),
  ]);
  const header = [title, 'Chance', 'At least'];
  const align = ['right', 'right', 'right'] as const;
  const drawn = rows.map(({ chance }, index) => [
    ...(cells[index] ?? []),
    '█'.repeat(Math.round((BAR * chance) / tallest)),
  ]);
  return [
    table(drawn, { header: [...header, ''], align, only: 'terminal', ...placing }),
    figure({
      type: 'bars',
      axis: `${title}: the chance of each (%)`,
      rows: rows.map(({ label, chance }) => ({
        label,
        parts: [{ value: 100 * chance, colour: NEUTRAL }],
        text: exactPercent(chance),
      })),
    }),
    section('The figures', table(cells, { header, align }), { folded: true, only: 'report' }),
  ];
}
