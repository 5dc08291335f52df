import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND, done, hostSite, shipped, visit } from './site.js';

const SCENARIOS = join(import.meta.dirname, '../../../scenarios');
const example = (name) => readFileSync(join(SCENARIOS, `${name}.yaml`), 'utf8');
const DUEL = example('shield-duel');

const lead = (answer) =>
  answer
    .locator('.lead, .more')
    .allTextContents()
    .then((parts) => parts.join(''));
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

describe('the answer', () => {
  test.each(['barrow', '5e'])('for %s is the one that the command gives', async (name) => {
    const { answer } = await visit(example(name), { combats: 300, seed: 7 });
    const printed = execFileSync(process.execPath, [
      COMMAND,
      'run',
      join(SCENARIOS, `${name}.yaml`),
      '-n',
      '300',
      '--seed',
      '7',
      '--no-log',
    ]);
    await done(answer);
    expect(String(printed).replace(/\s+/g, ' ')).toContain(await lead(answer));
  });

  test('is an estimate until all are played, and can be stopped', async () => {
    const { page, answer, expectSound } = await visit(example('crowd'), { combats: 10_000_000 });
    await answer.getByText(/An estimate: played [1-9][\d,]* of 10,000,000 fights/).waitFor();
    await press(page, 'Stop');
    await answer.getByText(/Stopped at [\d,]+ of 10,000,000 fights/).waitFor();
    expect(await lead(answer)).toMatch(/^At least one member of Watch dies in/);
    await expectSound('odds');
  });

  test('gives way to errors, which go when they are mended', async () => {
    const { page, answer, expectSound } = await visit(
      DUEL.replace('greatsword }', 'greatsord }').replace('weapon: greatsword', 'weapon: greatsord'),
    );
    await answer.getByText(/greatsord/).waitFor();
    expect(await lead(answer)).toBe('1 thing to mend before this can be played.');
    await expectSound('error');
    await press(page, 'Undo');
    await answer.getByText(/greatsord/).waitFor({ state: 'detached' });
  });
});

test("with more cores, workers share a batch and an analysis, and the answers are still the command's", async () => {
  const site = await hostSite();
  onTestFinished(site.close);
  const cores = `Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 });`;
  const counted = `globalThis.Worker = class extends Worker { constructor(...all) { super(...all); console.info('a worker of a worker'); } };`;
  appendFileSync(join(site.folder, 'page', 'worker.js'), `;${cores}${counted}`);
  const { page, answer, screen } = await visit(DUEL, { url: site.url, combats: 100 });
  let hired = 0;
  page.on('console', (message) => message.text() === 'a worker of a worker' && hired++);
  await page.getByLabel('Times to play it').fill('100,000');
  await answer.getByText('From 100,000 fights').waitFor({ timeout: 120_000 });
  const printed = (...words) =>
    String(execFileSync(process.execPath, [COMMAND, ...words])).replace(/\s+/g, ' ');
  const file = join(SCENARIOS, 'shield-duel.yaml');
  expect(printed('run', file, '-n', '100000', '--no-log')).toContain(await lead(answer));
  expect(hired).toBe(2);

  const balance = await screen('Balance');
  await balance.getByRole('button', { name: 'Find changes' }).click();
  const found = await balance.getByText(/The spread goes from/).textContent({ timeout: 120_000 });
  expect(printed('balance', file)).toContain(/The spread goes from.*/.exec(found)[0]);
  expect(hired).toBeGreaterThan(2);
});

test('work survives a reload, is saved under a name, and travels in a link', async () => {
  const name = '<img src=x onerror=alert(1)> Zoë';
  const scenario = `# mine\r\nname: ${name}\r\nsides: [{ fighters: [orc] }, { fighters: [gnoll] }]\r\n`;
  const { page, answer, text, expectSound } = await visit(scenario, { combats: 500, seed: 9 });
  await page.reload();
  await done(answer);
  expect(await text()).toBe(scenario);
  const before = await lead(answer);

  await press(page, 'Save');
  await expectSound('save');
  await page.getByLabel('Name', { exact: true }).last().press('Enter');
  await page.getByText(`Saved as ${name}.`).waitFor();
  await press(page, 'Share');
  const link = await page.getByLabel('Link').inputValue();
  await expectSound('share');
  await page.keyboard.press('Escape');

  await press(page, 'Open');
  await page.getByText('Can a veteran and four guards hold a gate against a crowd?').waitFor();
  await expectSound('open');
  await page.getByRole('button', { name: /^The gate watch/ }).click();
  expect(await text()).toBe(shipped('crowd'));
  await page.keyboard.press('Control+z');
  expect(await text()).toBe(scenario);
  await page.keyboard.press('Control+Shift+z');
  await press(page, 'Open');
  await page.getByRole('button', { name: /^<img/ }).click();
  await expect.poll(text).toBe(scenario);

  const friend = await visit(undefined, { url: link });
  await done(friend.answer);
  expect([await friend.text(), await lead(friend.answer)]).toEqual([scenario, before]);
});

test('a file is read as people save it, and a link past the limit changes nothing', async () => {
  const { page, text } = await visit(DUEL);
  await press(page, 'Open');
  const buffer = Buffer.from(`\ufeff${example('crowd')}`, 'utf16le');
  await page
    .locator('dialog input[type=file]')
    .setInputFiles({ name: 'mine.yaml', mimeType: 'text/plain', buffer });
  await expect.poll(text).toBe(example('crowd'));
  await page.evaluate(`location.hash = 'scenario=' + 'a'.repeat(200000)`);
  await page.getByText('The link is too long: the limit is 200,000 characters.').waitFor();
  expect(await text()).toBe(example('crowd'));
});

test('after one visit the site works with its host gone, and it has not fetched DuckDB', async () => {
  const site = await hostSite();
  const { page, answer, screen } = await visit(DUEL, { url: site.url });
  await expect
    .poll(() => page.evaluate('!!navigator.serviceWorker.controller'), { timeout: 60_000 })
    .toBe(true);
  expect(site.asked.filter((path) => path.includes('on-demand'))).toEqual([]);
  site.close();
  await page.reload();
  await done(answer);
  await (await screen('Text')).getByRole('textbox').waitFor();
});

test('the keyboard alone changes a fighter, watches a blow, and starts a job that outlives a reload', async () => {
  const { page, answer, text } = await visit(DUEL, { combats: 200 });
  await page.getByRole('button', { name: 'Add a side' }).waitFor();
  async function tabTo(target) {
    await target.waitFor();
    for (
      let presses = 0;
      !(await target.evaluate((each) => each === each.ownerDocument.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(80);
      await page.keyboard.press('Tab');
    }
  }
  const activate = (name) =>
    tabTo(page.getByRole('button', { name }).first()).then(() => page.keyboard.press('Enter'));
  await activate(/^Aldous/);
  await tabTo(page.getByLabel('Armour', { exact: true }));
  await page.keyboard.type('pla');
  await expect.poll(text).toMatch(/Aldous.*armour: plate/);
  await done(answer);

  await tabTo(page.getByRole('tab', { name: 'Odds', exact: true }));
  await page.keyboard.press('ArrowRight');
  await activate('Next blow');
  await page.getByRole('heading', { name: 'Round 1' }).waitFor();

  await tabTo(page.getByRole('tab', { name: 'Watch' }));
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('ArrowRight');
  await activate(/^Audit$/);
  await page.getByRole('progressbar', { name: 'Auditing' }).waitFor();
  await page.reload();
  await page.getByRole('heading', { name: 'Findings' }).waitFor({ timeout: 120_000 });
});
