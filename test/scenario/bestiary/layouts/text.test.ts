import { describe, expect, it } from 'vitest';
import { blocks, lines } from './blocks.js';

describe('one-line blocks', () => {
  it('takes a name from the same line, the line before or a heading above a description', () => {
    const text = lines(
      'Mire Rat: AC 7; HD 1; #AT 1; D 1-3',
      '',
      'Sedge Cat',
      'AC 6, HD 2, Att 1 × bite (1d6)',
      '## Fen Hound',
      'It hunts at dusk.',
      '',
      '**AC** 5, **HD** 3**, **Att** 1 × bite (1d8)',
    );
    expect(blocks(text)).toMatchObject([
      { name: 'Mire Rat', line: 1, AC: '7', damage: '1-3' },
      { name: 'Sedge Cat', line: 3, HD: '2' },
      { name: 'Fen Hound', line: 5, HD: '3**', prose: 'It hunts at dusk.' },
    ]);
  });

  it.each([
    'Snare. Ranged Weapon Attack: +3 to hit, range 20 ft. Hit: The target is held. The cord can be cut (AC 11; hp 4).',
    'Feeler. Melee Weapon Attack: +3 to hit. Hit: 4 (1d4 + 2) acid damage. A feeler has AC 13 and 6 hit points.',
  ])('takes no second monster from the figures of what an attack makes: %s', (action) => {
    const [name] = action.split('.');
    const text = lines('Reed Lurker', 'Armor Class 14', 'Hit Points 19', '', 'Actions', action);
    expect(blocks(text)).toMatchObject([
      {
        name: 'Reed Lurker',
        AC: '14',
        hp: '19',
        powers: [`actions/${name}=${action.slice(name.length + 2)}`],
      },
    ]);
  });

  it('does not take a lone line for the header of a spreadsheet', () => {
    expect(blocks('AC 6 [13], HD (9hp), Att 1 × bite (1d6), THAC0 18, ML')).toMatchObject([
      { AC: '6 [13]', HD: '(9hp)' },
    ]);
  });

  it('reads a block alone as it reads one with a line after it', () => {
    const block = 'Mire Rat: AC 7; HD 1; #AT 1; D 1-3';
    const [alone] = blocks(`\n${block}`);
    expect(alone).toMatchObject({ name: 'Mire Rat', line: 2, AC: '7', damage: '1-3' });
    expect(blocks(`\n${block}\n\nIt swims.`)).toEqual([{ ...alone, prose: 'It swims.' }]);
  });

  it('mends what a page has wrapped, and skips its number', () => {
    const text = lines(
      'Reed Wisp',
      'Pale lights that drift over',
      'standing water.',
      'AC 6 [13], HD 2* (9hp), Att 1 × touch',
      '(1d8 + chill), THAC0 18 [+1], MV',
      "90' (30'), ML 9",
      '▶ Chill: Causes para-',
      'lysis for a turn.',
      '147',
      'PEAT WITCH',
      'AC 12, HP',
      '9, ATK 1 staff +1 (1d4), MV near, S -1, D +2, C',
      '+0, I +1, W +1, Ch +2, AL C, LV 2',
      'Sour Look. One foe misses a turn.',
    );
    expect(blocks(text)).toMatchObject([
      {
        name: 'Reed Wisp',
        attacks: '1 × touch (1d8 + chill)',
        movement: "90' (30')",
        powers: ['Chill=Causes paralysis for a turn.'],
        prose: 'Pale lights that drift over standing water.',
      },
      { name: 'PEAT WITCH', hp: '9', CON: '+0', level: '2', powers: ['Sour Look=One foe misses a turn.'] },
    ]);
  });

  it('finds a Cairn line and its bullets', () => {
    const text = lines(
      '# Bog Ox',
      '',
      '12 HP, 1 Armor, 16 STR, 8 DEX, 4 WIL, horns (d8)',
      '',
      '- Slow to _anger_.',
    );
    expect(blocks(text)).toMatchObject([
      { name: 'Bog Ox', hp: '12', armour: '1', powers: ['=Slow to anger.'] },
    ]);
  });

  it("gives a leader what is nested under it, and leaves the rest of the list to the leader's kind", () => {
    const text = lines(
      '## Mudling',
      'AC 7, HD 1, Att 1 × fist (1d4)',
      '- **Chief:** AC 5, HD 3, Att 1 × club (1d8)',
      '  - **Roar:** Foes flee.',
      '- **Guards:** Some have AC 6 and HD 2.',
    );
    expect(blocks(text)).toMatchObject([
      { name: 'Mudling', powers: ['Guards=Some have AC 6 and HD 2.'] },
      { name: 'Chief', powers: ['Roar=Foes flee.'] },
    ]);
  });

  it('finds each monster in a paragraph of an adventure', () => {
    const text =
      'The hut holds 4 mudlings (AC 7; HD 1; #AT 1; D 1-4) and a hound (AC 6; HD 2; #AT 1; D 1-6).';
    expect(blocks(text)).toMatchObject([
      { name: 'mudlings', HD: '1' },
      { name: 'a hound', HD: '2' },
    ]);
  });

  it('names a lone block after its file, or not at all', () => {
    expect(blocks('AC 7, HD 1', 'notes/mire-rat.md')[0].name).toBe('mire rat');
    expect(blocks('AC 7, HD 1')[0].name).toBe('');
  });

  it('refuses a line past the limit', () => {
    expect(blocks(`Rat: AC 7, HD 1, ML 5, Att ${'bite '.repeat(900)}`)).toMatchObject([
      { name: 'Rat', fault: expect.stringContaining('4,000') },
    ]);
  });
});

