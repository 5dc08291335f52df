import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { defineConfig, mergeConfig } from 'vitest/config';

const SRC = join(import.meta.dirname, 'src');
const DIST = normalizePath(join(import.meta.dirname, 'dist'));

/**
 * A test that imports from src is given the built module, which Node loads itself. Vitest's own module wrappers
 * would slow the engine several times over, and worker threads can run only built code anyway.
 */
const builtModules: Plugin = {
  name: 'built-modules',
  enforce: 'pre',
  resolveId(specifier, importer) {
    if (!importer || !specifier.startsWith('.')) return null;
    const inSrc = relative(SRC, resolve(dirname(importer), specifier));
    const built = normalizePath(join(DIST, inSrc));
    return !inSrc.startsWith('..') && existsSync(built) ? built : null;
  },
};

export const common = defineConfig({
  plugins: [builtModules],
  test: {
    globalSetup: ['test/global-setup.ts'],
    setupFiles: ['test/setup.ts'],
    server: { deps: { external: [new RegExp(`^${DIST.replace(/[^\w/]/g, '\\$&')}/`)] } },
  },
});

export default defineConfig(({ mode }) =>
  mergeConfig(common, {
    test: {
      include: ['test/**/*.test.ts'],
      // Of the end-to-end tests, only those in process/ have a longer form.
      exclude: [...(mode === 'long' ? ['test/e2e/*.test.ts', 'test/e2e/page/**'] : ['test/e2e/**'])],
      // Loading the library takes longer than most files' tests, so files share a process and must leave it as they found it.
      isolate: false,
      // Many tests start threads and processes of their own, so more workers only crowd a small machine.
      maxWorkers: 2,
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  }),
);
