import { expect, test } from 'vitest';
import { accepted, duel, refused } from './reading.js';

const PARTY = 'sides: [{ name: Us, fighters: [{}] }]\n';

test('a field is resolved to numbers', () => {
  const field =
    'field: { distance: 40, frontage: corridor, surprise: side 2, ceiling: low, features: [rope, Oil Slick] }';
  expect(accepted(duel('', field)).scenario.field).toEqual({
    distance: '40',
    frontage: 3,
    surprise: 1,
    ceiling: 'low',
    features: ['oil-slick', 'rope'],
  });
});

test('the foes of all encounters make one side', () => {
  const { scenario } = accepted(
    `${PARTY}encounters: [{ fighters: [{ count: 2 }] }, { name: Den, rest: night, field: { surprise: Den }, fighters: [{}] }]`,
  );
  expect(scenario.encounters).toEqual([
    { name: 'Encounter 1', rest: 'short' },
    { name: 'Den', field: { surprise: 1 }, rest: 'night' },
  ]);
  expect(scenario.fighters.map(({ side, position, encounter }) => [side, position, encounter])).toEqual([
    [0, 0, undefined],
    [1, 0, 0],
    [1, 1, 0],
    [1, 2, 1],
  ]);
});

test.each([
  [duel('', '  - fighters: [{}]\nfield: { frontage: 2 }'), 'exactly two sides'],
  [duel('', 'field: { surprise: Nobody }'), 'not the name of a side'],
  [duel('', 'field: { distance: d6-3 }'), 'between 0 and'],
  [duel('', 'encounters: [{ fighters: [{}] }]'), 'the party is the only side'],
  [`${PARTY}encounters: [{ name: us, fighters: [{}] }]`, 'is taken'],
  [`${PARTY}rules: { expedition: false }\nencounters: [{ fighters: [{}] }]`, 'switched off'],
  [PARTY, 'two or more sides'],
])('%s is refused', (text, message) => {
  expect(refused(text).message).toContain(message);
});
