import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { inEmptyDirectory } from '../cli/tiltyard.js';
import { openPage } from './browser.js';

const TOKEN = 'a-token-for-the-tests-of-the-page';
const { start } = inEmptyDirectory();
let server: ReturnType<typeof start>;
let origin: string;

beforeAll(async () => {
  server = start('serve', '--port', '0', '--token', TOKEN);
  origin = await new Promise((resolve, reject) => {
    let said = '';
    const hear = (chunk: Buffer) => {
      said += String(chunk);
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(said);
      if (address) resolve(address[0]);
    };
    server.stdout.on('data', hear);
    server.stderr.on('data', hear);
    server.on('exit', () => reject(new Error(said)));
  });
});

afterAll(async () => {
  if (server.kill()) await once(server, 'exit');
});

async function open(parts = {}) {
  const opened = await openPage(`${origin}/#${new URLSearchParams({ token: TOKEN, ...parts })}`);
  opened.page.setDefaultTimeout(20_000);
  return opened;
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).press('Enter');
const side = (page: Page, number: number) => page.getByRole('group', { name: `Side ${number}` });
const text = (page: Page, selector: string) => page.locator(selector).innerText();

async function yamlOf(page: Page) {
  await press(page, 'YAML');
  const yaml = await page.locator('#yaml').inputValue();
  await press(page, 'Menus');
  return yaml;
}

async function tick(page: Page, rule: string) {
  await page.getByLabel('Find a house rule').fill(rule);
  await page.getByRole('checkbox', { name: rule, exact: true }).press('Space');
}

const DUEL = `# Our table
description: Kept though no menu shows it
sides:
  - name: Red
    fighters:
      - { name: Aldous, armor: gambeson, weapon: sword +1, shield: shield }
  - name: Blue
    fighters:
      - { name: Berta, armour: mail, weapon: greatsword }
`;

test('goes from an empty form to the odds, a stepped replay and a query', async () => {
  const { page, errors, requests, screenshot, overflow } = await open();
  await side(page, 2).waitFor();
  await screenshot('page-empty');
  for (const [number, name] of [
    [1, '<b>Aldous</b>'],
    [2, 'Berta'],
  ] as const) {
    await side(page, number).getByRole('button', { name: 'Add a fighter' }).press('Enter');
    await page.keyboard.type(name);
    await side(page, number).getByLabel('Armour').selectOption('mail');
  }
  await side(page, 1).getByLabel('Hit points').fill('30');
  await page.getByLabel('Fights', { exact: true }).fill('2000');
  await press(page, 'Run the fights');
  await page.locator('#pin').waitFor();
  expect(await text(page, '#odds .lead')).toMatch(/^Red wins more often: .* of 2,000 fights/);
  expect(await text(page, '#odds')).toContain('95% intervals');

  await page.locator('#state li').first().waitFor();
  const opening = await text(page, '#state');
  expect(opening).toMatch(/<b>Aldous<\/b>\s+30 of 30 hp, standing\s+Berta\s+6 of 6 hp, standing/);
  const first = await text(page, '#place');
  await press(page, 'Forward');
  expect(await text(page, '#place')).not.toBe(first);
  await press(page, 'Back');
  expect(await text(page, '#place')).toBe(first);
  await press(page, 'End');
  expect(await text(page, '#state')).toMatch(/Berta\s+(0|-\d+) of 6 hp, (dead|down)/);

  await press(page, 'Ask');
  await page.locator('#questions td').first().waitFor();
  await screenshot('page-run');
  expect(await overflow()).toBe(0);
  await page.getByLabel('SQL').fill('SELECT count(*) AS fights FROM combats');
  await press(page, 'Ask');
  await page.getByRole('columnheader', { name: 'fights', exact: true }).waitFor();
  expect(await text(page, '#questions td')).toBe('2000');

  await page.getByRole('slider').press('Home');
  await press(page, 'Next round');
  expect(await text(page, '#state')).toBe(opening);
  expect([errors, requests]).toEqual([[], []]);
});

