import { blocksOf, bodyOf, code, note, section, type Document } from '../document.js';
import { drawChart } from './charts/draw-chart.js';
import { elementsOf } from './elements.js';
import { element, Html, html } from './html.js';
import { REPORT_START } from './report-start.js';
import { STYLE } from './style.js';

const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

export interface ReportContext {
  /** Of Tiltyard, for the footer. */
  readonly version: string;
  /** The command line that reproduces the result. */
  readonly command?: string;
}

/** A document as one page, which runs no script and loads nothing. */
export function toHtml(document: Document, { version, command }: ReportContext): string {
  const blocks = blocksOf(
    bodyOf(document),
    command !== undefined &&
      section('To reproduce it', [
        code([command]),
        note('Run it in the same folder. The same files and version of Tiltyard give the same dice.'),
      ]),
  );
  const page = html`<html lang="en">
    <head>
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <link rel="icon" href="data:," />
      <title>${document.title}</title>
      ${new Html(`<style>${STYLE}</style>`)}
    </head>
    <body>
      <main class="document">
        <h1>${document.title}</h1>
        ${elementsOf(blocks, { h: element, chart: drawChart }, 2)}
      </main>
      <footer class="note">Made by Tiltyard ${version}.</footer>
    </body>
  </html>`;
  return `${REPORT_START}${page.markup}\n`;
}
