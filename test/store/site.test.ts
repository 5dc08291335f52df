import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeSite } from '../../src/store/site.js';

const BUILT = join(import.meta.dirname, '../../dist');
const scratch = mkdtempSync(join(tmpdir(), 'tiltyard-site-'));
afterAll(() => rmSync(scratch, { recursive: true }));

test('a site replaces an earlier one, and leaves other files alone', () => {
  const folder = join(scratch, 'new', 'site');
  writeSite(BUILT, folder);
  writeFileSync(join(folder, 'CNAME'), 'mine');
  writeFileSync(join(folder, 'page', 'old.js'), '');
  writeSite(BUILT, folder);
  expect(readdirSync(folder).sort()).toEqual(['CNAME', 'index.html', 'offline.js', 'page']);
  expect(readdirSync(join(folder, 'page'))).not.toContain('old.js');
});

test("someone's own index.html is not overwritten", () => {
  const folder = join(scratch, 'blog');
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), 'mine');
  expect(() => writeSite(BUILT, folder)).toThrow('is left as it is');
  expect([readdirSync(folder), readFileSync(join(folder, 'index.html'), 'utf8')]).toEqual([
    ['index.html'],
    'mine',
  ]);
});
