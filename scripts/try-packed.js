// Packs Tiltyard, installs it in an empty folder as a user would, and tries each part that leans on the packaging or
// on the version of Node: the bin, worker threads, DuckDB, presets, plugins, the service and both entry points.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const root = join(import.meta.dirname, '..');
const cwd = mkdtempSync(join(tmpdir(), 'tiltyard-packed-'));
process.on('exit', () => rmSync(cwd, { recursive: true, force: true }));
const installed = join(cwd, 'node_modules', 'tiltyard');
const bin = join(cwd, 'node_modules', '.bin', 'tiltyard');

const output = (program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', timeout: 300_000 });
const tiltyard = (...args) => JSON.parse(output(bin, ...args, '--json'));

async function step(name, work) {
  await work();
  console.log(`ok: ${name}`);
}

await step(`it installs on Node ${process.version}`, () => {
  output('npm', 'pack', root, '--silent');
  const [tarball] = readdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  output('npm', 'install', `./${tarball}`, '--prefer-offline', '--no-audit', '--no-fund');
});

const COMBATS = 20_000;
const RUN = ['run', 'shield-duel', '-n', String(COMBATS), '--workers', '2'];
const WINS = "SELECT count(*) AS wins FROM combats WHERE winner = 'Red'";
let wins;

await step('a run on two threads agrees with the exact odds', () => {
  const chance = tiltyard('solve', 'shield-duel').sides[0].winProbability;
  // From a solver that shares no code with this one.
  assert.equal(chance.toFixed(9), '0.689372558');
  ({ wins } = tiltyard(...RUN, '--log', 'first:500', '--out', 'duel').sides[0]);
  assert(Math.abs(wins - COMBATS * chance) < 4 * Math.sqrt(COMBATS * chance * (1 - chance)));
});

await step('SQL counts the same wins, before and after compacting', () => {
  assert.deepEqual(tiltyard('query', 'duel', WINS), [{ wins }]);
  const { bytesBefore, bytesAfter } = tiltyard('compact', 'duel');
  assert(bytesAfter < bytesBefore);
  assert.deepEqual(tiltyard('query', 'duel', WINS), [{ wins }]);
  assert.equal(tiltyard('verify', 'duel').passed, true);
});

await step('a report has its charts', () => {
  output(bin, 'report', 'duel', '--out', 'duel.html');
  assert.match(readFileSync(join(cwd, 'duel.html'), 'utf8'), /<svg/);
});

await step('the presets and their examples are there, and a printed one plays the same', () => {
  const { games } = tiltyard('rules');
  assert.deepEqual(
    games.map(({ id }) => `${id}.yaml`),
    readdirSync(join(root, 'games')).sort(),
  );
  const few = ['-n', '100', '--workers', '1', '--no-log'];
  for (const { id } of games) assert(existsSync(join(installed, 'scenarios', `${id}.yaml`)), id);
  const { sides } = tiltyard('run', 'cairn', ...few);
  tiltyard('init', 'fight.yaml', '--game', 'cairn');
  writeFileSync(join(cwd, 'copy.yaml'), output(bin, 'rules', 'cairn'));
  const fight = readFileSync(join(cwd, 'fight.yaml'), 'utf8');
  assert.match(fight, /^game: cairn/m);
  writeFileSync(join(cwd, 'fight.yaml'), fight.replace(/^game: cairn/m, 'game: copy.yaml'));
  assert.deepEqual(tiltyard('run', 'fight.yaml', ...few).sides, sides);
});

await step('a plugin that cannot find the package by itself runs on two threads', () => {
  const elsewhere = mkdtempSync(join(tmpdir(), 'tiltyard-plugin-'));
  process.on('exit', () => rmSync(elsewhere, { recursive: true, force: true }));
  const plugin = join(elsewhere, 'desperate-blows.mjs');
  copyFileSync(join(installed, 'examples', 'desperate-blows.mjs'), plugin);
  tiltyard(
    ...RUN,
    '--log',
    'first:500',
    '--out',
    'own',
    '--plugin',
    plugin,
    '--rule',
    'desperate-blows=true',
  );
  const rules = tiltyard('query', 'own', "SELECT DISTINCT rule FROM events WHERE purpose = 'desperation'");
  assert.deepEqual(rules, [{ rule: 'desperate-blows' }]);
});

await step('the library counts the same wins, and its test kit works', () => {
  const program = `
    import { loadScenario, runBatch } from 'tiltyard';
    const { scenario } = loadScenario('node_modules/tiltyard/scenarios/shield-duel.yaml').right;
    const { sides } = (await runBatch(scenario, { combats: ${COMBATS}, workers: 2, log: false })).right;
    console.log(JSON.stringify(sides[0].wins));`;
  assert.equal(JSON.parse(output(process.execPath, '--input-type=module', '-e', program)), wins);
  output('npm', 'install', 'fast-check', '--prefer-offline', '--no-audit', '--no-fund');
  output(process.execPath, join(installed, 'examples', 'check-desperate-blows.mjs'));
});

await step('the site is written', () => {
  output(bin, 'site', 'public');
  assert.match(readFileSync(join(cwd, 'public', 'offline.js'), 'utf8'), /page\/worker\.js/);
});

await step('the service gives its page, and the same wins', async () => {
  const service = spawn(bin, ['serve', '--port', '0'], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 120_000,
  });
  const ended = once(service, 'exit');
  try {
    const [greeting] = await Promise.race([once(service.stdout, 'data'), ended]);
    const address = new URL(/http\S+/.exec(greeting)[0]);
    assert.match(await (await fetch(address)).text(), /<title>/);
    const scenario = readFileSync(join(installed, 'scenarios', 'shield-duel.yaml'), 'utf8');
    const body = JSON.stringify({ scenario, combats: COMBATS });
    const ask = async (path, request) => (await fetch(new URL(path, address), request)).json();
    const { id } = await ask('/runs', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    let run;
    do run = await pause(100).then(() => ask(`/runs/${id}`));
    while (['queued', 'running'].includes(run.status));
    assert.equal(run.summary?.sides[0].wins, wins, JSON.stringify(run));
  } finally {
    service.kill();
    await ended;
  }
});
