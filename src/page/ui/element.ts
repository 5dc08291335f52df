import { type ComponentChild, h, type VNode } from 'preact';
import { inReadingOrder } from '../../base/printable.js';
import type { MakeElement } from '../../views/html/make-element.js';

const asText = (child: unknown): ComponentChild =>
  typeof child === 'string'
    ? inReadingOrder(child)
    : Array.isArray(child)
      ? child.map(asText)
      : (child as VNode);

/** Makes the elements of a document as nodes of the page. */
export const element: MakeElement<VNode> = (tag, attributes, ...children) =>
  h(
    tag as string,
    Object.fromEntries(
      Object.entries(attributes).flatMap(([name, value]) => (value === false ? [] : [[name, asText(value)]])),
    ),
    asText(children),
  );
