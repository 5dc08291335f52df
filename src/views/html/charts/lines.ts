import { areaY, dot, lineY, ruleX, text, type Markish } from '@observablehq/plot';
import { count } from '../../../base/numbers.js';
import type { LineChart } from '../../chart.js';
import { INK } from '../../colours.js';
import { type ChartOptions, type Size, labelRoom, wholeTicks } from './frame.js';

const MOST_DOTS = 40;

/** So that the lines can be told apart in black and white. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];

export function lines({ x, y, rates, names, series, rings = [] }: LineChart, size: Size): ChartOptions {
  const places = series.flatMap(({ points }) => points.map((point) => point.x));
  // The top tick lies a little above it, and must not lose its first digits.
  const highest = series
    .flatMap(({ points }) => points)
    .reduce((most, { y, interval }) => Math.max(most, interval?.[1] ?? y), 0);
  const room = labelRoom(names ?? [], { ...size, width: 300 });
  const step = (size.width - 60) / (names?.length ?? 1);
  const upright = room.margin - 8 > step;
  const along = names
    ? {
        type: 'point' as const,
        domain: [...names.keys()],
        tickRotate: upright ? -90 : 0,
        tickFormat: (place: number) => room.shorten(names[place] ?? ''),
      }
    : {
        inset: 6,
        tickFormat: String,
        ticks: places.every(Number.isInteger) ? wholeTicks(places, size) : size.narrow ? 5 : 10,
      };
  const marks = series.flatMap(({ colour, points }, index): Markish[] => {
    const spans = points.flatMap(({ x, interval }) =>
      interval ? [{ x, low: interval[0], high: interval[1] }] : [],
    );
    const dx = (index - (series.length - 1) / 2) * Math.min(10, step / (series.length + 1));
    const stroke = { stroke: colour, strokeWidth: 2.5, strokeLinecap: 'butt' };
    return names
      ? [
          ruleX(spans, { x: 'x', y1: 'low', y2: 'high', dx, ...stroke }),
          dot(points, { x: 'x', y: 'y', dx, fill: colour, r: 4 }),
        ]
      : [
          areaY(spans, { x: 'x', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.25 }),
          lineY(points, { x: 'x', y: 'y', ...stroke, strokeDasharray: DASHES[index % DASHES.length] }),
          dot(points.length > MOST_DOTS ? [] : points, { x: 'x', y: 'y', fill: colour, r: 2.5 }),
        ];
  });
  if (rings.length > 0) {
    marks.push(
      dot(rings, { x: 'x', y: 'y', r: 8, fill: 'var(--paper)', stroke: INK }),
      text(rings, { x: 'x', y: 'y', text: 'label' }),
    );
  }
  return {
    marginLeft: Math.max(46, 12 + 7 * count(Math.ceil(highest * 1.25)).length),
    ...(upright && { height: 240 + room.margin, marginBottom: room.margin + 24 }),
    x: { label: x, ...along },
    y: {
      label: y,
      grid: true,
      nice: true,
      ticks: 5,
      zero: true,
      ...(rates && { domain: [0, 1], tickFormat: '.0%' }),
    },
    marks,
  };
}