describe('labelled lines', () => {
  const newt = { name: 'Marsh Newt', AC: '6', HD: '2', attacks: '1 bite', damage: '1d6' };

  it.each([
    ['colons', 'Armor Class: 6\nHit Dice: 2\nNo. of Attacks: 1 bite\nDamage: 1d6'],
    ['no colons', 'Armour Class 6\nHit Dice 2\nAttacks 1 bite\nDamage 1d6'],
    ['tabs', 'ARMOR CLASS\t6\nHIT DICE\t2\nATTACKS\t1 bite\nDAMAGE/ATTACK\t1d6'],
    ['bold and bullets', '- **AC:** 6\n- **HD**: 2\n- **Attacks** 1 bite\n- **Damage:**1d6'],
    ['two to a line', 'Armor Class: 6 Hit Dice: 2\nAttacks: 1 bite   Damage: 1d6'],
    ['values below', 'Armour Class\n6\nHit Dice\n2\nAttacks\n1 bite\nDamage\n1d6'],
    ['a page break', 'Armor Class: 6\nHit Dice: 2\n\n31\nMARSH GUIDE\n\nAttacks: 1\nbite\nDamage: 1d6'],
  ])('reads them with %s', (_, text) => {
    expect(blocks(`Marsh Newt\n${text}\nMarsh Newt\n${text}`)).toMatchObject([newt, newt]);
  });

  it('takes neither a name nor a sentence for a field', () => {
    const text = lines(
      'Newt\nArmour Class 6\nHit Dice 2\nDamage from fire is doubled.',
      'Treasure: none at all.',
      'Speed Demon\nFrequency: Rare\nArmour Class: 2\nPsionics: Nil\nHit Dice: 5',
    );
    const [first, second] = blocks(text);
    expect(first).not.toHaveProperty('damage');
    expect(second).toMatchObject({ name: 'Speed Demon', Psionics: 'Nil', HD: '5' });
  });

  it.each(['\t', '   ', ' '])('makes a monster of each column, divided by %j', (gap) => {
    const rows = [
      'Worker|Soldier',
      'Armor Class:|5|3',
      'Hit Dice:|1|3',
      'Attacks:|1 bite|2 claws',
      'Morale:|8',
    ];
    const text = lines('Reed Ant', ...rows, '', 'They dig.', '', 'Soldiers are venomous.').replaceAll(
      '|',
      gap,
    );
    expect(blocks(text)).toMatchObject([
      { name: 'Reed Ant, Worker', AC: '5', attacks: '1 bite', ML: '8', prose: 'They dig.' },
      { name: 'Reed Ant, Soldier', HD: '3', ML: '8', prose: 'They dig.\nSoldiers are venomous.' },
    ]);
  });

  it('refuses columns that do not line up', () => {
    const text = 'Reed Ant\nArmor Class:\t5\t4\t3\nHit Dice:\t1\t2\t3\nDamage:\t1d4\t1d8';
    expect(blocks(text)).toMatchObject([
      { name: 'Reed Ant', fault: expect.stringContaining('"Damage" has 2') },
    ]);
  });

  it('refuses by name an entry between separators that has no figures', () => {
    expect(blocks('Newt\nArmor Class: 6\nHit Dice: 2\n\n@@\n\nEft\nA young newt.')).toMatchObject([
      { name: 'Newt', prose: '' },
      { name: 'Eft', fault: expect.stringContaining('no fighting figures') },
    ]);
  });

  it.each(['\n', '\t', ' '])('makes a monster of each age, with cells divided by %j', (gap) => {
    const table = [
      'Age Category|1|2',
      'Hit Dice|3|5',
      'Breath Weapon|Gas (Cloud)',
      "Length|-|40'",
      'Claw|1d3|1d4',
      'Bite|1d6|2d6',
    ];
    const text = lines(
      'Bog Drake\nArmor Class: 16\nHit Dice: 5**\nNo. of Attacks: 2 claws, 1 bite or breath',
      'Damage: 1d4 claw, 2d6 bite or breath\nSave As: Fighter: 5 (as Hit Dice)\n\nIt sulks.\n\nBog Drake Age Table',
      ...table,
    ).replaceAll('|', gap);
    const breath = ["Breath Weapon=Gas (Cloud), length 40'"];
    expect(blocks(text)).toMatchObject([
      { name: 'Bog Drake', HD: '5**', powers: breath, prose: 'It sulks.' },
      {
        name: 'Bog Drake, age 1',
        AC: '16',
        HD: '3**',
        attacks: '2 claws, 1 bite',
        damage: '1d3 claw, 1d6 bite',
        saves: 'Fighter: 3 (as Hit Dice)',
        powers: [],
      },
      { name: 'Bog Drake, age 2', damage: '1d4 claw, 2d6 bite or breath', powers: breath },
    ]);
  });
});

