// Redraws the README's picture, docs/claims.svg, from today's rules. Build first.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { examineClaims } from '../claims/lib/claims.js';
import { SURPRISING, surpriseChart, surprisesIn } from '../claims/lib/surprises.js';

const { document } = parseHTML('<html><body></body></html>');
const rows = surprisesIn(await examineClaims(SURPRISING));
const svg = Plot.plot({ ...surpriseChart(Plot, rows, 600), document });
svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
// An image takes no colours from its page, which may be dark.
svg.setAttribute('style', 'background: white; color: black; font-size: 13px');
writeFileSync(join(import.meta.dirname, '..', 'docs', 'claims.svg'), `${svg.outerHTML}\n`);
