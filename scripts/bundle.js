// Makes the JavaScript in dist/. It checks no types, and so is quick enough to come before every run of the tests.
import { build, buildSync } from 'esbuild';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import { duckDbNotice } from './bundle-duckdb.js';
import { bundleEngine, passingOn } from './bundle-engine.js';
import { bundlePage } from './bundle-page.js';
import { yamlFilesOf } from './yaml-files.js';

/** Native, or loaded only by the commands that need them. */
const EXTERNAL = [
  '@duckdb/*',
  '@fastify/*',
  '@foxglove/wasm-zstd',
  '@observablehq/*',
  'bullmq',
  'fastify',
  'ioredis',
  'linkedom',
  'piscina',
];

/** Large, and seldom needed, but by code that cannot wait for an `import()`. Only their default exports can be used. */
const ON_FIRST_USE = /^(encoding-japanese|markdown-it|papaparse)$/;

/** Puts a stand-in in the place of each of those packages, which loads it when it is first touched. */
const loadOnFirstUse = {
  name: 'load-on-first-use',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: ON_FIRST_USE }, ({ path, namespace }) =>
      namespace === 'stand-in' ? { path, external: true } : { path, namespace: 'stand-in' },
    );
    onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({
      contents: `
        let loaded;
        const real = () => (loaded ??= require(${JSON.stringify(path)}));
        export default new Proxy(function () {}, {
          get: (_, key) => real()[key],
          construct: (_, values) => Reflect.construct(real(), values),
        });`,
    }));
  },
};

/**
 * Takes two packages as ES modules, so that what is not used is left out. The build of `yaml` for Node also looks in
 * the environment at every token, which is a fifth of its time.
 */
const preferModules = (root) => ({
  name: 'prefer-modules',
  setup({ onResolve, resolve }) {
    onResolve({ filter: /^fp-ts\/lib\// }, ({ path, kind, resolveDir }) =>
      resolve(path.replace('/lib/', '/es6/'), { kind, resolveDir }),
    );
    onResolve({ filter: /^yaml$/ }, ({ kind }) =>
      resolve('./node_modules/yaml/browser/index.js', { kind, resolveDir: root }),
    );
  },
});

/** Every bundle lies one folder below `dist`, and a module in it is told that it is where the library has it. */
const keepAddresses = (root) => ({
  name: 'keep-addresses',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const compiled = relative(join(root, 'src'), path).replaceAll(sep, '/').replace(/ts$/, 'js');
      const address = `new URL(${JSON.stringify(`../${compiled}`)}, import.meta.url).href`;
      return { loader: 'ts', contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', address) };
    });
  },
});

const reportStyle = (root) =>
  buildSync({
    entryPoints: [join(root, 'src/views/html/report.css')],
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles[0].text;

const sharedOptions = (root) => ({
  absWorkingDir: root,
  define: { PRESET_FILES: yamlFilesOf(join(root, 'games')), REPORT_STYLE: JSON.stringify(reportStyle(root)) },
  format: 'esm',
  // For want of the newest scripts in \p{…}, esbuild would have each such pattern made anew at every use.
  supported: { 'regexp-unicode-property-escapes': true },
  write: false,
  metafile: true,
  logLevel: 'warning',
});

const translate = (root, options) => build({ ...sharedOptions(root), ...options });

/** @param exportsOf The names that each module of the engine exports, by its source path. */
const shareEngine = (root, exportsOf) => ({
  name: 'share-engine',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\.\/engine\.js$/ }, ({ path }) => ({ path, external: true }));
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const source = relative(root, path).replaceAll(sep, '/');
      const names = exportsOf.get(source);
      return names && { contents: passingOn(source, names, '../engine.js') };
    });
  },
});

const library = (root) =>
  translate(root, {
    entryPoints: readdirSync(join(root, 'src'), { recursive: true })
      .filter((path) => /(?<!\.d)\.ts$/.test(path) && !path.startsWith(`page${sep}`))
      .map((path) => join('src', path)),
    outbase: 'src',
    outdir: 'dist',
    platform: 'node',
    target: 'node20',
  });

/** Node takes far longer to find and read five hundred small modules than to run them. */
const bundleCommand = (root, exportsOf) =>
  translate(root, {
    entryPoints: [{ in: 'src/main.ts', out: 'cli/main' }, 'src/batch/worker.ts'],
    outbase: 'src',
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    platform: 'node',
    target: 'node20',
    external: EXTERNAL,
    minifyWhitespace: true,
    // For the dependencies that are CommonJS.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    plugins: [shareEngine(root, exportsOf), keepAddresses(root), loadOnFirstUse, preferModules(root)],
  });

/** The licences of bundled packages ask that their notices go with every copy. */
function noticesOf(root, builds) {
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
  return {
    path: join(root, 'dist', 'NOTICES.txt'),
    contents: Buffer.from([...notices, duckDbNotice(root)].join('\n\n----\n\n')),
  };
}

export async function bundle(root) {
  const dist = join(root, 'dist');
  const [modules, engine, page] = await Promise.all([
    library(root),
    bundleEngine({ ...sharedOptions(root), plugins: [preferModules(root)] }),
    bundlePage({ ...sharedOptions(root), plugins: [preferModules(root)] }),
  ]);
  const inEngine = Object.entries(modules.metafile.outputs).filter(([, { entryPoint }]) =>
    engine.modules.includes(entryPoint),
  );
  const command = await bundleCommand(
    root,
    new Map(inEngine.map(([, each]) => [each.entryPoint, each.exports])),
  );
  const standIns = inEngine.map(([path, { entryPoint, exports }]) => ({
    path: join(root, path),
    contents: Buffer.from(
      passingOn(entryPoint, exports, posix.relative(posix.dirname(path), 'dist/engine.js')),
    ),
  }));
  const builds = [modules, engine.built, command, ...page];
  // Later files replace those of the library that have the same name.
  const outputs = [...builds.flatMap(({ outputFiles }) => outputFiles), ...standIns, noticesOf(root, builds)];
  const files = new Map(outputs.map(({ path, contents }) => [path, contents]));
  for (const [path, contents] of files) {
    // Another run of the tests may be reading it.
    if (existsSync(path) && readFileSync(path).equals(contents)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
  for (const path of readdirSync(dist, { recursive: true }).map((name) => join(dist, name)))
    if (/\.(js|css)$/.test(path) && !files.has(path)) rmSync(path);
  chmodSync(join(dist, 'cli', 'main.js'), 0o755);
}
