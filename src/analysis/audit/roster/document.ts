import type { RatedKit, RoundRobin } from './round-robin.js';
import { OKABE_ITO } from '../../../views/colours.js';
import { count, counted, percent, percentRange } from '../../../base/numbers.js';
import { halfWidth } from '../../../stats/interval.js';
import {
  figure,
  list,
  note,
  paragraph,
  section,
  table,
  warnings,
  type Block,
  type Blocks,
} from '../../../views/document.js';

type Result = Omit<RoundRobin, 'sample'>;

const MOST_CYCLES = 5;
/** As many as fit in 100 columns. A wider matrix is shown in blocks. */
const MATRIX_COLUMNS = 18;

const kitAt = ({ kits }: Result, kit: number): RatedKit => kits[kit] as RatedKit;
const labelOf = (result: Result, kit: number, rank: number): string =>
  `${rank + 1}. ${kitAt(result, kit).name}`;
const isExact = ({ pairings }: Result): boolean => pairings.every(({ method }) => method === 'exact');
const isPriced = ({ kits }: Result): boolean => kits.some(({ gold }) => gold > 0);
const points = (rate: number): string => (rate * 100).toFixed(2);

function method({ kits, pairings, leftOut }: Result): Block {
  const sampled = pairings.filter((each) => each.method === 'sampled');
  const widest = Math.max(...sampled.flatMap(({ intervals }) => intervals.map(halfWidth)));
  const solved = pairings.length - sampled.length;
  const ways = [
    solved > 0 && `${count(solved)} solved exactly`,
    sampled.length > 0 &&
      `${count(sampled.length)} sampled with ${counted(sampled[0]?.combats ?? 0, 'combat')} each (95% intervals within ±${points(widest)} points)`,
  ].filter(Boolean);
  const skipped = leftOut > 0 ? ` Left out: ${counted(leftOut, 'impossible combination')}.` : '';
  return note(
    `Round robin of ${kits.length} kits in ${counted(pairings.length, 'pairing')}: ${ways.join(' and ')}.${skipped} ` +
      "A score counts wins, and half of the combats that neither wins. A rating is a kit's mean score.",
  );
}

function ratings(result: Result, ranked: readonly number[]): Blocks {
  const sampledOnly = (cell: string): string[] => (isExact(result) ? [] : [cell]);
  const pricedOnly = <Cell>(cell: Cell): Cell[] => (isPriced(result) ? [cell] : []);
  const rows = ranked.map((kit, rank) => {
    const { name, gold, rating, interval } = kitAt(result, kit);
    const by = result.neverWorthTaking.find((each) => each.kit === kit)?.by;
    const note = by === undefined ? '' : `take ${ranked.indexOf(by) + 1} instead`;
    return [
      String(rank + 1),
      name,
      ...pricedOnly(String(gold)),
      percent(rating),
      ...sampledOnly(percentRange(interval)),
      note,
    ];
  });
  return [
    figure({
      type: 'intervals',
      rows: ranked.map((kit, rank) => ({
        label: labelOf(result, kit, rank),
        value: kitAt(result, kit).rating,
        interval: kitAt(result, kit).interval,
      })),
      axis: 'Rating (%)',
      even: 0.5,
      alt: 'The rating of each kit, from the best down',
      caption: isExact(result)
        ? 'The ratings are exact, so they have no intervals.'
        : 'Bars are 95% intervals.',
    }),
    table(rows, {
      header: [
        '#',
        'kit',
        ...pricedOnly('gold'),
        'rating',
        ...sampledOnly('95% interval'),
        'never worth taking',
      ],
      align: ['right', 'left', 'right', ...pricedOnly('right' as const)],
    }),
  ];
}

