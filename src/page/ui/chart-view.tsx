import type { VNode } from 'preact';
import type { Chart } from '../../views/chart.js';

export const ChartView = ({ chart }: { readonly chart: Chart }): VNode => (
  <p class="note">{'alt' in chart ? chart.alt : chart.axis}</p>
);
