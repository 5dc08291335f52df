import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { OKABE_ITO } from '../../src/views/colours.js';
import { inEmptyDirectory, MAIN } from '../cli/tiltyard.js';
import { openPage } from './browser.js';

const { cwd, tiltyard } = inEmptyDirectory();

const fighter = { hp: 4, weapon: 'sword', armour: 'leather' };
const duel = (name) => ({
  name,
  sides: [
    { name, fighters: [{ ...fighter, name, shield: 'shield' }] },
    { name: '青い 側', fighters: [{ ...fighter, name: 'Berta', weapon: 'greatsword' }] },
  ],
});
const kits = [
  { ...fighter, name: '<script>' },
  { ...fighter, name: '"><img src=x>', armour: 'plate' },
  { ...fighter, name: 'Frail', hp: 1 },
];
writeFileSync(join(cwd, 'odd.json'), JSON.stringify(duel('<script>')));
writeFileSync(join(cwd, 'kits.json'), JSON.stringify({ roster: kits }));
writeFileSync(join(cwd, 'formula.json'), JSON.stringify(duel('=1+1')));

const squeezed = (text) => text.replace(/\s+/g, ' ').trim();

/** Makes a report, and holds it to what every report owes. */
async function report(name, line) {
  const args = [
    ...line.split(' '),
    ...(/^(solve|dice) /.test(line) ? [] : ['--workers', '1']),
    '--report',
    `${name}.html`,
  ];
  const { status, stdout, stderr } = tiltyard(...args);
  expect(status, stderr).toBe(0);
  const { page, errors, requests, screenshot, overflow, cutTables } = await openPage(
    join(cwd, `${name}.html`),
  );
  await screenshot(name);
  const texts = async (selector) => (await page.locator(selector).allTextContents()).map(squeezed);
  const [lead] = await texts('.lead');
  expect(lead).toMatch(/\S\.$/);
  expect(squeezed(stdout)).toContain(lead);
  expect((await texts('pre')).at(-1)).toMatch(new RegExp(`^tiltyard ${args[0]} .* --report ${name}.html$`));
  expect(await page.locator('script, img').count()).toBe(0);
  expect(await page.content()).not.toMatch(/NaN|undefined/);
  expect(await overflow()).toBe(0);
  expect(await cutTables()).toEqual([]);
  expect({ errors, requests }).toEqual({ errors: [], requests: [] });
  return { page, lead, texts, stdout };
}

describe('compare --report', { timeout: 60_000 }, () => {
  it('draws the changes, and sets the first difference side by side', async () => {
    const { lead, texts } = await report(
      'compare',
      'compare odd.json --rule weapon-initiative=true -n 2000 --price',
    );
    expect(lead).toMatch(/^(Changed|Equivalent): /);
    expect(lead).not.toContain('rests on');
    expect(await texts('.wide text')).toContain('<script> wins');
    expect(await texts('td')).toEqual(expect.arrayContaining(['<script> wins', '青い 側 wins']));
    expect((await texts('td b')).at(-1)).toBe('Berta gets +1 to initiative.');
  });

  it('has no first difference between two systems', async () => {
    const { texts } = await report('systems', 'compare shield-duel delve -n 200');
    expect(await texts('h2')).not.toContain('The first difference');
  });
});

describe('audit --report', { timeout: 60_000 }, () => {
  it('gives the findings, and what gear is worth', async () => {
    const { texts } = await report('audit', 'audit odd.json -n 500 --only seat,first-strike,worth');
    expect(await texts('h3')).toContain('PASS seat (exact)');
    expect(await texts('.wide text')).toContain("<script>'s shield");
  });

  it('leads with a price when there is no finding', async () => {
    expect((await report('worth', 'audit odd.json --only worth')).lead).toContain('hit point');
  });

  it('rates the kits, and maps each against every other', async () => {
    const line = 'audit kits.json --only roster --method sampled -n 1000';
    const { texts } = await report('roster', line);
    expect(await texts('td')).toEqual(expect.arrayContaining(kits.map(({ name }) => name)));
    const { roster } = JSON.parse(tiltyard(...line.split(' '), '--json').stdout);
    // Plate beats leather, and in the same gear 4 hit points beat 1.
    const order = [1, 0, 2];
    const scores = order.flatMap((kit) =>
      order.filter((foe) => foe !== kit).map((foe) => roster.matrix[kit][foe]),
    );
    const cells = await texts('.wide svg:has([aria-label="cell"]) [aria-label="text"] text');
    expect(cells.map((cell) => cell.replace('~', ''))).toEqual(
      scores.map((score) => (score * 100).toFixed(0)),
    );
  });
});

