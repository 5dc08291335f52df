import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { COMMAND, visit } from './site.js';

const FIGHT = `ruleset: bx
sides:
  - { name: Party, fighters: [{ count: 2, armour: mail, weapon: sword }] }
  - { name: Foes, fighters: [goblin] }
`;
const TAG = '<img src=x onerror=alert(1)>';
const MARSH = [
  'Name,AC,HD,Damage,Special',
  'Mire Hound,7,2+1,2d4,howl that curdles iron',
  'Reed Imp,6,1,1d4,',
  'Wisp,none,many,,',
].join('\r\n');

const folder = mkdtempSync(join(tmpdir(), 'tiltyard-monsters-'));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, 'marsh.csv'), `\ufeff${MARSH}`, 'utf16le');
writeFileSync(join(folder, 'fight.yaml'), FIGHT);
const command = (...words) =>
  execFileSync(process.execPath, [COMMAND, ...words], { cwd: folder, encoding: 'utf8' });

const button = (within, name) => within.getByRole('button', { name });

async function downloaded(page, pressed) {
  const [download] = await Promise.all([page.waitForEvent('download'), pressed.click()]);
  return readFileSync(await download.path(), 'utf8');
}

it('imports and rates a bestiary as the command does, and keeps it until it is removed', async () => {
  const { page, screen, expectSound } = await visit(FIGHT, { combats: 100 });
  const panel = await screen('Monsters');
  await panel.locator('input[multiple]').setInputFiles(join(folder, 'marsh.csv'));
  await panel.getByText('Not read, so left out of fights: howl that curdles iron').waitFor();
  expect(await panel.locator('.problem.error').innerText()).toMatch(/^Wisp \(marsh\.csv, line 4\) \S/);
  expect(await downloaded(page, button(panel, 'Download the bestiary'))).toBe(
    command('import', 'marsh.csv').replace(/\n# Read .*\n$/, ''),
  );

  await page.reload();
  await button(panel, 'Rate them').click();
  const rate = await screen('Rate');
  await rate.getByText('What counts as easy').click();
  await rate.getByLabel('Chance of a death, fair').fill('5');
  await rate.getByText('The chances cannot fall').waitFor();
  await rate.getByLabel('Chance of a death, fair').fill('60');
  await rate.getByText('More options').click();
  await rate.getByLabel('Times to play it').fill('100');
  await button(rate, 'Rate them').click();
  command('rate', 'marsh.csv', '--party', 'fight.yaml', '--fair', '60%,10%', '-n', '100', '--csv', 'out.csv');
  expect(await downloaded(page, button(rate, 'Download as CSV'))).toBe(
    readFileSync(join(folder, 'out.csv'), 'utf8'),
  );
  await expectSound('monsters-and-ratings');

  await page.setViewportSize({ width: 1280, height: 900 });
  await panel.getByLabel('given as one number').selectOption({ index: 2 });
  await panel.getByText('printed as 7').waitFor();
  await rate.getByText('changed since this answer').waitFor();
  await panel.getByText('Remove monsters').click();
  await button(panel, 'Remove marsh.csv').dblclick();
  await panel.getByText('They are kept in this browser').waitFor();
  expect(await panel.locator('textarea:focus').count()).toBe(1);
}, 120_000);

it('adds a pasted monster in one step, and gives one of another game a fight of its own', async () => {
  const { page, screen, text } = await visit(FIGHT, { combats: 100 });
  const panel = await screen('Monsters');
  const paste = async (block) => {
    await panel.getByLabel('Paste stat blocks').fill(block);
    await button(panel, 'Read it').click();
  };
  const dialog = page.getByRole('dialog');
  await paste('a shopping list');
  await panel.getByText('No stat block was found').waitFor();
  await paste(
    JSON.stringify([{ name: TAG, ac: 7, hd: 2, damage: '1d6', special: 'howl that curdles iron' }]),
  );
  await button(panel, 'Add to the fight').click();
  await dialog.getByLabel('How many').fill('3');
  await button(dialog, 'Add to this fight').click();
  await page.locator('.answer, #answers').getByText('howl that curdles iron').first().waitFor();
  expect(await text()).toMatch(/count: 3/);
  expect(await page.locator('img[src=x]').count()).toBe(0);
  await button(page, 'Undo').click();
  expect(await text()).toBe(FIGHT);

  await paste('Bog Wight: 6 HP, 1 Armor, 12 STR, 8 DEX, 3 WIL, claws (d8)');
  await button(panel, /Add to the fight ?: Bog Wight/).click();
  await dialog.getByText('written for Cairn, and the fight plays Old-school d20').waitFor();
  await button(dialog, 'Start a new fight with it').click();
  await dialog.waitFor({ state: 'detached' });
  expect(await text()).toMatch(/game: cairn[^]*like: bog-wight/);
}, 120_000);
