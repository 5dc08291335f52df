import type { Chart, ChartWords } from '../chart.js';
import { heatColour } from '../colours.js';
import type { Attributes, Child, MakeElement } from './make-element.js';

function wordsOf(chart: Chart): ChartWords {
  if (chart.type === 'bars')
    return {
      ...chart,
      alt: `${chart.axis}. ${chart.rows.map(({ label, text }) => `${label}: ${text}`).join('; ')}.`,
    };
  if (chart.type !== 'heat-map') return chart;
  const legend = [0, 0.25, 0.5, 0.75, 1].map((rate) => ({
    label: `${rate * 100}%`,
    colour: heatColour(rate, chart),
  }));
  return { ...chart, legend };
}

/** A chart's legend and caption, around its drawing. `drawing` is given the attributes that say what it shows. */
export function figureElement<E>(
  chart: Chart,
  h: MakeElement<E>,
  drawing: (described: Attributes) => Child<E>,
): E {
  const { alt, caption, legend } = wordsOf(chart);
  const keys = legend?.map(({ label, colour }) =>
    h('li', {}, h('i', { style: `background:${colour}` }), label),
  );
  return h(
    'figure',
    { class: 'chart' },
    keys && h('ul', { class: 'legend' }, keys),
    drawing({ role: 'img', 'aria-label': alt }),
    caption !== undefined && h('figcaption', {}, caption),
  );
}
