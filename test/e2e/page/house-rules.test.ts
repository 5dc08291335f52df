import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { visit } from './site.js';

const PATIENT = { timeout: 60_000 };
const SIDES = `sides:
  - { name: Red, fighters: [{ name: <img src=x onerror=alert(1)>, hp: 6, weapon: sword }] }
  - { name: Blue, fighters: [goblin] }
`;

const hasFocus = (control) =>
  expect.poll(() => control.evaluate((element) => element.matches(':focus')), PATIENT).toBe(true);

test('an ability is built from menus, given to a fighter, told in words, and weighed', async () => {
  const { page, screen, text, expectSound } = await visit(SIDES, { combats: 200 });
  const rules = await screen('House rules');
  const pick = async (button, offer) => {
    await rules.getByRole('button', { name: button }).click();
    await page.getByRole('dialog').getByRole('button', { name: offer }).click();
  };
  await rules.getByRole('button', { name: 'New ability' }).click();
  const name = rules.getByLabel('Name', { exact: true });
  await hasFocus(name);
  await name.fill('Stunning blow');
  await name.press('Enter');
  await rules.getByText('Nobody has it').waitFor(PATIENT);
  await rules.getByRole('checkbox', { name: 'Goblin' }).check();
  await rules.getByLabel('Moment').selectOption({ label: 'After self hits' });
  await pick('+ Add a test', /^Natural roll/);
  await hasFocus(rules.getByLabel('Natural roll', { exact: true }));
  await page.keyboard.press('Control+A');
  await page.keyboard.type('15+');
  await pick('Change', /^Give a condition/);
  await rules.getByRole('combobox', { name: 'Give a condition' }).selectOption({ label: 'Prone' });
  await rules.getByLabel('Save', { exact: true }).selectOption({ label: 'Paralysis' });
  await rules.getByLabel('Uses').fill('1');
  await rules
    .getByText(
      'After self hits, when the natural roll is at least 15, once each encounter: the target is prone for 1 turn, unless saved against paralysis.',
    )
    .waitFor(PATIENT);
  expect(parse(await text())).toMatchObject({
    abilities: {
      'Stunning blow': {
        on: 'hit',
        when: { natural: '15+' },
        uses: 1,
        do: { give: 'prone', for: 1, save: 'paralysis' },
      },
    },
    sides: [{}, { fighters: [{ like: 'goblin', abilities: ['Stunning blow'] }] }],
  });
  await expectSound('house-rules');

  await rules.getByRole('button', { name: /^What is it worth/ }).click();
  await page.getByRole('tabpanel', { name: 'Compare' }).waitFor();
  await rules.getByRole('button', { name: 'Remove Stunning blow' }).click();
  await hasFocus(rules.getByRole('button', { name: 'New ability' }));
  expect(await text()).not.toContain('Stunning');
});

test('a written rule keeps what the menus cannot show, a slip shows at its field, and a recipe is one undo', async () => {
  const written = `houseRules:
  late: # seldom seen
    when: { round: 90, weapon: { type: sword, magic: false } }
    then: { toHit: levle }
    rulings: [Ask first.]
${SIDES}`;
  const { page, screen, text, expectSound } = await visit(written, { combats: 200 });
  await page.getByRole('button', { name: 'Show me' }).click();
  const rules = page.getByRole('tabpanel', { name: 'House rules' });
  const toHit = rules.getByLabel('To hit', { exact: true });
  await hasFocus(toHit);
  expect(await toHit.getAttribute('aria-invalid')).toBe('true');
  await rules.getByText('There is more in Text: rulings.').waitFor();
  await toHit.fill('level');
  await rules.getByText('Never fired in 200 plays').waitFor(PATIENT);
  const mended = written.replace('levle', 'level');
  expect(await text()).toBe(mended);

  await rules.getByRole('checkbox', { name: 'Late' }).uncheck();
  expect(parse(await text()).rules).toEqual({ late: false });
  await rules.getByRole('checkbox', { name: 'Late' }).check();

  await (await screen('House rules')).getByRole('button', { name: 'Cookbook' }).click();
  await expectSound('cookbook');
  await page.getByRole('button', { name: /^Add to my scenario ?: Mighty deeds/ }).click();
  await rules.getByText('Tick who has “Mighty deeds”.').waitFor(PATIENT);
  expect(Object.keys(parse(await text()))).toEqual(
    expect.arrayContaining(['scores', 'conditions', 'abilities']),
  );
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await text()).toBe(mended);
});