describe('fifth edition', () => {
  const expected = {
    name: 'Bog Knight',
    size: 'Medium',
    kind: 'undead',
    AC: '18 (plate)',
    hp: '52 (8d8 + 16)',
    STR: '16 (+3)',
    CHA: '9 (-1)',
    saves: 'Dex +2, Con +4',
    CR: '3 (700 XP)',
    powers: [
      'Sodden=It does not burn.',
      'actions/Flail=Melee Weapon Attack: +5 to hit. Hit: 7 (1d8 + 3) damage.',
    ],
  };

  it('reads text', () => {
    const text = lines(
      'Bog Knight\nMedium undead, lawful evil\nArmor Class 18 (plate)\nHit Points 52 (8d8 + 16)',
      'STR DEX CON INT WIS CHA\n16 (+3) 11 (+0) 14 (+2) 10 (+0) 10 (+0) 9 (-1)',
      'Saving Throws Dex +2, Con +4\nChallenge 3 (700 XP)\nSodden. It does\nnot burn.\nActions',
      'Flail. Melee Weapon Attack: +5 to hit.\nHit: 7 (1d8 + 3) damage.',
    );
    expect(blocks(`${text}\n${text}`)).toMatchObject([expected, expected]);
  });

  it('reads quoted Markdown', () => {
    const text = lines(
      '## Bog Knight\n*Medium undead, lawful evil*\n___\n- **Armor Class** 18 (plate)\n- **Hit Points** 52 (8d8 + 16)\n___',
      '|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n|16 (+3)|11 (+0)|14 (+2)|10 (+0)|10 (+0)|9 (-1)|\n___',
      '- **Saving Throws** Dex +2, Con +4\n- **Challenge** 3 (700 XP)\n___\n***Sodden.*** It does not burn.\n### Actions',
      '***Flail.*** *Melee Weapon Attack:* +5 to hit. *Hit:* 7 (1d8 + 3) damage.',
    );
    expect(blocks(text.replace(/^/gm, '> '))).toMatchObject([expected]);
  });
});

