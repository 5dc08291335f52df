import { valueText } from '../../store/sweep/columns.js';
import { GREY, INK, NEUTRAL, sideColours } from '../../views/colours.js';
import { figure, folded, note, section, type Block, type Blocks } from '../../views/document.js';
import { capitalised } from '../../base/spelling.js';
import { ownWordsOf, victoryOf, wordsOf } from '../../systems/system-words.js';
import { DANGERS, type Danger } from '../lab/dangers.js';
import { nounFor } from '../measure-words.js';
import type { Figure } from '../lab/estimate.js';
import type { Sweep, SweepPoint } from './sweep.js';
import type { Axis } from './values.js';
import { groupBy } from '../../base/group-by.js';

const MOST_PANELS = 6;
const MOST_SIDES = 6;

interface Series {
  readonly label: string;
  readonly colour: string;
  readonly figureAt: (point: SweepPoint) => Figure | undefined;
}

/** A setting, and its place in a point's `values`. */
type Setting = Axis & { readonly at: number };

export const settingsOf = ({ settings }: Sweep): Setting[] =>
  settings.map((setting, at) => ({ ...setting, at }));

export const where = (settings: readonly Setting[], { values }: SweepPoint): string =>
  settings.map(({ path, at }) => `${path} = ${valueText(values[at])}`).join(', ');

const isScale = ({ values }: Axis): boolean =>
  values.length > 1 && values.every((value) => typeof value === 'number');

/** Gives the place of a point among a setting's values. */
function placesOn({ values, at }: Setting): (point: SweepPoint) => number {
  const places = new Map(values.map((value, place) => [JSON.stringify(value), place]));
  return (point) => places.get(JSON.stringify(point.values[at])) ?? -1;
}

const ofKind =
  (wanted: Figure['kind']): Series['figureAt'] =>
  ({ figures }) =>
    figures.find(({ kind }) => kind === wanted);

/** The name of the figure that a sweep leads with. */
export function firstRate(sweep: Sweep): string {
  const [side = '', words] = [sweep.sides[0], wordsOf(sweep)];
  const victory = victoryOf(words, 0);
  return victory ? `share of ${words.combat}s in which ${side} ${victory.past}` : `win rate for ${side}`;
}

/** Those that the sweep's system has words for. */
export function dangersTold(sweep: Sweep): readonly Danger[] {
  const { mortal, lost } = wordsOf(sweep);
  return mortal ? DANGERS : lost ? ['wipeOut'] : [];
}

function outcomes({ sides, points, system }: Sweep): Series[] {
  const words = ownWordsOf({ system });
  const colourOf = sideColours(sides);
  const others = [
    { label: capitalised(nounFor('draw', 0, words)), colour: GREY, figureAt: ofKind('draw') },
    { label: 'Unresolved', colour: INK, figureAt: ofKind('unresolved') },
  ];
  return [
    ...sides.slice(0, MOST_SIDES).map((side, index) => ({
      label: `${side} ${nounFor('win', index, words)}`,
      colour: colourOf(index),
      figureAt: ({ figures }: SweepPoint) => figures[index],
    })),
    ...others.filter(({ figureAt }) => points.some((point) => (figureAt(point)?.value ?? 0) >= 0.0005)),
  ];
}

const dangerLines = ({ sides }: Sweep, danger: Danger): Series[] =>
  sides.slice(0, MOST_SIDES).map((name, index) => ({
    label: name,
    colour: sideColours(sides)(index),
    figureAt: ({ figures }) => figures.find(({ kind, side }) => kind === danger && side === index),
  }));

/** A drawing for each combination of the `fixed` settings, or for a spread of them from first to last. */
function panels(
  points: readonly SweepPoint[],
  fixed: readonly Setting[],
  draw: (points: readonly SweepPoint[]) => Block,
): Blocks {
  const groups = groupBy(points, (point) => where(fixed, point));
  const count = Math.min(groups.size, MOST_PANELS);
  const picked = Array.from({ length: count }, (_, nth) =>
    Math.round((nth * (groups.size - 1)) / Math.max(1, count - 1)),
  );
  return [
    count < groups.size &&
      note(`Only ${count} of ${groups.size} charts are drawn. The dataset has the rest.`),
    [...groups]
      .filter((_, index) => picked.includes(index))
      .map(([title, group]) => (title === '' ? draw(group) : section(title, draw(group)))),
  ];
}

