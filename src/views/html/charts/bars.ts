import * as Plot from '@observablehq/plot';
import type { BarChart } from '../../chart.js';
import { type ChartOptions, LETTER_WIDTH, namedRows, type Size } from './frame.js';

export function bars({ rows: given, axis, rates = false }: BarChart, size: Size): ChartOptions {
  // Rows are told apart by number, as two may have the same name.
  const rows = given.map((bar, row) => ({
    ...bar,
    row,
    end: bar.interval?.[1] ?? bar.parts.reduce((sum, { value }) => sum + value, 0),
  }));
  const parts = rows.flatMap(({ row, parts }) => parts.map((part) => ({ ...part, row })));
  const whiskers = rows.flatMap(({ row, interval }) =>
    interval ? [{ row, low: interval[0], high: interval[1] }] : [],
  );
  const { names, areAbove, ...layout } = namedRows(given, size, rows.length > 8 ? 22 : 28);
  const inset = areAbove ? 14 : rows.length > 8 ? 3 : 4;
  const within = (by: number): Plot.InsetOptions => ({ insetTop: inset + by, insetBottom: inset + by });
  return {
    ...layout,
    marginRight: 12 + LETTER_WIDTH * Math.max(0, ...given.map(({ text }) => text.length)),
    x: {
      label: axis,
      domain: [0, rates ? 1 : Math.max(0, ...rows.map(({ end }) => end)) || 1],
      ticks: size.narrow ? 2 : 5,
      grid: true,
      ...(rates && { tickFormat: '.0%' }),
    },
    color: { type: 'identity' },
    marks: [
      Plot.barX(parts, { x: 'value', y: 'row', fill: 'colour', ...within(0) }),
      Plot.ruleY(whiskers, { y: 'row', x1: 'low', x2: 'high', strokeWidth: 1.5 }),
      ...['low', 'high'].map((x) => Plot.tickX(whiskers, { y: 'row', x, ...within(areAbove ? 3 : 5) })),
      Plot.text(rows, { x: 'end', y: 'row', text: 'text', dx: 6, textAnchor: 'start', fontWeight: 600 }),
      !areAbove && rows.length > 0 ? Plot.ruleX([0], { strokeOpacity: 0.5 }) : null,
      names,
    ],
  };
}
