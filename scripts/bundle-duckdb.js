// DuckDB-Wasm for the page: the one build that today's browsers all run, in the folder that is fetched only on demand.
import { cpSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const packageFile = (root, name) => join(root, 'node_modules', '@duckdb', name);
const wasmIn = (root) => packageFile(root, 'duckdb-wasm/dist/duckdb-eh.wasm');
const onDemand = (root, name) => join(root, 'dist', 'page', 'on-demand', name);

export const duckDbBytes = (root) => statSync(wasmIn(root)).size;

export const duckDbWorker = (root) => ({
  path: onDemand(root, 'duckdb.js'),
  contents: readFileSync(packageFile(root, 'duckdb-wasm/dist/duckdb-browser-eh.worker.js')),
});

/** It is 34 MB, so it is known by its size and its age, and not read. */
export function copyDuckDbWasm(root) {
  const [from, to] = [wasmIn(root), onDemand(root, 'duckdb.wasm')];
  const [original, copy] = [statSync(from), statSync(to, { throwIfNoEntry: false })];
  if (copy?.size !== original.size || copy.mtimeMs < original.mtimeMs) cpSync(from, to);
}

/** Its package has no licence file. The terms are those of DuckDB itself, with one more holder. */
export const duckDbNotice = (root) =>
  '@duckdb/duckdb-wasm\n\n' +
  'Copyright 2021 DuckDB WASM Contributors (see https://github.com/duckdb/duckdb-wasm/graphs/contributors)\n' +
  readFileSync(packageFile(root, 'node-bindings/LICENSE'), 'utf8');
