import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { COMMAND, hostSite, visit } from './site.js';

const SOON = { timeout: 90_000 };
const scratch = mkdtempSync(join(tmpdir(), 'tiltyard-page-sql-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const fileOf = (name) => join(import.meta.dirname, `../../../scenarios/${name}.yaml`);
const linkTo = (name, combats) =>
  `#${new URLSearchParams({ scenario: readFileSync(fileOf(name), 'utf8'), combats, seed: '7' })}`;

function command(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...words], { encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

/** Stores a run, and gives the way to ask the command about it. */
function stored(name, combats) {
  const directory = join(scratch, name);
  command('run', fileOf(name), '-n', combats, '--seed', '7', '--workers', '1', '--out', directory);
  return (sql) => command('query', directory, sql, '--format', 'csv');
}

async function sqlScreen({ page, screen }) {
  const panel = await screen('SQL');
  const editor = panel.getByRole('textbox', { name: 'Your question, in SQL' });
  const button = (name) => panel.getByRole('button', { name, exact: true });
  async function write(sql) {
    await editor.press('ControlOrMeta+a');
    await page.keyboard.insertText(sql);
  }
  async function ask(sql) {
    await write(sql);
    await editor.press('Control+Enter');
  }
  async function csv() {
    const downloaded = page.waitForEvent('download', SOON);
    await button('Download as CSV').click(SOON);
    return readFileSync(await (await downloaded).path(), 'utf8');
  }
  const tables = () => panel.locator('summary code').allTextContents();
  return { panel, editor, button, write, ask, csv, tables };
}

/** Each table's columns and types, and a hash of all its rows. In a browser JSON is plain text. */
const digestOf = (tables) =>
  tables
    .map(
      (table) =>
        `SELECT '${table}', count(*), sum(hash(t::VARCHAR)), replace(any_value(typeof(t)), 'JSON', 'VARCHAR') FROM ${table} t`,
    )
    .join(' UNION ALL ') + ' ORDER BY 1';

const ODD_VALUES = `SELECT combat, '=1+1' AS "a,b", 1.50, -9007199254740993.5, sum(seq) OVER (), (1, 'é'), MAP {'k': [0.5, NULL]},
  DATE '2020-01-02' AS day, 'inf'::DOUBLE AS far, '' AS n, NULL AS n, '<img src=x onerror=alert(1)>' FROM events ORDER BY combat, seq LIMIT 2500`;

it('has the tables of tiltyard query, and says what is wrong with a question', async () => {
  const visited = await visit(readFileSync(fileOf('cairn'), 'utf8'), { combats: 60, seed: 7 });
  const { panel, editor, button, write, ask, csv, tables } = await sqlScreen(visited);
  const ofGame = stored('cairn', '60');

  await button('Who wins').click(SOON);
  expect(await csv()).toBe(ofGame('who-wins'));
  expect(await tables()).toEqual(
    expect.arrayContaining(['measures', 'sheets', 'blows', 'round_states', 'firings']),
  );
  const digest = digestOf(await tables());
  await ask(digest);
  expect(await csv()).toBe(ofGame(digest));

  await ask(ODD_VALUES);
  await panel.getByText('Only the first 500 rows are shown.').waitFor(SOON);
  expect(await panel.locator('tbody tr').count()).toBe(500);
  expect(await panel.locator('td').nth(11).textContent()).toBe('<img src=x onerror=alert(1)>');
  expect(await csv()).toBe(ofGame(ODD_VALUES));

  await button('How long').click();
  await panel.getByRole('columnheader', { name: 'cumulative_share' }).waitFor(SOON);
  await panel.locator('summary').first().click();
  await visited.expectSound('sql');

  const remark = panel.locator('.cm-remark');
  for (const [sql, word, message] of [
    ["SELECT 'é😀',\n\twiner FROM combats", 'winer', /Referenced column "winer" not found/],
    ["SELECT 'é😀' FROM WHERE 1", 'WHERE', /Syntax error/],
    ['SELECT 1; DROP TABLE combats', '', /Give one SELECT/],
    ['SET enable_external_access = true', '', /Give one SELECT/],
    [`FROM read_csv('${visited.page.url()}')`, 'read_csv', /no file and no address/],
    ['SELECT json_valid(stats) FROM fighters', '', /JSON functions are not in the browser/],
  ]) {
    await ask(sql);
    await expect.poll(() => remark.allTextContents(), SOON).toEqual([expect.stringMatching(message)]);
    expect(await remark.textContent()).not.toMatch(/LINE|\^/);
    if (word) expect((await panel.locator('.cm-flaw').allTextContents()).join('')).toBe(word);
  }

  await write('FROM combats WHERE first_');
  await expect.poll(() => remark.count()).toBe(0);
  await editor.press('d');
  await panel.getByRole('option', { name: /^first_death/ }).waitFor(SOON);

  await ask('SELECT count(*) FROM combats');
  await panel.getByRole('cell', { name: '60' }).waitFor(SOON);
  await visited.page.evaluate(`location.hash = ${JSON.stringify(linkTo('campaign', '2'))}`);
  await panel.getByText('The fight has changed since these rows were found.').waitFor(SOON);
  await button('Where gold goes').waitFor(SOON);
  expect(await tables()).toEqual(
    expect.arrayContaining(['downtimes', 'levels', 'ledger', 'careers', 'fights']),
  );
  const ofCampaign = digestOf(await tables());
  await ask(ofCampaign);
  expect(await csv()).toBe(stored('campaign', '2')(ofCampaign));
});

it('fetches DuckDB only when asked, stops a runaway query, and then works offline', async () => {
  const site = await hostSite();
  try {
    const visited = await visit(readFileSync(fileOf('shield-duel'), 'utf8'), { combats: 50, url: site.url });
    const { page } = visited;
    await expect.poll(() => page.evaluate('!!navigator.serviceWorker.controller'), SOON).toBe(true);
    const { panel, editor, button, write, ask } = await sqlScreen(visited);
    await panel.getByText('How each combat ended').waitFor(SOON);
    expect(site.asked.filter((path) => path.includes('on-demand'))).toEqual([]);

    await page.context().setOffline(true);
    await button('Run').click();
    await panel.getByText('SQL could not be fetched from this site.').waitFor(SOON);
    await page.context().setOffline(false);
    expect(visited.errors.splice(0).filter((error) => !error.includes('Failed to load'))).toEqual([]);

    await button('Run').click();
    await panel.getByText('50 rows.').waitFor(SOON);
    await ask('SELECT count(*) FROM combats, range(1000000000000)');
    await panel.getByText('Asking…').waitFor(SOON);
    await button('Stop').click();
    await panel.getByText('Stopped.').waitFor();

    await write('SELECT count(*) FROM fates');
    site.close();
    await page.reload();
    await expect.poll(() => editor.textContent(), SOON).toBe('SELECT count(*) FROM fates');
    await visited.answer.getByText('50 fights').first().waitFor(SOON);
    await button('Run').click();
    await panel.getByRole('cell', { name: '100', exact: true }).waitFor(SOON);
  } finally {
    site.close();
  }
});
