import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { preview } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openPage } from './browser.js';

const REPOSITORY = join(import.meta.dirname, '..', '..');
const NOTEBOOKS = join(REPOSITORY, 'notebooks');
const PAGES = readdirSync(NOTEBOOKS).filter((file) => file.endsWith('.html'));

// Inside the repository, so that a notebook written here finds the installed libraries.
const RUNS = join(REPOSITORY, 'runs');
mkdirSync(RUNS, { recursive: true });
const scratch = mkdtempSync(join(RUNS, 'notebooks-'));
const servers = [];
afterAll(async () => {
  await Promise.all(servers.map((server) => server.close()));
  rmSync(scratch, { recursive: true, force: true });
});

/** Builds a folder of notebooks in a process of its own, and gives the address where they are served. */
async function serve(root) {
  const outDir = mkdtempSync(join(scratch, 'site-'));
  const script = `
    const { buildNotebooks } = await import('./notebooks/build/site.js');
    await buildNotebooks(process.argv[1], [], process.argv[2]);`;
  await promisify(execFile)(process.execPath, ['-e', `(async () => {${script}})()`, root, outDir], {
    cwd: REPOSITORY,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  servers.push(server);
  return server.resolvedUrls.local[0];
}

/** Opens a notebook, and waits until its cells have stopped loading and drawing. */
async function openNotebook(url) {
  const opened = await openPage(url);
  const { page } = opened;
  await page.waitForLoadState('networkidle');
  for (let before, now = await page.content(); now !== before; now = await page.content()) {
    before = now;
    await page.waitForTimeout(500);
  }
  return { ...opened, cellErrors: await page.locator('.observablehq--error').allInnerTexts() };
}

describe('the notebooks', () => {
  let site;
  beforeAll(async () => {
    site = await serve(NOTEBOOKS);
  });

  it.each(PAGES)('%s runs offline, without an error', async (file) => {
    const { page, cellErrors, errors, requests, overflow, screenshot, close } = await openNotebook(
      site + file,
    );
    await screenshot(`notebook-${basename(file, '.html')}`);
    expect({ cellErrors, errors, requests }).toEqual({ cellErrors: [], errors: [], requests: [] });
    expect(await page.innerText('main')).not.toMatch(/\bNaN\b|\bundefined\b|\[object |\$\{/);
    if (file !== 'index.html') expect(await page.locator('main svg').count()).toBeGreaterThan(0);
    await expect.poll(overflow).toBeLessThanOrEqual(0);
    await close();
  });

  it('are all listed in the index', async () => {
    const { page } = await openNotebook(`${site}index.html`);
    const links = await page.locator('a[href$=".html"]').evaluateAll((all) => all.map((link) => link.href));
    expect(new Set(links.map((link) => basename(link)))).toEqual(new Set(PAGES));
  });
});

describe('a faulty notebook', () => {
  const HOSTILE = '</script><script>console.error("ran")</script>';
  const STORE = `await store('duel', scenarioOf({ sides: duel({ name: ${JSON.stringify(HOSTILE)} }, { name: 'B' }) }), { combats: 5 });`;
  const sql = (query) => `<script id="1" type="application/sql" database="duel">${query}</script>`;

  function write(cells, body) {
    const root = mkdtempSync(join(scratch, 'source-'));
    mkdirSync(join(root, 'data'));
    writeFileSync(
      join(root, 'page.html'),
      `<!doctype html><notebook><title>Faulty</title>${cells}</notebook>`,
    );
    writeFileSync(
      join(root, 'data', 'page.js'),
      `import { duel, insist, scenarioOf } from '../../../../notebooks/lib/lab.js';
      export default async ({ store }) => { ${body} };`,
    );
    return root;
  }

  it('shows its broken cells, and keeps markup in a name as text', async () => {
    const cells = `${sql('SELECT name FROM fighters ORDER BY id')}
      <script id="2" type="module">const quiet = data.absent.figure;</script>
      <script id="3" type="text/markdown">It is \${misspelt}.</script>
      <script id="4" type="module">aq.table({})</script>`;
    const site = await serve(write(cells, `${STORE} return {};`));
    const { page, cellErrors, errors, requests } = await openNotebook(`${site}page.html`);
    expect(cellErrors).toEqual([
      expect.stringContaining("reading 'figure'"),
      expect.stringContaining('misspelt is not defined'),
      expect.stringContaining('arquero is not bundled'),
    ]);
    expect(await page.locator('td').allInnerTexts()).toEqual([HOSTILE, 'B']);
    expect(errors).not.toContain('ran');
    expect(requests).toEqual([]);
  });

  it('fails the build on bad SQL', async () => {
    await expect(serve(write(sql('SELECT nonesuch FROM blows'), STORE))).rejects.toThrow(
      /page\.html, cell 1: .*nonesuch/s,
    );
  });

  it('fails the build when the figures do not support its words', async () => {
    await expect(serve(write('', `insist(false, 'Red wins');`))).rejects.toThrow(
      /no longer support.*Red wins/,
    );
  });
});
