import { describe, expect, it, vi } from 'vitest';
import { blocksIn } from '../../../../src/scenario/bestiary/layouts.js';
import { blocks, lines } from './blocks.js';

const RAT = { name: 'Rat', AC: '7', HD: '1-1' };
const TOAD = { name: 'Toad', AC: '6', HD: '2' };
const [rat, toad] = ['{"name": "Rat", "ac": 7, "hitDice": "1-1"}', '{"name": "Toad", "ac": 6, "hitDice": 2}'];

describe('JSON and YAML', () => {
  it('does not let the library print a key that is a list', () => {
    const warn = vi.spyOn(process, 'emitWarning');
    expect(blocks('- name: Rat\n  ac: 7\n  hitDice: 1-1\n  [1d6]: bite\n', 'rat.yaml')).toMatchObject([RAT]);
    expect(warn).not.toHaveBeenCalled();
    warn.mockRestore();
  });

  it.each([
    `[${rat}, ${toad}]`,
    `{"count": 2, "results": [${rat}, ${toad}]}`,
    `${rat}\n${toad}\n`,
    `\`\`\`json\n// Marsh\n[${rat}, ${toad}]\n\`\`\``,
    `[\n${rat},\n${toad},\n]`,
    '{"Rat": {"ac": 7, "hd": "1-1"}, "Toad": {"stats": {"ac": {"value": 6}, "hd": 2}}}',
    'monsters:\n  - name: Rat\n    ac: 7\n    hd: 1-1\n  - name: Toad\n    ac: 6\n    hd: 2',
    'Rat:\n  ac: 7\n  hd: 1-1\nToad:\n  ac: 6\n  hd: 2',
    '[{"name": "Rat", "statblock": "AC 7, HD 1-1"}, {"name": "Toad", "stats": "AC 6; HD 2"}]',
    'name: Rat\nac: 7\nhd: 1-1\n\nname: Toad\nac: 6\nhd: 2',
    '---\nname: Rat\nac: 7\nhd: 1-1\n---\nSmall.\n---\nname: Toad\nac: 6\nhd: 2\n---\n',
  ])('reads %j with no file name', (text) => expect(blocks(text)).toMatchObject([RAT, TOAD]));

  it('keeps the record, and takes powers and attacks from its lists', () => {
    const record = {
      name: '__proto__',
      ac: 7,
      attacks: [{ name: 'claw', count: 2, damage: '1d4' }],
      special_abilities: [{ name: 'Musk', desc: 'It reeks.' }],
    };
    expect(blocks(JSON.stringify(record))).toMatchObject([
      { name: '__proto__', record, attacks: '2 claw (1d4)', powers: ['special abilities/Musk=It reeks.'] },
    ]);
  });

  it('refuses a broken or empty record by name, and keeps the rest', () => {
    const text = `[\n${rat},\n{"name": "Eel", "ac": 5 "hd": 2},\n${toad}\n]`;
    expect(blocks(text)).toMatchObject([
      RAT,
      { name: 'Eel', line: 3, fault: expect.stringContaining('JSON') },
      TOAD,
    ]);
    expect(blocks(`[${rat}, {"name": "Eel"}]`)).toMatchObject([
      RAT,
      { name: 'Eel', fault: expect.any(String) },
    ]);
    expect(blocksIn('[{"name": ').left).toContain('not valid JSON');
  });

  it('takes a pair for a name and its words', () => {
    expect(blocks('ac: 7\nhp: 2\ntraits: [[Musk, It reeks, and clings.]]', 'a.yaml')[0].powers).toEqual([
      'traits/Musk=It reeks, and clings.',
    ]);
  });

  it('keeps both of two monsters under one key', () => {
    expect(blocks('Rat:\n  ac: 7\n  hd: 1\nRat:\n  ac: 6\n  hd: 2').map(({ AC }) => AC)).toEqual(['7', '6']);
  });
});

describe('notes', () => {
  it('reads front matter once, though the body prints it again', () => {
    const text = lines(
      '---\nac: 11\nhp: 4\nStats: [+1, -1, +0]\nAbilities:\n  - name: Dig\n    desc: It digs.\n---',
      '### Peat Cutter\n**AC** 11, **HP** 4\n\n**Dig:** It digs.\n\n**Hide:** It hides.',
    );
    expect(blocks(text)).toMatchObject([
      { name: 'Peat Cutter', stats: '+1, -1, +0', powers: ['abilities/Dig=It digs.', 'Hide=It hides.'] },
    ]);
  });

  it('reads a statblock fence in spite of bad lines', () => {
    const text = lines(
      '---\nstatblock: inline\n---\n```statblock\nname: Toad\nac: 6\nhit_dice: 2\nsave: Fighter: 2\nattack: "1 bite',
      'traits:\n  - name: Hop\n    desc: "It says "plop" and hops."\n```\nIt croaks.',
    );
    expect(blocks(text)).toMatchObject([
      {
        ...TOAD,
        saves: 'Fighter: 2',
        attacks: '1 bite',
        powers: ['traits/Hop=It says "plop" and hops.'],
        prose: 'It croaks.',
      },
    ]);
  });

  it.each([
    '---\nparent: Monsters\n---\n# Eft\nA young newt.',
    '```statblock\nname: Eft\nextends: Newt\nac: 3\nhp: 2\n```',
  ])('refuses %j by name', (text) =>
    expect(blocks(text)).toMatchObject([{ name: 'Eft', fault: expect.any(String) }]),
  );
});

describe('spreadsheets', () => {
  it.each([',', ';', '\t'])('reads cells divided by %j, below a title and among empty rows', (gap) => {
    const text = lines(
      'Marsh list||',
      '',
      'Monster|AC|HD',
      "Rat|7|'1-1",
      '||',
      'Monster|HD|AC',
      '"Toad"|2|6',
    );
    expect(blocks(text.replaceAll('|', gap))).toMatchObject([
      { ...RAT, line: 4 },
      { ...TOAD, line: 7 },
    ]);
  });

  it('reads whole numbers with a point, and skips a total', () => {
    expect(blocks('Name,AC,HD\nToad,6.0,2.0\nTotal,6,2')).toMatchObject([TOAD]);
  });

  it('reads a column to a monster', () => {
    expect(blocks('Name,Rat,Toad\nAC,7,6\nHD,1-1,2')).toMatchObject([RAT, TOAD]);
  });

  it.each(['01-Jan', 'Jan-02', '1/2/2024', '2024-01-02', '02.01.2024', '45293'])(
    'refuses the date %s',
    (date) => {
      expect(blocks(`Name,AC,HD\nRat,7,${date}\nToad,6,2`)).toMatchObject([
        { name: 'Rat', fault: expect.stringContaining('turned into a date') },
        TOAD,
      ]);
    },
  );

  it('refuses a row that is out of step, and no other', () => {
    expect(blocks('Name,AC,HD\nEel, Giant,5,2\n"Pike,5,2\nToad,6,2')).toMatchObject([
      { name: 'Eel', fault: expect.stringContaining('more cells') },
      { name: 'Pike', fault: expect.stringContaining('quotes') },
      TOAD,
    ]);
  });
});
