import { dot, rect, ruleX, ruleY } from '@observablehq/plot';
import type { IntervalChart } from '../../chart.js';
import { INK, NEUTRAL, SHADE } from '../../colours.js';
import { type ChartOptions, type Size, namedRows } from './frame.js';

const ROW_HEIGHT = 26;

export function intervals({ rows, axis, even, margin = 0 }: IntervalChart, size: Size): ChartOptions {
  const marked = rows.map(({ value, interval: [low, high], exact = NaN, colour = NEUTRAL }, row) => ({
    row,
    colour,
    value: value * 100,
    low: low * 100,
    high: high * 100,
    exact: exact * 100,
  }));
  const shaded = { from: (even - margin) * 100, to: (even + margin) * 100 };
  // A floor on the span keeps the solver's rounding from filling the chart.
  const ends = [shaded.from - 0.05, shaded.to + 0.05].concat(
    marked.flatMap(({ low, high, exact }) => [low, high, exact]).filter(Number.isFinite),
  );
  const { names, areAbove, ...layout } = namedRows(rows, size, ROW_HEIGHT);
  return {
    ...layout,
    x: {
      label: axis,
      domain: [Math.min(...ends), Math.max(...ends)],
      inset: 10,
      grid: true,
      ticks: size.narrow ? 4 : 8,
    },
    color: { type: 'identity' },
    marks: [
      rect(margin > 0 ? [shaded] : [], { x1: 'from', x2: 'to', fill: SHADE }),
      ruleX([even * 100], { strokeOpacity: areAbove ? 0.3 : 0.7 }),
      ruleY(marked, { y: 'row', strokeOpacity: 0.1 }),
      names,
      ruleY(marked, { y: 'row', x1: 'low', x2: 'high', stroke: 'colour', strokeWidth: 2.5 }),
      dot(marked, { y: 'row', x: 'value', fill: 'colour', r: 4 }),
      dot(
        marked.filter(({ exact }) => Number.isFinite(exact)),
        { y: 'row', x: 'exact', dy: 8, symbol: 'diamond2', fill: INK, r: 3.5 },
      ),
    ],
  };
}
