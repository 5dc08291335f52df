import { once } from 'node:events';
import { createReadStream, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { execFileSync } from 'node:child_process';
import { afterAll, afterEach, expect } from 'vitest';
import { openPage } from '../browser.js';

export const COMMAND = join(import.meta.dirname, '../../../dist/cli/main.js');

/** An example as the page has it, without its first line, which is for editors. */
export const shipped = (name: string) =>
  readFileSync(join(import.meta.dirname, `../../../scenarios/${name}.yaml`), 'utf8').replace(/^.*\n/, '');

/** Waits until the job in a part of the page has finished. */
export const done = (part) =>
  part.getByRole('status').filter({ hasText: 'Done.' }).waitFor({ state: 'attached' });

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
const SUB_PATH = '/some/where/';

/** Writes the site with the command, and serves it as any plain host would, under a sub-path. */
export async function hostSite() {
  const folder = mkdtempSync(join(tmpdir(), 'tiltyard-site-'));
  execFileSync(process.execPath, [COMMAND, 'site', folder]);
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    const path = new URL(url, 'http://localhost').pathname;
    asked.push(path);
    const file = join(folder, path.slice(SUB_PATH.length) || 'index.html');
    if (!path.startsWith(SUB_PATH) || !existsSync(file) || !statSync(file).isFile())
      response.writeHead(404).end();
    else
      createReadStream(file).pipe(
        response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain' }),
      );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true, force: true });
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, folder, asked, close };
}

let site: ReturnType<typeof hostSite> | undefined;
const visits: Awaited<ReturnType<typeof openPage>>[] = [];

afterAll(async () => (await site)?.close());
afterEach(async () => {
  const ended = visits.splice(0);
  await Promise.all(ended.map(({ close }) => close()));
  expect(ended.flatMap(({ errors, requests }) => [...errors, ...requests])).toEqual([]);
});

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/**
 * A first visit to the static site, or to `url`, with this scenario in the link. The test fails if the page logs an error
 * or asks anything of another origin.
 */
export async function visit(scenario?: string, { combats = 2000, seed = 1, url = '' } = {}) {
  const link =
    scenario && `#${new URLSearchParams({ v: '1', combats: `${combats}`, seed: `${seed}`, scenario })}`;
  const opened = await openPage((url || (await (site ??= hostSite())).url) + (link ?? ''));
  visits.push(opened);
  const { page, overflow, screenshot } = opened;
  const answer = page.getByRole('region', { name: 'The answer' });

  /** Opens a screen by the label of its tab, and gives its panel. */
  async function screen(label: string) {
    await page.getByRole('tab', { name: label, exact: true }).first().click();
    return page.getByRole('tabpanel', { name: label, exact: true }).first();
  }

  /** The scenario as it now stands. */
  const text = () =>
    page.evaluate<string>(
      `JSON.parse(sessionStorage[Object.keys(sessionStorage).find((key) => key.endsWith(':scenario'))])`,
    );

  /** Holds what is on show to axe's rules in light and dark, and to a phone's width. It takes a screenshot if those are wanted. */
  async function expectSound(name: string) {
    await screenshot(name);
    await page.evaluate(`${AXE}; 0`);
    const found = [];
    for (const [colorScheme, options] of [
      ['dark', { runOnly: ['color-contrast'] }],
      ['light', {}],
    ] as const) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(
        `axe.run(${JSON.stringify({ ...options, resultTypes: ['violations'] })})`,
      );
      found.push(
        ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
      );
    }
    expect(found).toEqual([]);
    expect(await overflow()).toBe(0);
  }

  return { ...opened, answer, screen, text, expectSound };
}
