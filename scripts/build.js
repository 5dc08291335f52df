// Installs whatever is missing and builds src/ into dist/. It needs nothing but Node, and leaves stdout alone.
import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { installMissing } from './install-missing.js';

const root = join(import.meta.dirname, '..');

function compile() {
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  return spawnSync(process.execPath, [tsc], { cwd: root, stdio: ['ignore', 2, 2] }).status ?? 1;
}

process.exitCode = installMissing(root) || compile();
if (process.exitCode === 0) {
  // Imported late, since esbuild may only just have been installed.
  await (await import('./bundle.js')).bundle(root);
  chmodSync(join(root, 'dist', 'cli', 'main.js'), 0o755);
}
