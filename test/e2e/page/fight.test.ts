import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { visit } from './site.js';

const PATIENT = { timeout: 30_000 };
const MARKUP = '<img src=x onerror=alert(1)>';

const SKIRMISH = `# A note to keep
ruleset: bx
rules: { individual-d6: { ties: reroll } }
sides:
  - name: Party
    fighters:
      - { name: Ann, armor: chainmail, weapon: sword +1, saves: 10 } # the leader
  - name: Foes
    fighters:
      - orc
      - 'Ogre: AC 5; HD 4+1; D 1-10; ML 10'
`;

async function bench(scenario: string) {
  const visited = await visit(scenario, { combats: 10 });
  const { page, text } = visited;
  const pane = page.getByRole('region', { name: 'Set up' });
  return {
    ...visited,
    pane,
    group: (name: string) => pane.getByRole('group', { name, exact: true }),
    press: (name: string | RegExp, within = pane) => within.getByRole('button', { name }).first().click(),
    unfold: (title: string, within = pane) => within.locator('summary', { hasText: title }).first().click(),
    written: async () => parse(await text()),
    hasFocus: (control) =>
      expect.poll(() => control.evaluate((each) => each.matches(':focus')), PATIENT).toBe(true),
    shows: (part, words: string) => expect.poll(() => part.textContent(), PATIENT).toContain(words),
  };
}

it('edits fighters however they are written, and keeps the rest of the text', async () => {
  const { page, pane, group, press, unfold, text, written, hasFocus, shows, expectSound } =
    await bench(SKIRMISH);
  const ann = group('Ann');
  await shows(ann, 'Level 1 fighter · mail · sword +1');
  await press(/^Ann/);
  await shows(ann, 'There is more in Text: saves.');
  await ann.getByLabel('Armour', { exact: true }).selectOption('Plate');
  await ann.getByLabel('Bow or missile').pressSequentially('Long');
  await unfold('Spells', ann);
  await ann.getByLabel('Choose a spell').pressSequentially('Sleep');
  await press('Add sleep');
  expect(await text()).toBe(
    SKIRMISH.replace('chainmail', 'plate').replace('10 }', '10, missile: longbow, spells: [sleep] }'),
  );

  await press(/^Orc/);
  await group('Orc').getByLabel('How many').pressSequentially('12');
  await press(/^Ogre/);
  await group('Ogre').getByLabel('Name').fill(MARKUP);
  expect((await written()).sides[1].fighters).toEqual([
    { like: 'orc', count: 12 },
    { name: MARKUP, stats: 'Ogre: AC 5; HD 4+1; D 1-10; ML 10' },
  ]);
  const before = await text();
  await press('Remove', group(MARKUP));
  await hasFocus(pane.getByRole('button', { name: /^Orc/ }));
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await text()).toBe(before);

  await press('Add a monster', group('Foes'));
  await page.keyboard.type('ghoul');
  await shows(group('Foes'), 'must save against paralysis');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  expect(await text()).toBe(before + '      - { like: ghoul }\n'.repeat(2));
  await expectSound('fight');
});

it('shows what differs from the ruleset, and loses no options', async () => {
  const { pane, screen, group, press, unfold, text, written, shows, expectSound } = await bench(SKIRMISH);
  await screen('Rules');
  await shows(pane, 'Individual d6 in place of side d6; ties: reroll');
  const initiative = pane.getByRole('combobox', { name: 'Initiative' });
  await initiative.selectOption('Side d6');
  await shows(pane, 'Nothing differs from the ruleset');
  await initiative.selectOption('Individual d6');
  expect((await written()).rules).toEqual({ 'individual-d6': { ties: 'reroll' } });

  await pane.getByLabel('Find a rule').fill('spells');
  const spells = group('Spells');
  await unfold('Options', spells);
  await spells.getByLabel('Nearby').fill('7');
  const withOption = await text();
  await spells.getByRole('checkbox').uncheck();
  expect((await written()).rules.spells).toBe(false);
  await spells.getByRole('checkbox').check();
  expect(await text()).toBe(withOption);
  await expectSound('rules');

  await press('Put back spells');
  await pane.getByLabel('Ruleset', { exact: true }).pressSequentially('Roll under');
  expect(await written()).toEqual({ ...parse(SKIRMISH), ruleset: 'roll-under' });
});

it('shows a finding beside its field, even in a row of a campaign, until it is mended', async () => {
  const campaign = readFileSync('scenarios/campaign.yaml', 'utf8');
  const { page, group, press, hasFocus, shows } = await bench(
    campaign.replace('like: kobold', 'like: kobold, morale: 99'),
  );
  const kobold = group('Kobold');
  await shows(kobold, 'from 2 to 12');
  await press(/^Kobold/);
  await page.getByRole('button', { name: 'Show me' }).first().click();
  await hasFocus(kobold.getByLabel('Morale'));
  await kobold.getByLabel('Morale').fill('9');
  await shows(kobold, 'morale 9');
  await expect.poll(() => kobold.locator('.problem').count(), PATIENT).toBe(0);
  await hasFocus(kobold.getByLabel('Morale'));
});

it("gives another system its own fields and options, and none of d20's", async () => {
  const { pane, screen, group, press, written } = await bench(readFileSync('scenarios/ships.yaml', 'utf8'));
  await press(/^Shrike/);
  await group('Shrike').getByLabel('Skill').fill('2');
  await press('Add a ship', group('Trader'));
  expect(await pane.textContent()).not.toMatch(/armour|hit points|monster\b/i);
  await screen('Rules');
  await pane.getByLabel('Succeed on').fill('9');
  const { rules, sides } = await written();
  expect([rules, sides[0].fighters[0].skill, sides[1].fighters.length]).toEqual([
    { ships: { succeedOn: 9 } },
    2,
    2,
  ]);
});
