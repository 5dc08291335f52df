import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Chart } from '../../views/chart.js';
import type { plotChart } from '../../views/html/charts/plot-chart.js';
import { figureElement } from '../../views/html/figure.js';
import type { Attributes } from '../../views/html/make-element.js';
import { element } from './element.js';

const plotter = signal<typeof plotChart | 'missing' | undefined>(undefined);

/** Plot is large, so it is fetched when the first chart is shown. */
function loadPlotter(): void {
  import('../../views/html/charts/plot-chart.js').then(
    ({ plotChart }) => (plotter.value = plotChart),
    () => (plotter.value = 'missing'),
  );
}

function Drawing({ chart, described }: { readonly chart: Chart; readonly described: Attributes }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const plot = plotter.value;

  useLayoutEffect(() => {
    const shown = box.current as HTMLDivElement;
    const measure = (): void => setWidth(shown.clientWidth);
    // Drawing changes the height, which a browser reports as a fault if it is done while sizes are being observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(shown);
    measure();
    loadPlotter();
    return () => observer.disconnect();
  }, []);

  // The new drawing takes the place of the old before the next paint. A hidden one waits until it is shown.
  useLayoutEffect(() => {
    if (typeof plot === 'function' && width > 0)
      box.current?.replaceChildren(plot(chart, width, document) as unknown as SVGElement);
  }, [plot, width, JSON.stringify(chart)]);

  return (
    <>
      <div ref={box} {...described} />
      {plot === 'missing' && <p class="note">The chart could not be loaded. Reload the page to see it.</p>}
    </>
  );
}

/** A chart as a report has it, drawn to the width that it is given. */
export const ChartView = ({ chart }: { readonly chart: Chart }): VNode =>
  figureElement(chart, element, (described) => <Drawing chart={chart} described={described} />);
