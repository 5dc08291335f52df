import type { VNode } from 'preact';
import { type Block, bodyOf, type Document } from '../../views/document.js';
import { elementsOf } from '../../views/html/elements.js';
import { ChartView } from './chart-view.js';
import { element } from './element.js';

/** Blocks as a report has them, under a screen's own heading. */
export const BlocksView = ({ blocks }: { readonly blocks: readonly Block[] }): VNode => (
  <div class="document">
    {elementsOf(blocks, { h: element, chart: (chart) => <ChartView chart={chart} /> }, 3)}
  </div>
);

export const DocumentView = ({ document }: { readonly document: Document }): VNode => (
  <BlocksView blocks={bodyOf(document)} />
);
