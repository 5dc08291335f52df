// Builds the page and its worker for a browser, into dist/page.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { copyDuckDbWasm, duckDbBytes, duckDbWorker } from './bundle-duckdb.js';
import { yamlFilesOf } from './yaml-files.js';

/** What an analysis needs of Node, and the module that does the same in a browser. */
const STAND_INS = {
  'node:crypto': './src/page/host/crypto.ts',
  'node:os': './src/page/host/os.ts',
  'node:path': 'pathe',
  'node:timers/promises': './src/page/host/timers.ts',
  'node:util': './src/page/host/util.ts',
  'node:v8': './src/page/host/v8.ts',
};

/** These serve only files, plugins, the queue and SQL in Node, none of which a request can name. */
const ABSENT = /^(node:|@duckdb\/node-|@foxglove\/|bullmq$|ioredis$)/;

/** Every name can be imported from it. Those that `real` lacks refuse when they are called. */
const absentModule = (path, real) => `
  ${real ? `import * as real from ${JSON.stringify(real)};` : 'const real = {};'}
  const absent = (name) => function () {
    throw new Error('This needs the tiltyard command, since a browser has no ' + name + ' of ${path}.');
  };
  module.exports = Object.create(new Proxy({}, { get: (_, name) => name === '__esModule' ? undefined : real[name] ?? absent(String(name)) }));`;

const withoutNode = (root) => ({
  name: 'without-node',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^piscina$/ }, () => ({ path: join(root, 'src', 'page', 'host', 'piscina.ts') }));
    onResolve({ filter: ABSENT }, ({ path }) => ({ path, namespace: 'absent' }));
    onLoad({ filter: /./, namespace: 'absent' }, ({ path }) => ({
      contents: absentModule(path, STAND_INS[path]),
      resolveDir: root,
    }));
    onResolve({ filter: /\/version\.js$/ }, ({ path, resolveDir }) =>
      join(resolveDir, path) === join(root, 'src', 'load', 'version.js')
        ? { path: join(root, 'src', 'page', 'host', 'version.ts') }
        : undefined,
    );
  },
});

const ENTRIES = { main: 'main.tsx', worker: 'worker/main.ts', index: 'index.html', icon: 'icon.svg' };

function bundleScreens({ plugins, ...options }) {
  const root = options.absWorkingDir;
  return build({
    ...options,
    entryPoints: Object.entries(ENTRIES).map(([out, name]) => ({ in: `src/page/${name}`, out })),
    outdir: 'dist/page',
    chunkNames: 'parts/[name]-[hash]',
    loader: { '.html': 'copy', '.svg': 'copy' },
    // DuckDB would bring an older copy of its own.
    alias: { 'apache-arrow': 'apache-arrow' },
    define: {
      ...options.define,
      PACKAGE_VERSION: JSON.stringify(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version),
      DUCKDB_BYTES: String(duckDbBytes(root)),
      EXAMPLE_FILES: yamlFilesOf(join(root, 'scenarios')),
      GAME_FILES: yamlFilesOf(join(root, 'examples', 'games')),
      SCENARIO_SCHEMA: JSON.stringify(
        JSON.stringify(JSON.parse(readFileSync(join(root, 'schema', 'scenario.schema.json'), 'utf8'))),
      ),
      RECIPE_FILES: yamlFilesOf(join(root, 'examples', 'cookbook')),
    },
    // The page's policy forbids making code from text, which zod would otherwise try.
    banner: { js: 'globalThis.__zod_globalConfig??={jitless:true};' },
    bundle: true,
    splitting: true,
    minify: true,
    target: 'es2023',
    plugins: [withoutNode(root), ...plugins],
  });
}

/** The service worker, which lists the page's files. Those in `on-demand` are too large to fetch unasked. */
function bundleOffline(options, files) {
  const dist = join(options.absWorkingDir, 'dist');
  const hash = files.reduce((so, { contents }) => so.update(contents), createHash('sha256'));
  const paths = files
    .map(({ path }) => relative(dist, path).replaceAll(sep, '/').replace('page/index.html', ''))
    .filter((path) => !path.startsWith('page/on-demand/'));
  return build({
    ...options,
    entryPoints: ['src/page/offline/main.ts'],
    outfile: 'dist/page/offline.js',
    define: { OFFLINE: JSON.stringify({ files: paths, build: hash.digest('hex').slice(0, 16) }) },
    format: 'iife',
    bundle: true,
    target: 'es2023',
  });
}

/**
 * @param options Those of esbuild that every build shares.
 * @returns The builds.
 */
export async function bundlePage(options) {
  const screens = await bundleScreens(options);
  screens.outputFiles.push(duckDbWorker(options.absWorkingDir));
  copyDuckDbWasm(options.absWorkingDir);
  return [screens, await bundleOffline(options, screens.outputFiles)];
}
