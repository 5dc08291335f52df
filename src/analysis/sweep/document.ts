import { programName, shellPath } from '../../base/shell-word.js';
import { capitalised } from '../../base/spelling.js';
import { ownWordsOf, wordsOf } from '../../systems/system-words.js';
import { combatNoun, DANGERS_MEAN, isRate, level, nounFor, placesFor } from '../measure-words.js';
import type { Figure } from '../lab/estimate.js';
import type { Sweep, SweepPoint } from './sweep.js';
import { valueText } from '../../store/sweep/columns.js';
import { campaignCharts, chartSections, dangersTold, firstRate, settingsOf, where } from './charts.js';
import { counted, percent } from '../../base/numbers.js';
import {
  blocksOf,
  folded,
  note,
  paragraph,
  section,
  table,
  warnings,
  type Blocks,
  type Document,
} from '../../views/document.js';
import { unreadBlocks } from '../../views/unread.js';
import { isOfCampaign, told } from '../lab/told.js';

/** The dataset and --json hold the rest. */
const MOST_ROWS = 200;
const MOST_SIDES = 4;
const MOST_OPEN_ROWS = 24;
const MOST_COLUMNS = 3;
const MOST_NAMED = 4;

function cell(figure: Figure, { method }: SweepPoint): string {
  const {
    value,
    interval: [low, high],
  } = figure;
  const [scale, places] = [isRate(figure) ? 100 : 1, placesFor(figure, 1)];
  const text = level(figure, Number(value.toFixed(9)), 1);
  // The longer arm, rounded up, so that the margin always holds the interval.
  const margin = Math.ceil(Math.max(value - low, high - value) * scale * 10 ** places) / 10 ** places;
  return method === 'exact' ? text : `${text} ±${margin.toFixed(places)}`;
}

interface Column extends Pick<Figure, 'kind' | 'id' | 'side'> {
  readonly title: string;
}

function tableOf({ settings, points }: Sweep, columns: readonly Column[]): Blocks {
  const header = [...settings.map(({ path }) => path), ...columns.map(({ title }) => title)];
  const rows = points
    .slice(0, MOST_ROWS)
    .map((point) => [
      ...point.values.map(valueText),
      ...columns.map(({ kind, id, side }) =>
        cell(
          point.figures.find((each) => each.kind === kind && each.id === id && each.side === side) as Figure,
          point,
        ),
      ),
      point.method,
    ]);
  const figures = [
    table(rows, { header: [...header, 'Method'], align: header.map(() => 'right') }),
    points.length > MOST_ROWS &&
      note(`and ${counted(points.length - MOST_ROWS, 'more point')}`, { tight: true }),
  ];
  return points.length > MOST_OPEN_ROWS ? folded('The table', figures) : figures;
}

function outcomeColumns({ sides, points, system }: Sweep): Column[] {
  const words = ownWordsOf({ system });
  const stalls = points.some(({ figures }) =>
    figures.some(({ kind, value }) => kind === 'unresolved' && value >= 0.0005),
  );
  return [
    ...sides
      .slice(0, MOST_SIDES)
      .map((name, side): Column => ({ title: `${name} ${nounFor('win', side, words)}`, kind: 'win', side })),
    { title: capitalised(nounFor('draw', 0, words)), kind: 'draw' },
    ...(stalls ? [{ title: 'Unresolved', kind: 'unresolved' } as const] : []),
    { title: capitalised(nounFor('rounds', 0, words)), kind: 'rounds' },
  ];
}

const dangerColumns = (sweep: Sweep): Column[] =>
  sweep.sides.slice(0, MOST_SIDES).flatMap((name, side) =>
    dangersTold(sweep).map((kind) => ({
      title: `${name}: ${nounFor(kind, side, ownWordsOf(sweep))}`,
      kind,
      side,
    })),
  );

const winsAt = ({ figures }: SweepPoint): number => Number((figures[0]?.value ?? 0).toFixed(9));

function extremes(sweep: Sweep): Blocks {
  const sorted = sweep.points.toSorted((a, b) => winsAt(a) - winsAt(b));
  const [worst, best] = [sorted[0], sorted.at(-1)];
  // Ends whose intervals overlap may differ by luck alone.
  const gap = (best?.figures[0]?.interval[0] ?? 0) - (worst?.figures[0]?.interval[1] ?? 0);
  if (!worst || !best || gap < 1e-9) return [];
  const settings = settingsOf(sweep);
  return paragraph(
    `The lowest figure for ${sweep.sides[0] ?? ''} is at ${where(settings, worst)}, and the highest at ${where(settings, best)}.`,
    { only: 'report' },
  );
}

