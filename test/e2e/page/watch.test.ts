import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { COMMAND, visit } from './site.js';

const PATIENT = { timeout: 60_000 };
const HOSTILE = '<img src=x onerror=alert(1)>';

const DUEL = `name: A short duel
sides:
  - { name: Red, fighters: [{ name: '${HOSTILE}', hp: 4, weapon: sword }] }
  - { name: Blue, fighters: [{ name: Berta, hp: 4, weapon: mace }] }
`;

const CAMPAIGN = `ruleset: bx
sides:
  - name: Party
    fighters: [{ name: Aldous, level: 3, hp: 20, armour: plate, weapon: sword }]
encounters:
  - { name: The gate, field: { distance: 90, frontage: 3 }, fighters: [{ like: kobold, count: 13, hp: 1 }], treasure: 100 }
campaign: { expeditions: 3, replace: true }
`;

const cwd = mkdtempSync(join(tmpdir(), 'tiltyard-watch-'));
afterAll(() => rmSync(cwd, { recursive: true, force: true }));
const tiltyard = async (line) =>
  (await promisify(execFile)(process.execPath, [COMMAND, ...line.split(' ')], { cwd })).stdout;

const press = (panel, name) => panel.getByRole('button', { name, exact: true }).click(PATIENT);

test('a fight has the events and the odds of replay, and the report is that of report', async () => {
  writeFileSync(join(cwd, 'duel.yaml'), DUEL);
  await tiltyard('run duel.yaml -n 40 --seed 7 --no-log --out run');
  const [json, { page, screen, expectSound }] = await Promise.all([
    tiltyard('replay run 23 --odds --json'),
    visit(DUEL, { combats: 40, seed: 7 }),
    tiltyard('report run --out report.html'),
  ]);
  const { events, odds, account, state } = JSON.parse(json);

  const download = page.waitForEvent('download', PATIENT);
  await press(page, 'Download the report');
  expect(readFileSync(await (await download).path(), 'utf8').trim()).toBe(
    readFileSync(join(cwd, 'report.html'), 'utf8').trim(),
  );

  const watch = await screen('Watch');
  await watch.getByLabel('Fight number').fill('40');
  await watch.locator('.problem').waitFor();
  await watch.getByLabel('Fight number').fill('23');
  await watch.locator('[aria-busy=false] .watch-curve').waitFor(PATIENT);
  const chances = watch.getByRole('list', { name: 'Chances now' });
  expect(await chances.textContent()).toContain(`Red ${(100 * odds[0].winProbability[0]).toFixed(1)}%`);

  await watch.getByLabel('Show every die').check();
  const present = watch.locator('[aria-current=step]');
  await watch.getByRole('button', { name: /^Turning point 1/ }).click();
  expect(await present.getAttribute('value')).toBe(`${account.turningPoints[0].seq}`);
  await expectSound('watch');

  await press(watch, 'Start');
  await page.keyboard.press('ArrowDown');
  expect(await present.textContent()).toMatch(/misses|loses|is dead/);
  await page.keyboard.press('End');
  expect(await watch.locator('.watch-story li span').allTextContents()).toEqual(
    events.map(({ text }) => text),
  );
  expect(await watch.locator('.watch-totals').allTextContents()).toEqual(
    state.fighters.map(({ hp }) => `${hp > 0 ? 1 : 0} of 1 standing with ${Math.max(0, hp)} of 4 hit points`),
  );
  expect(await watch.locator('img').count()).toBe(0);
});

test('a campaign has its chronicle, and a fight of it has its name, distance, ranks and totals', async () => {
  const { page, screen, expectSound } = await visit(CAMPAIGN, { combats: 5 });
  const watch = await screen('Watch');
  await watch.getByRole('heading', { name: 'Expedition 1' }).waitFor(PATIENT);
  await watch
    .getByText(/^The purse/)
    .first()
    .waitFor();
  await expectSound('watch-campaign');

  await press(watch, 'Watch fight 2');
  await watch.getByRole('heading', { name: 'Before the fight (The gate)' }).waitFor();
  await watch.getByText('90 feet apart', { exact: true }).waitFor();
  const foes = watch.locator('.watch-side').last();
  expect(await foes.textContent()).toMatch(/13 of 13 standing with 13 of 13 hit pointsRanks: 3 front.*× 13/);
  await watch.getByText(/^A campaign has no odds/).waitFor();
  await press(watch, 'Next blow');
  await watch.getByText('In contact').waitFor();
  await expectSound('watch-battle');

  await press(watch, 'Back to the chronicle');
  expect(await page.locator(':focus').textContent()).toBe('Watch fight 2');
});

test('the odds of a large fight wait to be asked for, and can be stopped without losing the focus', async () => {
  const { page, screen } = await visit(
    'sides: [{ fighters: [{ count: 9 }] }, { fighters: [{ count: 9 }] }]',
    { combats: 5 },
  );
  const curve = (await screen('Watch')).getByRole('region', { name: 'The odds as it goes' });
  await press(curve, 'Work out the odds at each step');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await curve.getByRole('button', { name: 'Work out the odds at each step' }).waitFor();
  expect(await page.locator(':focus').textContent()).toBe('Stopped.');
});