function curves(
  along: Setting,
  points: readonly SweepPoint[],
  series: readonly Series[],
  rates: boolean,
  y: string,
): Block {
  const scale = isScale(along);
  const xOf = scale ? ({ values }: SweepPoint): number => Number(values[along.at]) : placesOn(along);
  return figure({
    type: 'lines',
    x: along.path,
    y,
    rates,
    ...(!scale && { names: along.values.map(valueText) }),
    series: series.map(({ colour, figureAt }) => ({
      colour,
      points: points
        .flatMap((point) => {
          const found = figureAt(point);
          return found ? [{ x: xOf(point), y: found.value, interval: found.interval }] : [];
        })
        .sort((a, b) => a.x - b.x),
    })),
    alt: `${y} at each value of ${along.path}`,
    ...(series.length > 1 && { legend: series.map(({ label, colour }) => ({ label, colour })) }),
  });
}

function winMap(sweep: Sweep, x: Setting, y: Setting, points: readonly SweepPoint[]): Block {
  const [xOf, yOf] = [placesOn(x), placesOn(y)];
  const { sides } = sweep;
  const colourOf = sideColours(sides);
  return figure({
    type: 'heat-map',
    x: { label: x.path, ticks: x.values.map(valueText) },
    y: { label: y.path, ticks: y.values.map(valueText) },
    high: colourOf(0),
    low: sides.length === 2 ? colourOf(1) : NEUTRAL,
    cells: points.map((point) => ({ x: xOf(point), y: yOf(point), rate: point.figures[0]?.value ?? NaN })),
    alt: `A heat map of the ${firstRate(sweep)} by ${x.path} and ${y.path}`,
    caption: `The ${firstRate(sweep)}, to the nearest point.`,
  });
}

/** The charts run along the first: the numeric setting that has the most values. */
const ranked = (sweep: Sweep): Setting[] =>
  settingsOf(sweep).sort(
    (a, b) => Number(isScale(b)) - Number(isScale(a)) || b.values.length - a.values.length,
  );

/** A section for each of these measures of a campaign. */
export function campaignCharts(sweep: Sweep, measures: readonly Figure[]): Blocks {
  const [along, ...fixed] = ranked(sweep);
  if (!along) return [];
  return measures.map(({ id, label = '', unit }, index) => {
    const line: Series = {
      label,
      colour: NEUTRAL,
      figureAt: ({ figures }) => figures.find((each) => each.id === id),
    };
    const y = unit === 'rate' ? 'Share of campaigns' : unit === 'gold' ? 'Mean gold' : 'Mean';
    const charts = panels(sweep.points, fixed, (group) => curves(along, group, [line], unit === 'rate', y));
    return section(label, fixed.length > 0 && index > 0 ? folded('The charts', charts) : charts, {
      only: 'report',
    });
  });
}

export function chartSections(sweep: Sweep): Blocks {
  const { points, sides } = sweep;
  const [along, ...fixed] = ranked(sweep);
  if (!along) return [];
  const [across, ...rest] = fixed;
  const { combat, round, lost } = wordsOf(sweep);
  const share = `Share of ${combat}s`;
  const rounds: Series = { label: round, colour: NEUTRAL, figureAt: ofKind('rounds') };
  const ends = outcomes(sweep);
  const lengths = panels(points, fixed, (group) => curves(along, group, [rounds], false, `Mean ${round}s`));
  const only = 'report';
  const dangerSection = (danger: Danger): Block => {
    const heading = `The chance of ${danger === 'anyDeath' ? 'any death' : lost ? `being ${lost}` : 'a wipe-out'}`;
    const charts = panels(points, fixed, (group) =>
      curves(along, group, dangerLines(sweep, danger), true, share),
    );
    return section(heading, across ? folded('The charts', charts) : charts, { only });
  };
  return [
    across &&
      section(
        `The ${firstRate(sweep)}`,
        panels(points, rest, (group) => winMap(sweep, along, across, group)),
        { only },
      ),
    section(
      `How ${combat}s end`,
      [
        sides.length > MOST_SIDES && note(`Only the first ${MOST_SIDES} sides are drawn.`),
        panels(points, fixed, (group) => curves(along, group, ends, true, share)),
      ],
      { only },
    ),
    dangersTold(sweep).map(dangerSection),
    section('How long they last', across ? folded('The charts', lengths) : lengths, { only }),
  ];
}
