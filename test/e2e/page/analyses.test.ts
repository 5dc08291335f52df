import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { visit } from './site.js';

// Twins, so the fight is even at 4 hit points each, and at no other number.
const duel = (hp: number) => `name: Twins # a comment to keep
sides:
  - name: Red
    fighters: [{ name: "<img src=x onerror=alert(1)>", hp: 4, weapon: sword }]
  - name: Blue
    fighters: [{ name: Berta, hp: ${hp}, weapon: sword }]
`;

const SLOW = { timeout: 60_000 };

const press = (panel, name: string | RegExp) => panel.getByRole('button', { name, exact: true }).click();

async function answerOf(panel, action: string) {
  await press(panel, action);
  const answer = panel.locator('.analysis-answer:not(:has(.outdated))');
  await answer.waitFor(SLOW);
  const text = await answer.innerText();
  expect(text).not.toMatch(/ --[a-z]| -n\b|tiltyard [a-z]|sides\.\d/);
  return text;
}

test('a fight is tuned, compared with what it was, and swept', async () => {
  const { page, screen, text, expectSound } = await visit(duel(8), { combats: 200 });
  await press(await screen('Compare'), 'Pin it as the before');

  const tune = await screen('Tune');
  await tune.getByRole('combobox', { name: 'Setting' }).selectOption({ label: 'Berta: hit points' });
  await tune.getByLabel('To', { exact: true }).fill('6');
  await tune.getByLabel('Give or take').fill('1');
  expect(await answerOf(tune, 'Tune')).toContain('Berta’s hit points at 4 makes an even fight.');
  await expectSound('tune');
  await press(tune, 'Set it to 4');
  expect(await text()).toBe(duel(4));
  await tune.getByText('The scenario has changed since this answer.').waitFor();

  await page.reload();
  const compare = await screen('Compare');
  await compare.locator('.differences', { hasText: /Berta.*8.*4/ }).waitFor(SLOW);
  await compare.getByText('More options').click();
  await compare.getByLabel('Times to play it').fill('many');
  await compare.getByText('Give a whole number from 1 to 10,000,000.').waitFor(SLOW);
  await compare.getByLabel('Times to play it').fill('300');
  expect(await answerOf(compare, 'Compare')).toMatch(/^Changed: Red wins \+.*300 pairs/s);
  await expectSound('compare');
  await press(compare, 'Go back to the before');
  expect(await text()).toBe(duel(8));

  const sweep = await screen('Sweep');
  await sweep.getByLabel('From').fill('3');
  await sweep.getByLabel('To', { exact: true }).fill('4');
  await sweep.getByRole('combobox', { name: 'Second setting' }).selectOption({ label: 'Weapon initiative' });
  expect(await answerOf(sweep, 'Sweep')).toContain('over 4 points');
  await expectSound('sweep');
  const [download] = await Promise.all([page.waitForEvent('download'), press(sweep, /CSV/)]);
  const [header, ...rows] = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\r\n');
  expect(header).toMatch(/^Berta’s hit points,“Weapon initiative”,method,combats,Red wins,/);
  const cells = rows.map((row) => row.split(','));
  expect(cells.map((row) => row.slice(0, 2).join())).toEqual(['3,false', '3,true', '4,false', '4,true']);
  expect(Number(cells[2][4])).toBeCloseTo(Number(cells[2][7]), 6);
}, 180_000);

test('a fight is audited, balanced, solved and checked, and dice are worked out', async () => {
  const { page, screen, text, expectSound } = await visit(duel(5), { combats: 200 });
  const audit = await screen('Audit');
  await audit.getByText(/^Checks to make \(/).click();
  for (const check of [/^Worth/, /^Upgrades/, /^Order/])
    await audit.getByRole('checkbox', { name: check }).uncheck();
  expect(await answerOf(audit, 'Audit')).toContain('No sign of a loaded die');
  await expectSound('audit');

  const balance = await screen('Balance');
  for (const lock of [/^<img/, 'Level', 'Rules']) await balance.getByRole('checkbox', { name: lock }).check();
  await balance.getByLabel('Goal').selectOption('spread');
  await balance.getByLabel('Within').fill('1');
  expect(await answerOf(balance, 'Find changes')).toContain('Berta: hp from 5 to 4');
  await expectSound('balance');
  await press(balance, 'Apply proposal 1');
  expect(await text()).toBe(duel(4));
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await text()).toBe(duel(5));

  await screen('More');
  expect(await answerOf(await screen('Exact odds'), 'Work it out')).toContain('Blue');
  expect(await answerOf(await screen('One blow'), 'Work it out')).toContain(
    '<img src=x onerror=alert(1)> hits Berta',
  );
  const check = await screen('Check');
  await check.getByLabel('Wins at least').fill('90');
  await check.getByLabel('At most').fill('100');
  await press(check, 'Expect this');
  expect(await answerOf(check, 'Check')).toMatch(/fail/i);
  await expectSound('check');

  const dice = await screen('Dice');
  await dice.getByLabel('Dice to roll').fill('2d');
  await dice.locator('.problem').waitFor(SLOW);
  await dice.getByLabel('Dice to roll').fill('2d6+1');
  await dice.getByText('2d6+1 has mean 8 ').waitFor(SLOW);
  await expectSound('dice');
}, 180_000);
