import { VERSION } from '../../../load/version.js';
import type { Document } from '../../../views/document.js';

/** A document as a page to download. */
export async function report(document: Document): Promise<string> {
  const { toHtml } = await import('../../../views/html/to-html.js');
  return toHtml(document, { version: VERSION });
}