describe('sweep --report', { timeout: 60_000 }, () => {
  it('draws curves with bands, and leaves --out from the command', async () => {
    const { texts } = await report(
      'curves',
      'sweep odd.json --vary Berta.hp=1..8 --method sampled -n 300 --out grid',
    );
    expect(await texts('.legend li')).toContain('<script> wins');
    expect((await texts('.wide [aria-label="area"]')).length).toBeGreaterThanOrEqual(3);
    expect((await texts('pre')).at(-1)).not.toMatch(/--out|grid/);
  });

  it('draws Red in red and Blue in blue', async () => {
    const { page } = await report('colours', 'sweep shield-duel --vary Berta.hp=1,2 --method sampled -n 50');
    const key = (label) => page.locator('.legend li', { hasText: label }).locator('i').getAttribute('style');
    expect(await key('Red wins')).toContain(OKABE_ITO.vermilion);
    expect(await key('Blue wins')).toContain(OKABE_ITO.blue);
  });

  it('is dark on a dark screen, and light on paper', async () => {
    const { page } = await report(
      'dark',
      'sweep shield-duel --vary Berta.hp=1,2 --vary Aldous.hp=1,9 --method sampled -n 50',
    );
    const red = async () =>
      Number(/\d+/.exec(await page.evaluate('getComputedStyle(document.body).color'))[0]);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await red()).toBeGreaterThan(200);
    await page.emulateMedia({ media: 'print' });
    expect(await red()).toBeLessThan(50);
  });

  it('joins no words with a line', async () => {
    const { texts } = await report(
      'words',
      'sweep odd.json --vary Berta.armour=leather,mail,plate --method sampled -n 300',
    );
    expect(await texts('.wide text')).toEqual(expect.arrayContaining(['leather', 'mail', 'plate']));
    expect(await texts('[aria-label="line"]')).toEqual([]);
  });

  it('maps two settings for each value of a third', async () => {
    const vary =
      '--vary Berta.armour=leather,plate --vary Berta.hp=2,4,6 --vary rules.weapon-initiative=true,false';
    const { texts } = await report('map', `sweep odd.json ${vary}`);
    expect(await texts('.wide [aria-label="cell"]')).toHaveLength(2);
    expect(await texts('.wide [aria-label="cell"] rect')).toHaveLength(12);
  });
});

it.each([
  ['run odd.json -n 100 --no-log', 'Won by <script>'],
  ['solve odd.json', 'Won by <script>'],
  ['tune odd.json --vary Berta.hp=1..9 --tolerance 20%', "<script>'s share of the wins"],
  ['dice 2d6', '16.67%'],
])('%s has a report with a chart', async (line, label) => {
  const { texts } = await report(line.split(' ')[0], line);
  expect(await texts('.wide text')).toContain(label);
});

describe('the commands', { timeout: 60_000 }, () => {
  const commands = [
    'compare odd.json --rule weapon-initiative=true',
    'audit odd.json --only stalemate',
    'sweep odd.json --vary Berta.hp=1,2',
  ].map((line) => [...line.split(' '), '-n', '50', '--workers', '1']);

  it.each(commands)('%s refuses to replace a file that is not a report', (...args) => {
    const before = readFileSync(join(cwd, 'odd.json'), 'utf8');
    expect(tiltyard(...args, '--report', 'odd.json')).toMatchObject({ status: 2, stdout: '' });
    expect(readFileSync(join(cwd, 'odd.json'), 'utf8')).toBe(before);
  });

  it.each(commands)('%s loads Plot only for a report', (...args) => {
    const moduleOf = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
    const hook = `export const resolve = (name, context, next) => { if (name === '@observablehq/plot') throw new Error('Plot was loaded'); return next(name, context); };`;
    const register = `import { register } from 'node:module'; register(${JSON.stringify(moduleOf(hook))});`;
    const node = ['--import', moduleOf(register), MAIN];
    const run = (...more) =>
      spawnSync(process.execPath, [...node, ...args, ...more], { cwd, encoding: 'utf8' });
    expect(run().status).toBe(0);
    expect(run('--report', 'never.html').stderr).toContain('Plot was loaded');
    expect(existsSync(join(cwd, 'never.html'))).toBe(false);
  });

  it('exports a fighter named =1+1 to CSV as text', () => {
    tiltyard('run', 'formula.json', '-n', '1', '--out', 'formula');
    const { stdout } = tiltyard(
      'query',
      'formula',
      'SELECT name FROM fighters ORDER BY id',
      '--format',
      'csv',
    );
    expect(stdout).toBe("name\r\n'=1+1\r\nBerta\r\n");
  });
});