test('shows an error beside its field, until it is mended', async () => {
  const { page, screenshot } = await open({ scenario: DUEL });
  const level = side(page, 2).getByLabel('Level');
  await level.fill('900');
  await press(page, 'Run the fights');
  await page.getByText('Nothing was run').waitFor();
  expect(await level.getAttribute('aria-invalid')).toBe('true');
  expect(await level.locator('..').getByRole('alert').innerText()).toContain('100');
  expect(await page.evaluate('document.activeElement.id')).toBe(await level.getAttribute('id'));
  await screenshot('page-error');
  await level.fill('2');
  await page.locator('.problem.error').waitFor({ state: 'detached' });

  await press(page, 'YAML');
  await page.locator('#yaml').fill('sides: [');
  await press(page, 'Menus');
  expect(await page.locator('#yaml').inputValue()).toBe('sides: [');
  expect(await page.locator('.problem.error').first().innerText()).toMatch(/^line 1: /);
});

test('shows the paired difference from a pinned result', async () => {
  const { page, errors, screenshot, overflow } = await open({ scenario: DUEL, combats: '2000' });
  await press(page, 'Run the fights');
  await press(page, 'Pin this result');
  await tick(page, 'Shield none');
  await page.getByText('The fight has changed').waitFor();
  await press(page, 'Run the fights');
  expect(await text(page, '#difference .lead')).toMatch(/^The change matters.*Red wins/);
  // Only Red has a shield to lose.
  expect(await text(page, '#difference .bars')).toMatch(/Red wins\s+−\d.*\s+Blue wins\s+\+\d/);
  expect(await text(page, '#difference')).toContain('2,000 pairs of fights on the same dice');
  await screenshot('page-difference');
  expect([await overflow(), errors]).toEqual([0, []]);
});

test('keeps the whole scenario through the menus, a link and a download', async () => {
  const { page, screenshot } = await open({ scenario: DUEL, seed: '7' });
  await side(page, 1).getByLabel('Armour').selectOption('plate');
  await tick(page, 'Weapon initiative');
  await page.getByLabel('Find a house rule').fill('individual-d6');
  await page.locator('[id="options.individual-d6"] > summary').press('Enter');
  await page.locator('[id="rules.individual-d6.ties"]').selectOption('reroll');
  await screenshot('page-options');
  const yaml = await yamlOf(page);
  expect(yaml).toContain('# Our table');
  expect(parse(yaml)).toEqual({
    ...parse(DUEL.replace('gambeson', 'plate')),
    rules: { 'weapon-initiative': true, 'individual-d6': { ties: 'reroll' } },
  });

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the scenario')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(yaml);
  await press(page, 'Copy a link');
  const link = await page.getByLabel('Link to this scenario').inputValue();
  expect(link + page.url()).not.toContain(TOKEN);
  const other = await openPage(`${link}&token=${TOKEN}`);
  expect(await yamlOf(other.page)).toBe(yaml);
  expect(await other.page.getByLabel('Dice seed').inputValue()).toBe('7');
});

test('changes one fighter only, though an alias shares it', async () => {
  const { page } = await open({
    scenario: 'sides:\n  - fighters: [&twin { weapon: mace }]\n  - fighters: [*twin]\n',
  });
  await side(page, 1).getByLabel('Weapon', { exact: true }).selectOption('spear');
  expect(parse(await yamlOf(page)).sides).toEqual([
    { fighters: [{ weapon: 'spear' }] },
    { fighters: [{ weapon: 'mace' }] },
  ]);
});

test('shows the odds so far of a long run, and stops it', async () => {
  const { page } = await open({ scenario: DUEL, combats: '1000000' });
  await press(page, 'Run the fights');
  expect(await text(page, '#odds .lead')).toMatch(/^So far, after [\d,]+ fights/);
  await press(page, 'Stop');
  await page.getByText('Stopped.').waitFor();
});

test('says how to give a missing token', async () => {
  const { page } = await openPage(origin);
  expect(await page.getByRole('alert').innerText()).toContain('#token=');
});
