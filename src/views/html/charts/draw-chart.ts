import { parseHTML } from 'linkedom';
import type { Chart } from '../../chart.js';
import { figureElement } from '../figure.js';
import { element, Html } from '../html.js';
import { plotChart } from './plot-chart.js';

/** A report has no script to redraw with, so it holds a drawing for each. */
const WIDTHS = { wide: 720, narrow: 343 };

function svg(chart: Chart, width: number): Html {
  const { document } = parseHTML('<html><body></body></html>') as unknown as { document: object };
  // Coordinates need no more than hundredths of a pixel. Only attributes of geometry are touched.
  return new Html(
    plotChart(chart, width, document).outerHTML.replace(/<[a-z][^<>]*>/g, (tag) =>
      tag.replace(/ (?:d|transform|c?[xy][12]?|width|height)="[^"]*"/g, (pair) =>
        pair.replace(/(\.\d\d)\d+(?![\de])/g, '$1'),
      ),
    ),
  );
}

/** A figure of inline SVG. */
export const drawChart = (chart: Chart): Html =>
  figureElement(chart, element, (described) =>
    Object.entries(WIDTHS).map(([name, width]) =>
      element('div', { class: name, ...described }, svg(chart, width)),
    ),
  );
