import { inReadingOrder } from '../../base/printable.js';
import type { MakeElement } from './make-element.js';

/** Markup that is safe to put in a page. Only pass the constructor what needs no escaping. */
export class Html {
  constructor(readonly markup: string) {}
}

/** What may go in a template. False, null and undefined leave nothing, so that parts can be optional. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (content instanceof Html) return content.markup;
  if (typeof content === 'object') return content.map(markupOf).join('');
  return inReadingOrder(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** A template whose values stay text, between tags or in a quoted attribute, unless they are `Html`. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  // The template's own indentation would only swell the page.
  return new Html(parts.map((part, at) => part.replace(/\n\s+/g, '\n') + markupOf(values[at])).join(''));
}

/** The same for an element whose tag is not fixed. Only the values of attributes are escaped, and not their names. */
export const element: MakeElement<Html> = (tag, attributes, ...children) => {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === undefined || value === false ? '' : ` ${name}="${markupOf(String(value))}"`,
  );
  return new Html(`<${tag}${pairs.join('')}>${markupOf(children)}</${tag}>`);
};
