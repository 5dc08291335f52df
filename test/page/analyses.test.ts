import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { amountIn } from '../../src/page/ui/typed-amount.js';
import { FLAG_WORDS } from '../../src/page/work/flag-words.js';
import { reworded } from '../../src/page/work/reword.js';
import { balanceMenu, settingsMenu, soundValues, withSetting } from '../../src/page/worker/menus/index.js';
import { fillIn } from '../../src/page/worker/tasks/forms.js';

const FIGHT = `ruleset: bx # as printed
sides:
  - fighters: [{ name: Ada, weapon: sword, shield: shield }]
  - fighters: [{ like: goblin, count: 3 }]
`;

test('every phrase that the page rewords is one that an analysis still uses', () => {
  const root = join(import.meta.dirname, '../../src');
  const source = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => /^(analysis|scenario.campaign).*\.ts$/.test(file))
    .map((file) => readFileSync(join(root, file), 'utf8'))
    .join();
  expect(FLAG_WORDS.map(([phrase]) => phrase).filter((phrase) => !source.includes(phrase.trim()))).toEqual(
    [],
  );
});

test('rewording takes whole paths, and leaves code alone', () => {
  const code = { kind: 'code', lines: ['Oda.hp'] };
  expect(reworded(['Oda.hp, Yoda.hp, Oda.hp.max and Oda.hp.', code], [['Oda.hp', '$&']])).toEqual([
    '$&, Yoda.hp, Oda.hp.max and $&.',
    code,
  ]);
});

test('the menu has each fighter’s settings, and offers no gear that cannot be carried', () => {
  const { settings } = settingsMenu(FIGHT);
  const called = (name: string) => settings.find((each) => each.name === name);
  expect(called('Goblin’s number')).toMatchObject({ path: 'sides.1.fighters.0.count', now: 3, step: 1 });
  const { values } = soundValues({ text: FIGHT, ...called('Ada’s weapon') });
  expect(values).toContain('mace');
  expect(values).not.toContain('greatsword');
});

test('a setting is written where a user would look for it', () => {
  expect(withSetting({ text: FIGHT, path: 'sides.1.fighters.0.count', value: 5 })).toBe(
    FIGHT.replace('3', '5'),
  );
  expect(parse(withSetting({ text: FIGHT, path: 'rules."morale"', value: false })).rules).toEqual({
    morale: false,
  });
  const campaign = parse(
    withSetting({ text: `${FIGHT}campaign: { purse: 5 }`, path: 'campaign.purse', value: 9 }),
  );
  expect([campaign.campaign, campaign.rules]).toEqual([{ purse: 9 }, undefined]);
});

test('a fight is balanced as a fight, whatever was last chosen', () => {
  const { of, who } = balanceMenu({ text: FIGHT, of: 'roster' });
  expect([of, who.map(({ label }) => label)]).toEqual(['fight', ['Ada', 'Goblin']]);
});

test('a form is read as the command reads its flags', () => {
  const typed = { tolerance: '0.5%', combats: '1,000', seed: '-1', method: '' };
  expect(fillIn({ kind: 'compare', typed })).toEqual({
    values: { tolerance: 0.005, combats: 1000 },
    wrong: { seed: 'Give a whole number from 0 up.' },
  });
});

test('an amount with a decimal comma is not read as a larger one', () => {
  expect(['1,500', '1,5', '.5', ''].map((text) => amountIn(text, false))).toEqual([
    1500,
    undefined,
    0.5,
    undefined,
  ]);
  expect(['25%', '101'].map((text) => amountIn(text, true))).toEqual([25, undefined]);
});
