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

async function bundlePage() {
  // Imported late, since it may only just have been installed.
  const { build } = await import('esbuild');
  await build({
    absWorkingDir: root,
    entryPoints: ['main.ts', 'style.css', 'index.html', 'icon.svg'].map((name) => `src/page/${name}`),
    outdir: 'dist/page',
    loader: { '.html': 'copy', '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    logLevel: 'warning',
  });
}

process.exitCode = installMissing(root) || compile();
if (process.exitCode === 0) {
  chmodSync(join(root, 'dist', 'cli', 'main.js'), 0o755);
  await bundlePage();
}
