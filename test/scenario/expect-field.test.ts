import { describe, expect, it } from 'vitest';
import { expectField } from '../../src/scenario/expect-field.js';
import { Findings, Place } from '../../src/scenario/place.js';

function read(value) {
  const findings = new Findings();
  const lines = expectField(['Red', 'Blue']).read(value, new Place(findings, {}, ['expect']));
  return {
    ...lines,
    errors: findings
      .errors()
      .map(({ message }) => message)
      .join('\n'),
  };
}

describe('expect lines', () => {
  it.each([
    ['60% to 70%', 0.6, 0.7, false],
    ['60-70%', 0.6, 0.7, false],
    ['Between 60 % and 70 %', 0.6, 0.7, false],
    [[0.6, 0.7], 0.6, 0.7, false],
    [['60%', '70%'], 0.6, 0.7, false],
    ['50% ± 25%', 0.25, 0.75, false],
    ['at least 55%', 0.55, null, false],
    ['5% or less', null, 0.05, false],
    ['more than 50%', 0.5, null, true],
    ['under .5', null, 0.5, true],
    ['never', 0, 0, false],
    [1e-7, 1e-7, 1e-7, false],
  ])('reads %j', (typed, min, max, open) => {
    expect(read({ wins: { blue: typed } })).toMatchObject({
      errors: '',
      figures: [{ kind: 'win', side: 1, min, max, open }],
    });
  });

  it.each([
    [{ draws: '60 to 70' }, 'goes above 100%'],
    [{ draws: '70% to 60%' }, 'runs backwards'],
    [{ draws: [0.6, '70%'] }, 'mixes a fraction'],
    [{ draws: 'often' }, 'must be a range'],
    [{ draws: [0.1] }, 'must be a range'],
    [{ rounds: '30%' }, '"3 to 5"'],
    [{ wins: { Rde: '50%' } }, 'no side called "Rde"'],
    [{ wins: '50%' }, 'a range for each side'],
    [{ Red: '50%' }, 'under "wins"'],
    [{ noRows: { empty: '' } }, 'SQL query'],
  ])('refuses %j', (value, message) => {
    expect(read(value).errors).toContain(message);
  });

  it('takes queries bare, named or listed', () => {
    expect(read({ sql: ['select\n 1', { two: 'select 2' }] }).queries).toEqual([
      { name: 'select 1', sql: 'select\n 1' },
      { name: 'two', sql: 'select 2' },
    ]);
  });
});
