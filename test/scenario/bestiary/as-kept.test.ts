import { describe, expect, test } from 'vitest';
import { readBestiary } from '../../../src/scenario/bestiary/read-bestiary.js';

const read = (content, file?) => readBestiary([{ content, file }]).right;
const figures = ({ name, armourClass, meanHp, damagePerRound }) => [
  name,
  Object.values(armourClass)[0],
  meanHp,
  damagePerRound,
];
const lines = (...all) => all.join('\n');
const beast = (attacks, ...more) =>
  read(lines('## Beast', 'Armour Class: 5', 'Hit Dice: 5', `Attacks: ${attacks}`, '', ...more)).monsters[0];
const described = (...more) => beast('1 × bite (1d6)', ...more);
const unread = (monster) => monster.unread.map(({ name }) => name);

describe('layouts', () => {
  const row = (...cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  const ROWS = [
    row('<b>Armour Class:</b>', 6),
    row('Hit Dice:', '2+1'),
    row('Attacks:', 2),
    row('Damage:', '1d4/1d8'),
  ];

  test.each(['', '\n'])('a table in HTML, with %j between its tags', (gap) => {
    const table = `<table><tbody>${ROWS.join('')}</tbody></table>`.replaceAll('><t', `>${gap}<t`);
    const { monsters } = read(lines('**Fen Hob**', '', table, '', '**Crag Hob**', '', table));
    expect(monsters.map(figures)).toEqual([
      ['Fen Hob', 6, 10, 7],
      ['Crag Hob', 6, 10, 7],
    ]);
  });

  test('a table in HTML with a column for each of a family', () => {
    const rows = [
      row('', 'Mirodon', 'Fenodon'),
      row('AC', 7, 4),
      row('HD', 2, 6),
      row('Damage', '1d6', '2d6'),
    ];
    expect(read(`**Mirodontids**\n\n<table>${rows.join('')}</table>`).monsters.map(figures)).toEqual([
      ['Mirodon', 7, 9, 3.5],
      ['Fenodon', 4, 27, 7],
    ]);
  });

  test('columns that were copied with a line for each cell, some wrapped and some shared', () => {
    const text =
      'Stoat, Normal and Giant~~Normal~Giant~Armor Class:~12~16~Hit Dice:~1~4~No. of Attacks:~1 bite, 1 tail~' +
      'Damage:~1d4 bite,~1d2 tail~2d4 bite,~1d6 tail~XP:~10~240~They hunt by night.';
    expect(read(text.replaceAll('~', '\n')).monsters.map(figures)).toEqual([
      ['Stoat, Normal', 12, 4.5, 4],
      ['Stoat, Giant', 16, 18, 8.5],
    ]);
  });

  test('such columns without names take them from their hit dice', () => {
    const text = 'It is called "the eel."~Mud Eel~Armor Class:~12~14~Hit Dice:~2~5~Damage:~1d4~1d8';
    expect(read(text.replaceAll('~', '\n')).monsters.map(figures)).toEqual([
      ['Mud Eel, 2 HD', 12, 9, 2.5],
      ['Mud Eel, 5 HD', 14, 22.5, 4.5],
    ]);
  });

  const block = (name, hd = 2) => lines(name, 'Armor Class: 13', `Hit Dice: ${hd}`, 'Damage: 1d6');

  test('a mark between entries is no name', () => {
    expect(read(lines(block('Asp'), '', '@@', '', '@END@', '', block('Boar'))).monsters[1].name).toBe('Boar');
  });

  test('in plain text, an entry without figures is refused, and lends nothing to the one above', () => {
    const { monsters, refused } = read(
      lines(
        block('Adder'),
        'It basks.',
        'Bog Viper',
        'Bog vipers are small. Those bitten must save vs. Poison or die.',
        block('Crake'),
      ),
    );
    expect(monsters[0].keys.attacks).toEqual(['1d6']);
    expect(refused.map(({ name }) => name)).toEqual(['Bog Viper']);
  });

  test('but a title within an entry keeps its text there', () => {
    const { monsters, refused } = read(
      lines(
        block('Adder'),
        'It basks.',
        'Bite',
        'Those bitten by an adder must save vs. Poison or die.',
        block('Crake'),
      ),
    );
    expect(monsters[0].keys.attacks).toEqual([{ damage: '1d6', abilities: ['poison'] }]);
    expect(refused).toEqual([]);
  });

  test('a name that is repeated with other hit dice is another size', () => {
    const { monsters } = read(lines(block('Briar', 2), '', block('Briar', 3)));
    expect(monsters.map(({ name }) => name)).toEqual(['Briar', 'Briar (3 HD)']);
  });

  test('bold that has lost the space after it', () => {
    const { monsters } = read(
      '* **Gust:** **AC**3 [16], **HD**6*, **Att**1 × buffet (1d8), **SV**D9 W9 P9 B9 S9 (6).',
    );
    expect(monsters.map(figures)).toEqual([['Gust', 3, 27, 4.5]]);
  });

  test.each([
    ['many.yaml', '- name: a\n  hd: 1: {\n'],
    ['many.md', '```statblock\nname: a\nhd: 1: {\n```\n'],
  ])('%s, with more broken YAML than the limit, is refused whole', (file, record) => {
    expect(read(record.repeat(600), file).refused).toMatchObject([
      { isWholeFile: true, cause: expect.stringContaining('100,000') },
    ]);
  });
});

describe('figures', () => {
  test.each([
    ['2 × claw (1d4), 1 × bite (1d4 × 10)', 30],
    ['claws (1d4 x 2)', 5],
    ['5 to 9 bites\nDamage: 1d6 per bite', 17.5],
  ])('%j does %d a round', (attacks, damage) => expect(beast(attacks).damagePerRound).toBe(damage));

  test('two names for one blow leave nothing unread', () => {
    expect(beast('1 claw or bite\nDamage: 1d4 claw or bite').unread).toEqual([]);
  });

  test('an attack on ships is no routine, and one that needs room is remarked on', () => {
    expect(beast('1 × bite (1d6) or 1 × ram (5d6 hull damage)').keys.alternatives).toBeUndefined();
    expect(beast('1 × ram (2d6 against ships)').rulings.join()).toContain('against creatures too');
    expect(unread(beast('1 × butt (1d6) or 1 × trample (3d6)'))).toEqual(['when it can use its trample']);
    expect(
      beast('1 club or 1 fist, 1 bite\nDamage: 1d6 club or 1d3 fist, 1d4 bite').rulings.join(),
    ).toContain('one other routine');
  });

  test('sizes share damage that goes by size, and take hit points from their heads', () => {
    const text =
      'Knot\nAC: 5\nHD: 3 to 4\nAttacks: 3 to 4\nDamage: 1d4 or 1d8 by size\n\nEach head has 6 hit points.';
    expect(read(text).monsters.map(figures)).toEqual([
      ['Knot (3 HD)', 5, 18, 7.5],
      ['Knot (4 HD)', 5, 24, 18],
    ]);
  });

  test('where morale is a number to add, armour class ascends from 0', () => {
    const { monsters, settled } = read(
      'Name,AC,HD,Damage,Morale\nHob,0,1,1d6,-1\nOgrelet,6,3,1d8,+2',
      'a.csv',
    );
    expect(monsters.map(({ keys }) => keys.ac)).toEqual([9, 3]);
    expect(settled[0].ruling).toContain('no armour is AC 0');
  });
});

describe('abilities', () => {
  test.each([
    ['* **Tough:** Unharmed by all attacks except fire.', { abilities: ['harmed-only-by-fire'] }],
    ['* **Squint:** -1 penalty on all attack rolls.', { abilities: [{ 'keen-aim': { toHit: -1 } }] }],
    ['* **Initiative:** Always loses.', { traits: { slow: true } }],
    [
      'Magic weapons deal half damage, and a fire attack does double damage.',
      { resists: ['magic'], vulnerable: ['fire'] },
    ],
    ['Cold and acid do half damage.', { resists: ['cold', 'acid'] }],
    ['Immune to cold, as well as sleep.', { immune: ['cold', 'sleep'] }],
    [
      'It can become invisible at will, and remains invisible as it fights.',
      { abilities: ['always-invisible'] },
    ],
    ['* **Breath:** A cone of cold.\n* **Hardy:** Unharmed by its own breath.', { immune: ['cold'] }],
  ])('%j', (text, keys) => expect(described(text).keys).toMatchObject(keys));

  test.each([
    'A very few of them can breathe fire. Each such blast does 2d6 damage.',
    '(For example, a red one is immune to fire.)',
    'It always attacks first with its tail.',
    '* **Squeeze:** Crushes a boat.',
  ])('%j gives nothing', (text) => expect(described(text).keys).toEqual(described().keys));

  test('an aura among the attacks is not a blow as well', () => {
    const { keys } = beast(
      '1 × bite (1d6), 1 × cold aura (1d4)',
      "* **Cold aura:** All within 10' take 1d4 damage a round.",
    );
    expect(keys).toMatchObject({ attacks: ['1d6'], abilities: [{ 'cold-aura': { damage: '1d4' } }] });
  });

  test('a bonus beside one attack goes with it', () => {
    const { keys } = beast('1 hoof, 1 horn (+2 attack bonus)\nDamage: 1d4 hoof, 1d8 horn');
    expect(keys.attacks).toEqual(['1d4', { damage: '1d8', abilities: [{ 'keen-aim': { toHit: 2 } }] }]);
  });

  test("a spreadsheet's tags", () => {
    const [crawler, hound] = read(
      'Name,AC,HD,Atk,Dam,Special\nCreeper,7,3,2,0,Paralysis\nCur,5,4,1,1d6,"ColdBreath (2), Stealth (1), Fearlessness"',
      'a.csv',
    ).monsters;
    const touch = { damage: '1', abilities: ['harmless', 'paralysing-touch'] };
    expect(crawler.keys.attacks).toEqual([touch, touch]);
    expect(hound.keys).toMatchObject({
      traits: { surprises: 3 },
      abilities: [{ 'cold-breath': { damage: '2d6' } }, 'fearless'],
    });
  });
});

test("what is not read of a spreadsheet's notes is listed, unless it has no bearing on a fight", () => {
  const sticky = 'Anyone struck loses their sword, which sticks to its hide.';
  const { monsters } = read(
    lines(
      'Name,AC,HD,Damage,Notes',
      `Mole,7,1,1d4,"${sticky}"`,
      `Troll,4,6,1d10,"Regenerates 3 hp per round. ${sticky}"`,
      'Grub,7,1,1d4,Regenerates 3 hp per round.',
      'Wisp,7,1,1d4,Glows faintly.',
    ),
    'beasts.csv',
  );
  const note = [{ name: 'notes', text: sticky }];
  expect(monsters.map((monster) => monster.unread)).toEqual([note, note, [], []]);
});