/** What a sweep of fights and one of campaigns tell differently. */
interface Telling {
  readonly answer: string;
  readonly extremes: Blocks;
  readonly figures: Blocks;
  /** The column to suggest for a query. */
  readonly column: string;
}

function ofFights(sweep: Sweep): Telling {
  const wins = sweep.points.map(winsAt);
  return {
    answer: `the ${firstRate(sweep)} runs from ${percent(Math.min(...wins))} to ${percent(Math.max(...wins))}`,
    extremes: extremes(sweep),
    figures: [
      chartSections(sweep),
      section('The figures', tableOf(sweep, outcomeColumns(sweep))),
      section('What it costs', [
        dangersTold(sweep).length > 0 && tableOf(sweep, dangerColumns(sweep)),
        wordsOf(sweep).mortal && note(DANGERS_MEAN, { tight: true }),
      ]),
    ],
    column: 'win_0',
  };
}

function ofCampaigns(sweep: Sweep): Telling {
  const all = told(sweep.points[0]?.figures ?? []);
  const across = ({ kind, id }: Figure): Figure[] =>
    sweep.points
      .flatMap(({ figures }) => figures.filter((each) => each.kind === kind && each.id === id))
      .sort((a, b) => a.value - b.value);
  const shown = all.filter((each) => each.id === 'ruin' || across(each).some(({ value }) => value > 0));
  const spans = shown.filter(isOfCampaign).flatMap((each) => {
    const [least = each, most = each] = [across(each)[0], across(each).at(-1)];
    // Ends whose intervals overlap may differ by luck alone.
    return most.interval[0] > least.interval[1]
      ? `${each.label?.toLowerCase()} from ${level(each, least.value, 1)} to ${level(each, most.value, 1)}`
      : [];
  });
  const columns = shown.map(({ kind, id, label = 'Unresolved' }): Column => ({ title: label, kind, id }));
  const tables = Array.from({ length: Math.ceil(columns.length / MOST_COLUMNS) }, (_, index) =>
    tableOf(sweep, columns.slice(index * MOST_COLUMNS, (index + 1) * MOST_COLUMNS)),
  );
  const more = spans.length > MOST_NAMED ? [`and ${spans.length - MOST_NAMED} more`] : [];
  const zeros = all.filter((each) => isOfCampaign(each) && !shown.includes(each)).map(({ label }) => label);
  return {
    answer:
      spans.length > 0
        ? `these vary: ${[...spans.slice(0, MOST_NAMED), ...more].join('; ')}`
        : 'no figure differs by more than its interval',
    extremes: [],
    figures: [
      campaignCharts(sweep, shown.filter(isOfCampaign)),
      section('The figures', [
        tables,
        note(
          `A ruined campaign counts as it stood when it ended.${zeros.length > 0 ? ` Always 0: ${zeros.join(', ')}.` : ''}`,
        ),
      ]),
    ],
    column: 'measure_ruin',
  };
}

export function sweepDocument(sweep: Sweep): Document {
  const { name, seed, settings, points, directory } = sweep;
  const measures = points[0]?.figures ?? [];
  const telling = measures.some(isOfCampaign) ? ofCampaigns(sweep) : ofFights(sweep);
  const combats = points.find(({ method }) => method === 'sampled')?.combats;
  const sampling =
    combats &&
    `A sampled point is ${counted(combats, combatNoun(measures, ownWordsOf(sweep)))} with seed ${seed}, and ± spans its 95% interval.`;
  const columns = [...settings.map(({ column }) => column), telling.column].join(', ');
  return {
    title: `Sweep: ${name}`,
    headline: `${name}: over ${counted(points.length, 'point')}, ${telling.answer}.`,
    blocks: blocksOf(
      unreadBlocks(sweep),
      telling.extremes,
      note(
        sampling
          ? `${sampling} So do the bands and bars.`
          : 'Every point is solved exactly, so the charts have no bands.',
        { only: 'report' },
      ),
      warnings(sweep.warnings),
      telling.figures,
      [
        sampling,
        directory &&
          `To question it: ${programName()} query ${shellPath(directory)} "SELECT ${columns} FROM sweep"`,
      ].map((text) => (text ? note(text, { only: 'terminal', unwrapped: true }) : null)),
    ),
  };
}