function matrix(result: Result, ranked: readonly number[]): Blocks {
  const doubtful = new Set(
    result.pairings.flatMap(({ kits: [a, b], favourite }) =>
      favourite === null ? [`${a} ${b}`, `${b} ${a}`] : [],
    ),
  );
  const scores = ranked.map((kit, y) =>
    ranked.map((foe, x) => ({
      x,
      y,
      rate: result.matrix[kit]?.[foe] ?? NaN,
      mark: doubtful.has(`${kit} ${foe}`) ? '~' : '',
    })),
  );
  const numbers = ranked.map((_, rank) => String(rank + 1));
  const tables = Array.from({ length: Math.ceil(ranked.length / MATRIX_COLUMNS) }, (_, nth) => {
    const columns = [nth * MATRIX_COLUMNS, (nth + 1) * MATRIX_COLUMNS];
    const header = ['#', ...numbers.slice(...columns)];
    const rows = scores.map((row, rank) => [
      String(rank + 1),
      ...row
        .slice(...columns)
        .map(({ x, y, rate, mark }) => (x === y ? '-' : mark + (rate * 100).toFixed(0))),
    ]);
    return table(rows, { header, align: header.map(() => 'right'), only: 'terminal' });
  });
  return [
    paragraph('The score of each row against each column, to the nearest point. A ~ marks no proven edge.'),
    tables,
    figure({
      type: 'heat-map',
      x: { label: 'Against kit number', ticks: numbers },
      y: { label: 'Kit', ticks: ranked.map((kit, rank) => labelOf(result, kit, rank)) },
      cells: scores.flat().filter(({ x, y }) => x !== y),
      high: OKABE_ITO.green,
      low: OKABE_ITO.purple,
      alt: 'A heat map of the score of each kit against each other kit',
      caption: 'Green favours the row, and purple the column.',
    }),
  ];
}

function cycles(result: Result): Blocks {
  const found = result.cycles.length;
  if (found === 0) return paragraph('No three kits are shown to beat each other in a circle.');
  const lines = result.cycles.slice(0, MOST_CYCLES).map(({ kits, weakestScore }) => {
    const circle = [...kits, kits[0]].map((kit) => `"${kitAt(result, kit).name}"`).join(' beats ');
    return `${circle} (weakest score ${percent(weakestScore)})`;
  });
  return [
    paragraph(
      `${counted(found, 'rock-paper-scissors cycle')}${found > MOST_CYCLES ? `, of which the strongest ${MOST_CYCLES} are` : ''}:`,
    ),
    list(lines, { tight: true }),
  ];
}

function equilibrium(result: Result): Blocks {
  const { mix, bestReplyAtMost } = result.equilibrium;
  const doubt = isExact(result) ? '' : ' (95% bound; the shares are estimates)';
  return [
    paragraph(
      `Equilibrium${isPriced(result) ? ', price aside' : ''}. No kit scores over ${percent(bestReplyAtMost)} against this mix${doubt}:`,
    ),
    table(
      mix.map(({ kit, share }) => [percent(share), kitAt(result, kit).name]),
      { align: ['right'], tight: true, indent: 2 },
    ),
  ];
}

function value(result: Result): Blocks {
  const rows = result.valueForGold.map(({ kit, gainPerGold: gain }) => {
    const { name, gold, rating } = kitAt(result, kit);
    const range = gain && !isExact(result) ? ` (${gain.interval.map(points).join(' to ')})` : '';
    return [name, String(gold), percent(rating), gain ? points(gain.value) + range : ''];
  });
  const header = [
    'kit',
    'gold',
    'rating',
    `points for each extra gold${isExact(result) ? '' : ' (95% bounds)'}`,
  ];
  return [
    paragraph('Value for gold. Each of these rates higher than the one before:'),
    table(rows, { header, align: ['left', 'right', 'right'], tight: true }),
  ];
}

/** The evidence of a round robin. Its findings are printed with the audit's others. */
export function rosterSections(result: Result): Blocks {
  const ranked = [...result.kits.keys()].sort((a, b) => kitAt(result, b).rating - kitAt(result, a).rating);
  return [
    section('How the kits rate', [
      method(result),
      warnings(result.warnings, {}).map((each, index) => ({ ...each, tight: index > 0 })),
      ratings(result, ranked),
    ]),
    section('Who beats whom', matrix(result, ranked)),
    section('What to take', [cycles(result), equilibrium(result), isPriced(result) && value(result)]),
  ];
}