describe('Markdown tables', () => {
  const table = (ac: number) => `| | |\n|-|-|\n| Armour Class | ${ac} |\n| Hit Dice | 2* |`;

  it("shares a family's abilities, and accounts for every heading", () => {
    const text = lines(
      '# Marsh Monsters\n- **Morale:** Roll it twice.',
      '## Otter\n- **Slippery:** Escapes any hold.',
      `### Black\n${table(7)}\n- **Weapons:** Unharmed by clubs.`,
      `### King Otter\n${table(5)}`,
      '### Sea Otter\nLives on the coast.',
      '### Water Dog\nSee King Otter.',
      `## Heron\n${table(6)}`,
    );
    expect(blocks(text)).toMatchObject([
      { name: 'Otter, Black', AC: '7', powers: ['Weapons=Unharmed by clubs.', 'Slippery=Escapes any hold.'] },
      { name: 'King Otter', HD: '2*', powers: ['Slippery=Escapes any hold.'] },
      { name: 'Sea Otter', fault: expect.any(String) },
      { name: 'Heron', powers: [] },
    ]);
  });

  it('reads a row to a monster, a column to a monster, and two labels to a row', () => {
    const text = lines(
      '| Name | AC | HD | Notes |\n|-|-|-|-|\n| Rat | 7 | 1 | disease |\n| Toad | 6 | 2 | |',
      '## Newt\n| | Small | Giant |\n|-|-|-|\n| **AC** | 7 | 5 |\n| **HD** | 1 | 4 |\n| Attacks | 1 bite | |',
      '## Pike\n| Armor Class: | 6 | Morale: | 7 |\n|-|-|-|-|\n| Hit Dice: | 4 | Damage: | 2d4 |',
    );
    expect(blocks(text)).toMatchObject([
      { name: 'Rat', powers: ['=disease'] },
      { name: 'Toad', AC: '6', powers: [] },
      { name: 'Newt, Small', AC: '7' },
      { name: 'Newt, Giant', HD: '4', attacks: '1 bite' },
      { name: 'Pike', AC: '6', ML: '7', damage: '2d4' },
    ]);
  });

  it('hands abilities down through every heading', () => {
    const text = `## Spirit\n- **Ghostly:** Only magic harms it.\n### Fog Spirit\n#### Lesser\n${table(4)}`;
    expect(blocks(text)).toMatchObject([
      { name: 'Fog Spirit, Lesser', powers: ['Ghostly=Only magic harms it.'] },
    ]);
  });

  it('takes a table of what varies for part of the description', () => {
    const text = `## Eel\n${table(6)}\n\n| HD | THAC0 |\n|-|-|\n| 2 | 18 |\n| 3 | 17 |\n\n- **Shock:** It stuns.`;
    expect(blocks(text)).toMatchObject([{ name: 'Eel', powers: ['Shock=It stuns.'] }]);
  });

  it('names rows by their hit dice, and takes an unknown column of dice for a power', () => {
    expect(blocks('## Eel\n| HD | AC | Shock |\n|-|-|-|\n| 2 | 7 | - |\n| 4 | 6 | 2d6 |')).toMatchObject([
      { name: 'Eel, 2 HD', powers: [] },
      { name: 'Eel, 4 HD', powers: ['Shock=2d6'] },
    ]);
  });

  it('finds nothing in an index or a legend', () => {
    expect(
      blocks(
        '# Index\n- [Rat](rat.md)\n\nEach has AC, HD, hp, and more.\n\nArmor Class: its defence\nHit Dice: its bulk',
      ),
    ).toEqual([]);
  });
});
