import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { signal } from '@preact/signals';
import { afterAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { orStop } from '../../src/base/failure.js';
import { loadScenario, readScenario } from '../../src/load/load-scenario.js';
import { chosen, gather } from '../../src/page/screens/monsters/gather.js';
import { postsIn } from '../../src/page/screens/monsters/posts.js';
import { enlist } from '../../src/page/screens/monsters/reading/enlist.js';
import { readMonsters } from '../../src/page/screens/monsters/reading/read-monsters.js';
import { stockOf } from '../../src/page/screens/rate/stock.js';
import { Draft } from '../../src/page/state/draft.js';

const HOUND =
  'Hound, Mire: AC 7 [12], HD 2+1, Att 1 × bite (2d4 + poison), ML 8, Special: howl that curdles iron';
const FIGHT = `ruleset: bx # kept
sides:
  - { name: Party, fighters: [{ count: 2, armour: mail, weapon: sword }] }
  - { name: Foes, fighters: [goblin] }
`;
const OWN = `bestiaryFormat: 1
monsters:
  - { name: Goblin, like: goblin, hp: 9, unread: [sneer] }
  - { name: 'Goblin, Chief', like: goblin, ac: 2 }
  - { name: Odd, hd: 1, abilities: [no-such-thing] }
`;

const cardsOf = (text) => readMonsters({ files: [{ name: 'm.txt', text }] }).cards;
const added = (text, monster, at = 1, count = 1, replaces = false) =>
  enlist({ monster, count, into: { text, post: postsIn(new Draft(signal(text)))[at], replaces } });
const scenarioOf = (text) => orStop(readScenario(text)).scenario;

const folder = mkdtempSync(join(tmpdir(), 'tiltyard-'));
afterAll(() => rmSync(folder, { recursive: true }));

function byCommand(bestiary, scenario) {
  writeFileSync(join(folder, 'm.txt'), bestiary);
  writeFileSync(join(folder, 's.yaml'), `bestiary: m.txt\n${scenario}`);
  return orStop(loadScenario(join(folder, 's.yaml'))).scenario;
}

describe('a card', () => {
  it('has the figures, the powers and what was not read', () => {
    const [card] = cardsOf(HOUND);
    expect(Object.fromEntries(card.figures.map(({ label, text }) => [label, text]))).toEqual({
      ...{ 'Hit dice': '2+1', 'Armour class': '7', 'Hit points': '10', Damage: '5', Morale: '8' },
    });
    expect(card.routines).toEqual(['2d4 + poison']);
    expect(card.powers.map(({ label }) => label)).toEqual(['Poison']);
    expect(card.unread.map(({ name }) => name)).toEqual(['howl that curdles iron']);
  });

  it('shows the keys of an edited monster, and not what its source printed', () => {
    const [card] = cardsOf(
      'bestiaryFormat: 1\nmonsters: [{ name: A, hp: 30, ac: 2, printed: { meanHp: 4, descending: 7 } }]',
    );
    expect(card.figures.map(({ text, note }) => [text, note])).toEqual([
      ['2', undefined],
      ['30', undefined],
    ]);
  });
});

describe('a monster added to a fight', () => {
  it.each([
    [HOUND, 0, 'Hound, Mire'],
    [OWN, 1, 'Goblin, Chief'],
  ])('is read as it would be from a bestiary (%#)', (bestiary, at, name) => {
    const mine = scenarioOf(added(FIGHT, cardsOf(bestiary)[at], 1, 3, true));
    const theirs = byCommand(bestiary, FIGHT.replace('[goblin]', `[{ like: "${name}", count: 3 }]`));
    expect(mine.unread).toHaveLength(1);
    expect(mine).toEqual(theirs);
  });

  it('changes nobody who is there, keeps comments, and is defined once', () => {
    const [goblin] = cardsOf(OWN);
    const text = added(added(FIGHT, goblin), goblin, 0);
    expect(text).toContain('# kept');
    expect(Object.keys(parse(text).templates)).toEqual(['my-goblin']);
    expect(parse(text).sides[1].fighters).toEqual(['goblin', { like: 'my-goblin' }]);
  });

  it('may make a new encounter', () => {
    const expedition = 'sides: [{ fighters: [{}] }]\nencounters: [{ foes: [orc] }]\n';
    const [hound] = cardsOf(HOUND);
    expect(parse(added(added(expedition, hound, 1), hound, 2, 2)).encounters).toEqual([
      { foes: ['orc', { like: 'hound-mire' }] },
      { fighters: [{ like: 'hound-mire', count: 2 }] },
    ]);
  });

  it('is refused if it needs an ability that the scenario lacks, or is of another game', () => {
    expect(() => added(FIGHT, cardsOf(OWN)[2])).toThrow('no-such-thing');
    const cairn = 'game: cairn\nsides: [{ fighters: [bandit] }, { fighters: [goblin] }]';
    expect(() => added(cairn, cardsOf(HOUND)[0])).toThrow('not a monster of Cairn');
  });
});

describe('files', () => {
  const file = (name, size = 1, webkitRelativePath = '') =>
    Object.defineProperties(new File(['x'], name), {
      size: { value: size },
      webkitRelativePath: { value: webkitRelativePath },
    });

  it('are searched for in a folder as the command does it', async () => {
    const paths = ['v/b.md', 'v/a.md', 'v/a/z.txt', 'v/map.png', 'v/.trash/c.md'];
    const { lot } = await gather(chosen(paths.map((path) => file('f', 1, path))));
    expect(lot.map(({ name }) => name)).toEqual(['v/a/z.txt', 'v/a.md', 'v/b.md']);
  });

  it('are refused past the limits, one by one or together', async () => {
    const { lot, problems } = await gather(chosen([file('big.txt', 5e6), file('small.txt')]));
    expect([lot.length, problems]).toEqual([
      1,
      [{ file: 'big.txt', message: expect.stringContaining('4 MB') }],
    ]);
    await expect(gather(chosen(Array(9).fill(file('a.txt', 4e6))))).rejects.toThrow('32 MB');
    await expect(gather(chosen(Array(10_001).fill(file('a.txt'))))).rejects.toThrow('10,000');
  });
});

describe("a fight's own foes", () => {
  it('are each listed once, with their keys and what is unread of them', () => {
    const text = added(
      FIGHT.replace('[goblin]', '[goblin, { like: goblin, count: 2, arrives: 3 }]'),
      cardsOf(HOUND)[0],
    );
    expect(JSON.parse(stockOf(text).foes.files[0].text).monsters).toMatchObject([
      { name: 'Goblin', hd: '1-1' },
      { name: 'Hound, Mire', hd: '2+1', unread: ['howl that curdles iron'] },
    ]);
  });
});
