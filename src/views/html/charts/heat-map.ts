import { cell, text } from '@observablehq/plot';
import type { HeatMap, NamedAxis } from '../../chart.js';
import { heatColour } from '../../colours.js';
import { type ChartOptions, type Size, labelRoom } from './frame.js';

/** Every so many places, so that their labels do not collide. */
const thinned = ({ ticks }: NamedAxis, every: number): number[] =>
  [...ticks.keys()].filter((place) => place % Math.ceil(every) === 0);

/** Figures are written in where they fit. */
export function heatMap(chart: HeatMap, size: Size): ChartOptions {
  const { x, y } = chart;
  const cells = chart.cells.filter(({ rate }) => Number.isFinite(rate));
  // On a phone, the cells need the room more than the names do.
  const left = labelRoom(y.ticks, { ...size, width: size.width * (x.ticks.length > 6 ? 0.6 : 1) });
  const width = (size.width - left.margin - 4) / x.ticks.length;
  const height = Math.min(28, 800 / y.ticks.length);
  const foot = labelRoom(x.ticks, { ...size, width: 300 });
  const upright = foot.margin - 12 > width && x.ticks.some((tick) => tick.length > 4);
  const bottom = upright ? foot.margin + 24 : 44;
  return {
    height: y.ticks.length * height + 28 + bottom,
    marginLeft: left.margin,
    marginRight: 4,
    marginBottom: bottom,
    padding: 0.04,
    round: false,
    x: {
      label: x.label,
      domain: [...x.ticks.keys()],
      ticks: thinned(x, (upright ? 14 : foot.margin - 12) / width),
      tickRotate: upright ? -90 : 0,
      tickSize: 0,
      tickFormat: (place: number) => foot.shorten(x.ticks[place] ?? ''),
    },
    y: {
      label: y.label,
      labelAnchor: 'top',
      domain: [...y.ticks.keys()],
      ticks: thinned(y, 14 / height),
      tickSize: 0,
      tickFormat: (place: number) => left.shorten(y.ticks[place] ?? ''),
    },
    color: { type: 'identity' },
    marks: [
      cell(cells, { x: 'x', y: 'y', fill: cells.map(({ rate }) => heatColour(rate, chart)) }),
      text(width >= 19 && height >= 14 ? cells : [], {
        x: 'x',
        y: 'y',
        fontSize: width < 30 ? 10 : 12,
        text: ({ rate, mark = '' }: HeatMap['cells'][number]) => `${mark}${(rate * 100).toFixed(0)}`,
      }),
    ],
  };
}
