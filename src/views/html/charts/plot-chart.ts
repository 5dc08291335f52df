import { plot } from '@observablehq/plot';
import { inReadingOrder } from '../../../base/printable.js';
import type { Chart } from '../../chart.js';
import { bars } from './bars.js';
import type { ChartOptions, Size } from './frame.js';
import { heatMap } from './heat-map.js';
import { histogram } from './histogram.js';
import { intervals } from './intervals.js';
import { lines } from './lines.js';

const FONT_SIZE = 12;
const NARROW_BELOW = 480;

/** As much of an SVG element as is needed here, where there may be no browser. */
interface Drawing {
  readonly outerHTML: string;
  setAttribute(name: string, value: string): void;
  querySelectorAll(selector: string): Iterable<{ textContent: string; readonly childElementCount: number }>;
}

function optionsOf(chart: Chart, size: Size): ChartOptions {
  switch (chart.type) {
    case 'bars':
      return bars(chart, size);
    case 'intervals':
      return intervals(chart, size);
    case 'histogram':
      return histogram(chart, size);
    case 'lines':
      return lines(chart, size);
    case 'heat-map':
      return heatMap(chart, size);
  }
}

/** A chart as an SVG element of `document`. It is laid out for this width, so that its text is never shrunk. */
export function plotChart(chart: Chart, width: number, document: object): Drawing {
  const narrow = width < NARROW_BELOW;
  const options = optionsOf(chart, { width, narrow });
  const drawn = plot({
    width,
    height: narrow ? 240 : 280,
    marginTop: 28,
    marginBottom: 40,
    ...options,
    x: { labelAnchor: 'center', labelArrow: 'none', ...options.x },
    y: { labelArrow: 'none', ...options.y },
    className: 'plot',
    document: document as never,
  }) as unknown as Drawing;
  drawn.setAttribute('font-size', String(FONT_SIZE));
  // The figure describes it.
  drawn.setAttribute('aria-hidden', 'true');
  for (const text of drawn.querySelectorAll('text, tspan'))
    if (text.childElementCount === 0) text.textContent = inReadingOrder(text.textContent);
  return drawn;
}
