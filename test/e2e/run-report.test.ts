import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inEmptyDirectory } from '../cli/tiltyard.js';
import { openPage } from './browser.js';

const { cwd, tiltyard } = inEmptyDirectory();

async function reportOn(name, ...args) {
  const run = tiltyard('run', ...args, '--out', name, '--json');
  expect(run.status, run.stderr).toBe(0);
  expect(tiltyard('report', name, '--out', `${name}.html`).stderr).toBe('');
  const file = join(cwd, `${name}.html`);
  expect(statSync(file).size).toBeLessThan(1e6);
  const opened = await openPage(file);
  await opened.screenshot(name);
  expect(await opened.overflow()).toBe(0);
  expect(await opened.cutTables()).toEqual([]);
  expect([...opened.errors, ...opened.requests]).toEqual([]);
  return { ...opened, summary: JSON.parse(run.stdout) };
}

const scenario = (name, value) => (writeFileSync(join(cwd, name), JSON.stringify(value)), name);

test('the recipe and command on the page repeat the run', async () => {
  const { page, summary } = await reportOn(
    'duel',
    'shield-duel',
    '-n',
    '2000',
    '--seed',
    '7',
    '--rule',
    'weapon-initiative=true',
  );
  expect(await page.locator('svg:visible').count()).toBe(5);
  const [command, recipe] = await page.locator('pre').allTextContents();
  writeFileSync(join(cwd, 'recipe.json'), recipe);
  const again = JSON.parse(tiltyard(...command.split(' ').slice(1), '--json').stdout);
  expect({ ...again, directory: 'duel' }).toEqual(summary);
});

test('names stay text', async () => {
  const name = '<script>alert(1)</script>';
  const side = '"><img src=x>&amp;';
  const sides = [
    { name: side, fighters: [{ name }] },
    { name: 'Blue', fighters: [{ name: '</svg><b>' }] },
  ];
  const { page } = await reportOn(
    'names',
    scenario('names.json', { name: `</title>${name}`, sides }),
    '-n',
    '50',
  );
  expect(await page.locator('script, img, b').count()).toBe(0);
  expect(await page.title()).toBe(`</title>${name}`);
  expect(await page.locator('.wide svg text').allTextContents()).toEqual(
    expect.arrayContaining([name, `Won by ${side}`]),
  );
  expect(await page.locator('section ul.bare').first().textContent()).toContain(name);
});

test('an expedition with no log is played again', async () => {
  const { page } = await reportOn('barrow', 'barrow', '-n', '200', '--no-log');
  expect(await page.locator('.lead').textContent()).toContain('of expeditions');
  expect(await page.locator('main').textContent()).toContain('played again because the run kept no log');
});

test('a system without hit points shows its measures and no damage', async () => {
  const { page } = await reportOn('ships', 'ships', '-n', '200');
  const headings = await page.locator('h2').allTextContents();
  expect(headings).toContainEqual(expect.stringMatching(/^In an average /));
  expect(headings).not.toContain('Where the damage goes');
});

test('a battle of 500 a side is told by side, and cut', async () => {
  const sides = ['North', 'South'].map((name) => ({
    name,
    fighters: [{ name: `${name}erner`, count: 500, weapon: 'sword' }],
  }));
  const { page } = await reportOn('battle', scenario('battle.json', { name: 'Battle', sides }), '-n', '4');
  expect(await page.locator('main').textContent()).toMatch(/lines left out[^]*Northerner × 500/);
});
