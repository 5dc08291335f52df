import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WIDTHS } from '../browser.js';
import { visit } from './site.js';

const example = (name) => readFileSync(`scenarios/${name}.yaml`, 'utf8');

test("a party's odds lead with any death, in charts that fit and tables that are whole", async () => {
  const { page, answer, screen, expectSound, cutTables } = await visit(example('barrow'), { combats: 100 });
  const odds = await screen('Odds');
  await odds.getByRole('button', { name: 'Download the report' }).waitFor();
  expect(await answer.locator('.lead').textContent()).toMatch(
    /^At least one member of Party dies in [\d.]+% of expeditions/,
  );
  await odds
    .getByRole('img', { name: /At least one dies/ })
    .locator('svg')
    .waitFor();
  await odds
    .getByRole('img', { name: /Brand: [\d.]+% dead/ })
    .locator('svg')
    .waitFor();
  await odds
    .getByRole('img', { name: /^A histogram of rounds/ })
    .locator('svg')
    .waitFor();

  const styles = (all, property) =>
    all.evaluateAll((each, key) => each.map((one) => getComputedStyle(one)[key]), property);
  const bars = odds.getByRole('img', { name: /Finished/ }).locator('[aria-label="bar"] rect');
  expect(await styles(bars, 'fill')).toEqual(
    await styles(answer.locator('.outcome-bar i'), 'backgroundColor'),
  );

  for (const summary of await odds.locator('summary').all()) await summary.click();
  await expectSound('odds');
  expect(await cutTables()).toEqual([]);

  await page.setViewportSize({ width: WIDTHS.phone, height: 900 });
  const drawing = odds.getByRole('img').first();
  await expect
    .poll(() => drawing.evaluate((box) => box.firstChild.getAttribute('width') - box.clientWidth), {
      timeout: 20_000,
    })
    .toBe(0);
});

test('a chase is told as a chase', async () => {
  const { answer, screen } = await visit(example('chase'), { combats: 100 });
  await answer.getByText('From 100 chases').waitFor();
  const told = (await answer.textContent()) + (await (await screen('Odds')).textContent());
  expect(told).toContain('Thief got away');
  expect(told).not.toMatch(/fight|rounds|won/i);
});
