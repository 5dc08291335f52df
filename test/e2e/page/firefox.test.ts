import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchFirefox } from '../../../scripts/browsers.js';
import { COMMAND, hostSite } from './site.js';

const FILE = join(import.meta.dirname, '../../../scenarios/crowd.yaml');

test("in Firefox the site gives the command's answer, and every screen opens", async () => {
  const [site, browser] = await Promise.all([hostSite(), launchFirefox()]);
  onTestFinished(() => browser.close().finally(site.close));
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.setDefaultTimeout(90_000);
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(
    `${site.url}#${new URLSearchParams({ combats: '500', scenario: readFileSync(FILE, 'utf8') })}`,
  );
  await page.waitForSelector('.answer[aria-busy=false] .outcomes');
  const printed = String(execFileSync(process.execPath, [COMMAND, 'run', FILE, '-n', '500', '--no-log']));
  expect(printed.replace(/\s+/g, ' ')).toContain(
    await page.$eval('.answer .lead', (lead) => lead.textContent.trim()),
  );

  const texts = (selector) => page.$$eval(selector, (found) => found.map((each) => each.textContent));
  for (const tab of await page.$$('.pane > .tabs [role=tab]')) {
    await tab.click();
    await expect.poll(() => texts('.panel > .note'), { timeout: 60_000 }).not.toContain('Loading…');
    expect(await texts('.panel .problem.error')).toEqual([]);
  }
  expect(errors).toEqual([]);
});
