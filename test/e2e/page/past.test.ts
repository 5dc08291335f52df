import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startService } from '../../../src/service/start-service.js';
import { done, visit } from './site.js';

const DUEL = readFileSync(join(import.meta.dirname, '../../../scenarios/shield-duel.yaml'), 'utf8');
const PATIENT = { timeout: 60_000 };

async function confirm(panel, name) {
  await panel.getByRole('button', { name }).click();
  await panel.getByRole('button', { name: /^Really/ }).click();
}

test('past results are listed with dates and sizes, open again after a reload, and can be deleted', async () => {
  const { page, screen, expectSound } = await visit(DUEL);
  await page.getByRole('button', { name: 'Keep these odds' }).click();
  await page.getByText('These odds are kept under Past.').waitFor();
  await page.reload();
  const past = await screen('Past');
  const entry = past.getByRole('button', { name: /^Odds: Shield against greatsword/ });
  expect(await entry.textContent()).toMatch(
    new RegExp(`Red won more often.*${new Date().getFullYear()}.* · \\d+ KB`),
  );
  await expectSound('past');
  await entry.click();
  await page.getByRole('dialog').getByRole('heading', { name: 'Who wins' }).waitFor();
  await page.keyboard.press('Escape');
  await confirm(past, /^Delete Odds/);
  await entry.waitFor({ state: 'detached' });
});

describe('under serve', () => {
  const runs = mkdtempSync(join(tmpdir(), 'tiltyard-runs-'));
  let service;
  beforeAll(async () => {
    service = (await startService({ port: 0, runs, token: 'secret', workers: 1 })).right;
  });
  afterAll(async () => {
    await service.stop();
    rmSync(runs, { recursive: true });
  });

  test('a large job goes to the service, is taken up again after a reload, and a stored run can be deleted', async () => {
    const { page, answer, screen, expectSound } = await visit(DUEL, { url: service.url });
    await done(answer);
    const started = [];
    page.on('response', (response) => response.request().method() === 'POST' && started.push(response.url()));
    await page.evaluate(`location.hash = 'token=secret'`);
    await page.getByLabel('Send large jobs to the server').check();
    await page.getByLabel('Times to play it').fill('300,000');
    await page.waitForResponse((response) => /jobs\/.+/.test(response.url()), PATIENT);
    await page.reload();
    await done(answer);
    expect(await answer.textContent()).toContain('of 300,000 fights');
    expect(started).toEqual([new URL('jobs', service.url).href]);
    expect(page.url()).not.toContain('secret');

    await page.getByLabel('Times to play it').fill('500');
    const past = await screen('Past');
    await past.getByRole('button', { name: 'Play and store this scenario' }).click();
    await past
      .getByRole('listitem')
      .filter({ hasText: /of 500 fights.* · \d+ KB/ })
      .waitFor(PATIENT);
    await expectSound('past-served');
    await confirm(past, /^Delete Shield/);
    await expect.poll(() => readdirSync(runs).filter((name) => name.startsWith('run-'))).toEqual([]);
  });
});
