// For cells, which run in the browser.
import { html } from 'htl';

export const fixed = (value, digits = 1) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
export const count = (value) => fixed(value, 0);
export const percent = (rate, digits = 1) => `${fixed(rate * 100, digits)}%`;
export const points = (change, digits = 1) => `${fixed(change * 100, digits)} points`;
export const list = (words) => new Intl.ListFormat('en-GB').format(words);

/** From Okabe and Ito's palette, which is safe for colour-blind readers. */
export const [BLUE, ORANGE, GREY] = ['#0072b2', '#e69f00', '#999999'];

/** Options that every chart shares. */
export const frame = (width) => ({
  width: Math.min(width, 760),
  marginTop: 30,
  marginBottom: 45,
  style: { fontSize: '12px', fontFamily: 'var(--sans-serif)' },
});

const FIGURE = /^[-+]?[\d,.]+%?$/;

/** Rows as a table, with their keys for headings. */
export function table(rows) {
  if (rows.length === 0) return html`<p><i>No rows.</i></p>`;
  const columns = Object.keys(rows[0]).map((key) => {
    const values = rows.map((row) => row[key]).filter((value) => value !== null);
    const digits = values.every(Number.isInteger) ? 0 : 3;
    return {
      key,
      kind: values.every((value) => typeof value === 'number' || FIGURE.test(value)) ? 'number' : 'text',
      text: (value) => (typeof value === 'number' ? fixed(value, digits) : String(value ?? '')),
    };
  });
  const heads = columns.map(({ key, kind }) => html`<th class=${kind}>${key}</th>`);
  const cells = (row) => columns.map(({ key, kind, text }) => html`<td class=${kind}>${text(row[key])}</td>`);
  return html`<div class="rows">
    <table>
      <thead>
        <tr>
          ${heads}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${cells(row)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
