import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { inEmptyDirectory } from './tiltyard.js';

const { cwd } = inEmptyDirectory();
const root = join(import.meta.dirname, '../..');

// A copy of the command, whose cache can be spoilt while other tests use the real one.
const cache = join(cwd, 'dist/cli/program.cache');
mkdirSync(join(cwd, 'dist/cli'), { recursive: true });
for (const file of ['package.json', 'dist/cli/load-bundle.js', 'dist/cli/program.cjs']) {
  copyFileSync(join(root, file), join(cwd, file));
}
symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'), 'junction');

const script = `
  import { loadBundle } from ${JSON.stringify(pathToFileURL(join(cwd, 'dist/cli/load-bundle.js')).href)};
  const { runProgram, script } = loadBundle();
  console.error(script.cachedDataRejected);
  await runProgram(['dice', '2d6']);`;

it.each([
  [
    'uses the code that the build saved',
    () => copyFileSync(join(root, 'dist/cli/program.cache'), cache),
    false,
  ],
  ['works with a cache that is not for it', () => writeFileSync(cache, 'not code'.repeat(100)), true],
  ['works with no cache', () => rmSync(cache, { force: true }), undefined],
])('the command %s', (_, prepare, rejected) => {
  prepare();
  const result = spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(result).toMatchObject({ status: 0, stderr: `${rejected}\n` });
  // Six of the 36 throws make a seven.
  expect(result.stdout).toMatch(/\b7\s+16\.67%/);
});
