import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cardKey } from '../../src/page/forms/card-key.js';
import { entriesIn, withEntry } from '../../src/page/forms/entries.js';
import { describeForms } from '../../src/page/worker/forms/describe-forms.js';

function cardOf(entry: unknown, rest = {}) {
  const { cards } = describeForms(JSON.stringify({ ...rest, sides: [{ fighters: [entry] }] }));
  return cards.get(cardKey(entry));
}

describe('a card', () => {
  it('has what its template gives, less what its own keys displace', () => {
    const templates = { brute: { hd: '3+1', ac: 4, attacks: ['1d4', '1d4'], unread: ['juggles'] } };
    expect(cardOf('brute', { templates })).toMatchObject({
      figures: ['HD 3+1', 'AC 4', 'hits for 2 × 1d4'],
      unread: ['juggles'],
      inFull: { like: 'brute' },
    });
    const armed = cardOf({ like: 'brute', weapon: 'spear +1' }, { templates });
    expect(armed.figures).toEqual(['HD 3+1', 'AC 4', 'spear +1']);
    expect(armed.inherited).not.toHaveProperty('attacks');
  });

  it('joins a stat block that YAML took for a map', () => {
    expect(cardOf({ Ogre: 'AC 5; HD 4+1; D 1-10' }).inFull).toEqual({ stats: 'Ogre: AC 5; HD 4+1; D 1-10' });
  });

  it('has no figures if its template is unknown', () => {
    expect(cardOf({ like: 'nobody' }).figures).toEqual([]);
  });

  it("has a game's own keys", () => {
    expect(cardOf({ hp: 3, wil: 12, blast: true }, { game: 'cairn' }).figures).toEqual([
      'HP 3',
      'WIL 12',
      'blast',
    ]);
  });
});

it("offers a scenario's own weapons, abilities, spells and monsters", () => {
  const { form } = describeForms(`
weapons: { flail: { like: mace } }
templates: { watchman: { weapon: flail } }
abilities:
  keen: { then: { toHit: 1 } }
  zap: { level: 1, on: action, do: { hurt: 1 } }
`);
  expect(form.groups[0].keys.weapon.accepts.words).toContain('flail');
  expect(form.offers.abilities.map(({ id }) => id)).toContain('keen');
  expect(form.offers.spells.map(({ id }) => id)).toContain('zap');
  expect(form.monsters[0]).toMatchObject({ id: 'watchman', isOwn: true });
});

it('has a form for every example, and none for a game that is unknown', () => {
  for (const file of readdirSync('scenarios').filter((name) => name.endsWith('.yaml')))
    expect(describeForms(readFileSync(`scenarios/${file}`, 'utf8')).form, file).toBeDefined();
  expect(describeForms('game: nothing').form).toBeUndefined();
});

it('changes a named entry in the style that its holder has', () => {
  expect(withEntry(['a', { 'B b': 1 }], 'b-b', true)).toEqual(['a', 'B b']);
  expect(withEntry(['a'], 'b', 2)).toEqual(['a', { b: 2 }]);
  expect(withEntry({ a: true }, 'a', undefined)).toBeUndefined();
  expect(withEntry('a, b', 'a', undefined)).toEqual(['b']);
  expect(entriesIn(['a', { b: 2 }]).map(({ at }) => at)).toEqual([[0], [1, 'b']]);
});
