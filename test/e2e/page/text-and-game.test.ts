import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, shipped, visit } from './site.js';

const DUEL = `name: A duel
sides:
  - name: Red
    fighters:
      - { name: Ann, armour: male } # a slip
  - name: Blue
    fighters:
      - { like: goblin }
`;

const SLOWLY = { timeout: 30_000 };
const eventually = (read) => expect.poll(read, SLOWLY);
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('the text is mended in place, completed and undone with the rest of the page', async () => {
  const { page, answer, screen, text, expectSound } = await visit(DUEL, { combats: 100 });
  const panel = await screen('Text');
  const [box, flaw] = [panel.getByRole('textbox', { name: 'The scenario' }), panel.locator('.cm-flaw')];
  expect(await flaw.textContent()).toBe('male');
  expect(await panel.locator('.cm-remark').textContent()).toContain('"male" is not a known armour.');
  await expectSound('text');

  await answer.getByRole('button', { name: 'Show me' }).click();
  await eventually(() => page.evaluate('String(getSelection())')).toBe('male');
  await page.keyboard.insertText('mail, ');
  await page.keyboard.type('weap');
  await page.getByRole('option', { name: /^weapon/ }).click();
  await page.getByRole('option', { name: /^sword ?1d8/ }).click();
  const mended = DUEL.replace('male', 'mail, weapon: sword');
  await eventually(text).toBe(mended);
  // No rule of the usual ruleset reads the goblin's morale.
  await eventually(() => flaw.allTextContents()).toEqual(['goblin']);
  expect(await panel.locator('.cm-remark').allTextContents()).toEqual([
    expect.stringContaining('morale has no effect'),
  ]);

  await page.keyboard.press('Control+z');
  expect(await text()).not.toContain('sword');
  await page.getByRole('button', { name: 'Redo' }).click();
  await eventually(() => box.textContent()).toContain('weapon: sword');
  await box.press('Tab');
  expect(await page.evaluate('document.activeElement.textContent')).toBe('Suggest');

  await box.press('Control+Home');
  await page.keyboard.insertText('ruleset: rules/ours.yaml\n');
  await panel.getByRole('button', { name: 'Bring it in' }).waitFor();
  await panel
    .locator('input[type=file]')
    .setInputFiles(file('ours.yaml', 'extends: bx\nrules: { morale: false }'));
  await eventually(() => box.textContent()).toContain('morale: false');
  expect(await text()).toContain('ruleset: bx');
});

test('a game is chosen, changed and downloaded for the command', async () => {
  const { page, screen, text, expectSound } = await visit(DUEL.replace('male', 'mail'), { combats: 100 });
  const panel = await screen('Game');
  const press = (name) => page.getByRole('button', { name }).click();
  await press('Choose a game');
  await page.getByRole('button', { name: /^Dice pool/ }).waitFor();
  await expectSound('game-chooser');
  await press(/^Cairn/);
  await panel.getByText('Distance, cover and retreat by the players.').waitFor();
  expect(await text()).toBe(shipped('cairn'));

  await press('Edit this game');
  await press(/^Make a few changes/);
  await eventually(() => page.evaluate('document.activeElement.ariaLabel')).toBe('The game');
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('\nname: <img src=x onerror=alert(1)>\nscores: { grit: 1 }\norder: lsited');
  expect(await panel.locator('.cm-flaw.error').textContent()).toBe('lsited');
  await panel.getByRole('heading', { name: '<img src=x onerror=alert(1)>' }).waitFor();
  await expectSound('game');
  for (let left = 'lsited'.length; left > 0; left--) await page.keyboard.press('Backspace');
  await page.keyboard.insertText('together');
  await eventually(() => panel.locator('.cm-flaw.error').count()).toBe(0);

  const folder = mkdtempSync(join(tmpdir(), 'tiltyard-game-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [download] = await Promise.all([page.waitForEvent('download'), panel.getByText('Download').click()]);
  await download.saveAs(join(folder, 'mine.yaml'));
  const fight = 'game: mine.yaml\nsides: [{ fighters: [{ like: golem, grit: 2 }] }, { fighters: [goblin] }]';
  writeFileSync(join(folder, 'fight.yaml'), fight);
  const run = [COMMAND, 'run', join(folder, 'fight.yaml'), '-n', '10', '--no-log', '--json'];
  expect(JSON.parse(execFileSync(process.execPath, run, { stdio: 'pipe' })).combats).toBe(10);

  await press('Choose a game');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Keep my fighters').check();
  await dialog.locator('input[type=file]').setInputFiles(file('notes.txt', 'Buy dice'));
  expect(await dialog.getByRole('alert').textContent()).toContain(
    'notes.txt: There is no game in this file.',
  );
  await dialog.locator('input[type=file]').setInputFiles(file('g.yaml', '# Ours\r\nextends: cairn\r\n'));
  await eventually(text).toContain('game:\n  # Ours\n  extends: cairn\n');
  expect(await text()).toContain('name: Bryn');
});
