import { DuckDBInstance, quotedString } from '@duckdb/node-api';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeRows } from '../../src/events/arrow-decode.js';
import { parquetData } from '../../src/store/tables/parquet-data.js';
import { loadZstd } from '../../src/store/tables/zstd.js';
import { scratch } from '../batch/helpers.js';

const FATES = {
  combat: '(3999990000 + i)::UINTEGER',
  fighter: '(i % 3)::SMALLINT',
  status: "CASE WHEN i % 2 = 0 THEN 'dead' ELSE 'fled' END",
  hp: 'CASE WHEN i % 5 > 0 THEN -i END::INTEGER',
};

async function fatesWith(changes, spoil = (bytes) => bytes) {
  const file = join(scratch(), 'fates.parquet');
  const cells = Object.entries({ ...FATES, ...changes }).map(([name, sql]) => `${sql} AS ${name}`);
  const connection = await (await DuckDBInstance.create()).connect();
  await connection.run(
    `COPY (SELECT ${cells} FROM range(5000) t(i)) TO ${quotedString(file)} (COMPRESSION zstd, ROW_GROUP_SIZE 2048)`,
  );
  return parquetData('fates', spoil(readFileSync(file)), await loadZstd());
}

test('every cell is read, with nulls, the largest numbers and several groups of rows', async () => {
  const { rows, at } = decodeRows('fates', await fatesWith({}));
  expect(Array.from({ length: rows }, (_, row) => at(row))).toEqual(
    Array.from({ length: 5000 }, (_, i) => ({
      combat: 3_999_990_000 + i,
      fighter: i % 3,
      status: i % 2 === 0 ? 'dead' : 'fled',
      hp: i % 5 > 0 ? -i : null,
    })),
  );
});

test.each([
  [{ hp: 'i / 2' }, 'no column hp of type int32'],
  [{ status: "CASE WHEN i < 4999 THEN 'dead' END" }, 'column status has gaps'],
])('a file with %o is refused', (changes, words) => expect(fatesWith(changes)).rejects.toThrow(words));

test('a page that cannot be unpacked is refused', async () => {
  const ZSTD_MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd]);
  const spoil = (bytes) => bytes.fill(0, bytes.indexOf(ZSTD_MAGIC), bytes.indexOf(ZSTD_MAGIC) + 4);
  await expect(fatesWith({}, spoil)).rejects.toThrow('decompress');
});
