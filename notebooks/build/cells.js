import { existsSync, mkdtempSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toCell } from '@observablehq/notebook-kit';
import { queryRun, runBatch } from '../../dist/index.js';
import { orThrow } from '../lib/lab.js';

const SHOW = join(import.meta.dirname, '..', 'lib', 'show.js');

/** JSON that cannot end the script element that it is written into. */
const literal = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');

/** Calls a notebook's data module, and gives its result and the directories of the runs that it stored. */
async function gather(file, scratch) {
  const module = join(dirname(file), 'data', `${basename(file, '.html')}.js`);
  const runs = new Map();
  if (!existsSync(module)) return { runs };
  const folder = mkdtempSync(join(scratch, 'data-'));
  async function store(name, scenario, options) {
    const directory = join(folder, name);
    runs.set(name, directory);
    return orThrow(await runBatch(scenario, { seed: 1, workers: 1, ...options, directory }));
  }
  const { default: load } = await import(pathToFileURL(module).href);
  return { runs, data: await load({ store, folder }) };
}

/** Answers a SQL cell, and gives the cells that show its query and its rows. */
async function answer(cell, runs, file) {
  const where = `${basename(file)}, cell ${cell.id}`;
  const directory = runs.get(cell.database);
  if (!directory) throw new Error(`${where}: no run was stored as "${cell.database}".`);
  const result = await queryRun(directory, cell.value);
  if (result._tag === 'Left') throw new Error(`${where}: ${result.left.message}`);
  const rows = literal(result.right.rows);
  const show = literal(`./${relative(dirname(file), SHOW).replaceAll('\\', '/')}`);
  const code = [
    cell.output ? `const ${cell.output} = ${rows};` : '',
    cell.hidden ? '' : `display((await import(${show})).table(${cell.output ?? rows}));`,
  ];
  return [
    ...(cell.pinned ? [{ mode: 'md', value: `~~~sql\n${cell.value}\n~~~` }] : []),
    { mode: 'js', value: code.join('\n') },
  ];
}

/** Gives each notebook its `data`, and runs its SQL on Tiltyard's DuckDB, which alone reads our Arrow logs. */
export function fillCells(scratch) {
  const gathered = new Map();
  // One notebook at a time, since an analysis may take every core.
  let queue = Promise.resolve();

  async function fill(notebook, file) {
    if (!gathered.has(file)) gathered.set(file, await gather(file, scratch));
    const { runs, data } = gathered.get(file);
    const cells = [];
    for (const cell of notebook.cells)
      cells.push(...(cell.mode === 'sql' ? await answer(cell, runs, file) : [cell]));
    if (data !== undefined) cells.push({ mode: 'js', value: `const data = ${literal(data)};`, hidden: true });
    return {
      ...notebook,
      cells: cells.map((cell, index) => toCell({ pinned: false, ...cell, id: index + 1 })),
    };
  }

  return (notebook, { filename }) => {
    const filled = queue.then(() => fill(notebook, filename));
    queue = filled.catch(() => undefined);
    return filled;
  };
}
