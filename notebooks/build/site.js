import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { observable } from '@observablehq/notebook-kit/vite';
import { build, createServer } from 'vite';
import { fillCells } from './cells.js';
import { LIBRARIES, offline } from './offline.js';

const KIT = fileURLToPath(new URL('..', import.meta.resolve('@observablehq/notebook-kit/vite')));

function configure(root, scratch) {
  return {
    root,
    base: './',
    appType: 'mpa',
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: [{ find: /^observable:/, replacement: KIT }] },
    plugins: [
      offline(),
      observable({ template: join(import.meta.dirname, 'page.html'), transformNotebook: fillCells(scratch) }),
    ],
  };
}

/** Runs last only as long as the process, so a page never shows figures from older rules. */
function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tiltyard-notebooks-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Builds the named notebooks of a folder, or all of them, and gives the folder of pages. */
export async function buildNotebooks(root, names = [], outDir = join(root, 'dist')) {
  const all = readdirSync(root)
    .filter((file) => file.endsWith('.html'))
    .map((file) => basename(file, '.html'));
  const unknown = names.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no notebook called ${unknown}. There are: ${all.join(', ')}.`);
  const input = (names.length > 0 ? names : all).map((name) => join(root, `${name}.html`));
  mkdirSync(outDir, { recursive: true });
  await build({
    ...configure(root, scratchFolder()),
    build: {
      outDir,
      emptyOutDir: names.length === 0,
      chunkSizeWarningLimit: 1000,
      // The kit imports names from libraries that are left out.
      rolldownOptions: {
        input,
        shimMissingExports: true,
        checks: { pluginTimings: false },
        onwarn: (warning, warn) => warning.code === 'SHIMMED_EXPORT' || warn(warning),
      },
    },
  });
  return outDir;
}

/** Serves the notebooks on loopback, reloading a page when it is edited. */
export async function previewNotebooks(root) {
  const server = await createServer({
    ...configure(root, scratchFolder()),
    logLevel: 'info',
    clearScreen: false,
    server: { host: '127.0.0.1' },
    optimizeDeps: { noDiscovery: true, include: LIBRARIES },
  });
  // Without a handler, Ctrl-C would skip the removal of the runs.
  process.once('SIGINT', () => process.exit(130));
  return server.listen();
}
