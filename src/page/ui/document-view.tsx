import { type ComponentChild, h as element, type VNode } from 'preact';
import { inReadingOrder } from '../../base/printable.js';
import { type Block, bodyOf, type Document } from '../../views/document.js';
import { elementsOf, type MakeElement } from '../../views/html/elements.js';
import { ChartView } from './chart-view.js';
import './document.css';

const asText = (child: unknown): ComponentChild =>
  typeof child === 'string'
    ? inReadingOrder(child)
    : Array.isArray(child)
      ? child.map(asText)
      : (child as VNode);

const h: MakeElement<VNode> = (tag, attributes, ...children) =>
  element(
    tag as string,
    Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== false)),
    asText(children),
  );

/** Blocks as a report has them, under a screen's own heading. */
export const BlocksView = ({ blocks }: { readonly blocks: readonly Block[] }): VNode => (
  <div class="document">{elementsOf(blocks, { h, chart: (chart) => <ChartView chart={chart} /> }, 3)}</div>
);

export const DocumentView = ({ document }: { readonly document: Document }): VNode => (
  <BlocksView blocks={bodyOf(document)} />
);
