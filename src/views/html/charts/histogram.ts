import { rectY, ruleY } from '@observablehq/plot';
import type { Histogram } from '../../chart.js';
import { NEUTRAL } from '../../colours.js';
import { type ChartOptions, type Size, wholeTicks } from './frame.js';

export function histogram({ x, y, bins }: Histogram, size: Size): ChartOptions {
  const bars = bins.map(({ from, to, share }) => ({ left: from - 0.5, right: to + 0.5, share }));
  const ends = bins.flatMap(({ from, to }) => [from, to]);
  return {
    height: 200,
    marginLeft: 46,
    x: { label: x, ticks: wholeTicks(ends, size), tickFormat: ',d' },
    y: { label: y, tickFormat: '~%', ticks: 4, grid: true },
    marks: [
      rectY(bars, {
        x1: 'left',
        x2: 'right',
        y: 'share',
        fill: NEUTRAL,
        insetLeft: 0.5,
        insetRight: 0.5,
      }),
      ruleY([0]),
    ],
  };
}
