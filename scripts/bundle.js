// Node takes far longer to find and read five hundred small modules than to run them, so the command and its
// worker threads start from bundles. The library stays as the compiler left it.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

/** Native, or large and loaded only by the commands that need them. Each must be open to `require`. */
const EXTERNAL = [
  '@duckdb/*',
  '@fastify/*',
  '@observablehq/*',
  'bullmq',
  'fastify',
  'ioredis',
  'linkedom',
  'piscina',
];

/** Every bundle lies one folder below `dist`, and a module in it is told that it is where the compiler put it. */
function withAddress(source, root, path, bundleUrl) {
  const compiled = relative(join(root, 'src'), path).replaceAll(sep, '/').replace(/ts$/, 'js');
  return source.replaceAll(
    'import.meta.url',
    `new URL(${JSON.stringify(`../${compiled}`)}, ${bundleUrl}).href`,
  );
}

/** Options for a bundle that Node runs, whose TypeScript is first passed through `edit`. */
const forNode = (root, edit) => ({
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: EXTERNAL,
  minifyWhitespace: true,
  plugins: [
    {
      name: 'edit-source',
      setup: ({ onLoad }) =>
        onLoad({ filter: /\.ts$/ }, ({ path }) => ({
          loader: 'ts',
          contents: edit(readFileSync(path, 'utf8'), path),
        })),
    },
  ],
  metafile: true,
  logLevel: 'warning',
});

/** A script cannot import, so src/cli/load-bundle.ts gives it `bundleUrl`, and `importModule` for a computed address. */
const bundleCommand = (root) =>
  build({
    ...forNode(root, (source, path) =>
      withAddress(source, root, path, 'bundleUrl').replace(/\bimport\((?!')/g, 'importModule('),
    ),
    entryPoints: ['src/cli/program.ts'],
    outfile: 'dist/cli/program.cjs',
    format: 'cjs',
    supported: { 'dynamic-import': false },
  });

const bundleWorker = (root) =>
  build({
    ...forNode(root, (source, path) => withAddress(source, root, path, 'import.meta.url')),
    entryPoints: ['src/batch/worker.ts'],
    outbase: 'src',
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    splitting: true,
    format: 'esm',
    // For the dependencies that are CommonJS.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });

const bundlePage = (root) =>
  build({
    absWorkingDir: root,
    entryPoints: ['main.ts', 'style.css', 'index.html', 'icon.svg'].map((name) => `src/page/${name}`),
    outdir: 'dist/page',
    loader: { '.html': 'copy', '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    metafile: true,
    logLevel: 'warning',
  });

/** The licences of bundled packages ask that their notices go with every copy. */
function writeNotices(root, builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].sort().flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => /^(licen[cs]e|notice)/i.test(name))
      .map(
        (name) =>
          `${folder.replace(/^.*node_modules\//, '')}\n\n${readFileSync(join(root, folder, name), 'utf8')}`,
      ),
  );
  writeFileSync(join(root, 'dist', 'NOTICES.txt'), notices.join('\n\n----\n\n'));
}

export async function bundle(root) {
  rmSync(join(root, 'dist', 'chunks'), { recursive: true, force: true });
  // V8 would take the old code for any bundle of the same length.
  rmSync(join(root, 'dist', 'cli', 'program.cache'), { force: true });
  writeNotices(root, await Promise.all([bundleCommand(root), bundleWorker(root), bundlePage(root)]));
  execFileSync(process.execPath, [join(root, 'scripts', 'write-code-cache.js')], {
    stdio: ['ignore', 'ignore', 2],
  });
}
