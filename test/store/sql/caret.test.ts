import { expect, it } from 'vitest';
import { queryRun } from '../../../src/store/sql/query-run.js';
import { handMadeRun } from './hand-made-run.js';

const run = handMadeRun();

// 漢 is two columns wide.
it.each([
  ['SELECT nope FROM combats', 'LINE 1: SELECT nope FROM combats', 15],
  ['SELECT\n\t1,\tnope FROM combats', 'LINE 2:  1, nope FROM combats', 12],
  ['SELECT\t1\tFROM\tWHERE', 'LINE 1: SELECT 1 FROM WHERE', 22],
  ["SELECT 'é漢',\tnope FROM combats", "LINE 1: SELECT 'é漢', nope FROM combats", 22],
  ["SELECT 'é漢' FROM WHERE", "LINE 1: SELECT 'é漢' FROM WHERE", 26],
  ["SELECT '漢漢漢漢' FROM\nWHERE\n1", 'LINE 2: WHERE', 8],
])('points at the word at fault in %j', async (sql, line, column) => {
  const { left } = await queryRun(run, sql);
  expect(left.message.split('\n').slice(-2)).toEqual([line, `${' '.repeat(column)}^`]);
});
