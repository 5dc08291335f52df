import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { beforeAll, expect, test, vi } from 'vitest';
import { checksumOf } from '../../../src/store/run/checksum.js';
import { queryRun, runBatch, verifyRun } from '../../../src/index.js';
import { contentsOf, duel, left, manifestIn, right } from '../../batch/helpers.js';
import { inEmptyDirectory, MAIN } from '../../cli/tiltyard.js';
import { sized } from '../../support/size.js';

const { cwd, command, tiltyard, start } = inEmptyDirectory();
const at = (...names) => join(cwd, ...names);
// With this seed a shard holds 8,192 duels, so there are three, and enough writes for every point below.
const SMALL = ['run', 'shield-duel', '-n', '17000', '--log', 'first:9000', '--seed', '7'];
const LARGE = [
  'run',
  'shield-duel',
  '-n',
  sized('120000', '250000'),
  '--log',
  'first:20000',
  '--workers',
  '2',
];
const unbroken = {};

beforeAll(async () => {
  for (const [name, words] of Object.entries({ small: SMALL, large: LARGE })) {
    expect((await command(...words, '--out', name)).status).toBe(0);
    unbroken[name] = contentsOf(at(name));
  }
});

/** Whatever a stopped run lists is intact, and nothing reads it as whole. */
async function expectIncomplete(name) {
  if (!existsSync(at(name, 'manifest.json'))) return;
  const { complete, shards } = manifestIn(at(name));
  if (complete) return expect(right(await verifyRun(at(name))).passed).toBe(true);
  for (const file of shards.flatMap(({ files }) => Object.values(files).flat()))
    expect(checksumOf([readFileSync(at(name, file.path))])).toBe(file.checksum);
  expect(left(await queryRun(at(name), 'who-wins')).message).toContain('incomplete');
  expect(right(await verifyRun(at(name))).passed).toBe(false);
}

const underWay = (name, shards = 1) =>
  vi.waitUntil(() => existsSync(at(name, 'manifest.json')) && manifestIn(at(name)).shards.length >= shards, {
    timeout: 60_000,
    interval: 5,
  });

const dieAtWrite = (point, ...words) =>
  spawnSync(
    process.execPath,
    ['--import', new URL('die-at-write.mjs', import.meta.url).href, MAIN, ...words],
    {
      cwd,
      env: { ...process.env, DIE_AT_WRITE: String(point) },
    },
  );

// The first writes make the directory, the lock and the manifest, so each of those is tried.
const POINTS = [
  0,
  1,
  2,
  3,
  ...fc
    .sample(
      fc.noBias(fc.uniqueArray(fc.integer({ min: 4, max: 26 }), { minLength: 10, maxLength: 10 })),
      1,
    )[0]
    .slice(0, sized(3, 10)),
];

test.each(POINTS)('a run killed before write %i resumes to the same bytes', async (point) => {
  const name = `write-${point}`;
  expect(dieAtWrite(point, ...SMALL, '--out', name).signal).toBe('SIGKILL');
  await expectIncomplete(name);
  // Every other time, the resumed run is killed as well.
  if (point % 2 === 1) {
    expect(dieAtWrite(point % 8, ...SMALL, '--out', name, '--resume').signal).toBe('SIGKILL');
    await expectIncomplete(name);
  }
  right(
    await runBatch(duel, {
      combats: 17_000,
      seed: 7,
      log: { first: 9000 },
      directory: at(name),
      resume: true,
    }),
  );
  expect(contentsOf(at(name))).toEqual(unbroken.small);
  rmSync(at(name), { recursive: true });
});

test('workers killed again and again, at seeded moments, lose nothing and double nothing', async () => {
  for (const delay of fc.sample(fc.noBias(fc.integer({ min: 0, max: 120 })), sized(2, 5))) {
    const begun = existsSync(at('killed', 'manifest.json')) ? manifestIn(at('killed')) : { shards: [] };
    if (begun.complete) break;
    const child = start(...LARGE, '--out', 'killed', '--resume');
    const ended = once(child, 'exit');
    await Promise.race([underWay('killed', begun.shards.length + 1).then(() => pause(delay)), ended]);
    child.kill('SIGKILL');
    await ended;
    await expectIncomplete('killed');
  }
  expect(tiltyard('run', 'killed', '--resume').status).toBe(0);
  expect(contentsOf(at('killed'))).toEqual(unbroken.large);
});

test('a second process is kept out, and after Ctrl-C may carry on', async () => {
  const child = start(...LARGE, '--out', 'shared');
  const ended = once(child, 'exit');
  await underWay('shared');
  child.kill('SIGSTOP');
  const second = tiltyard('run', 'shared', '--resume');
  child.kill('SIGINT');
  child.kill('SIGCONT');
  expect(second).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Process ${child.pid} is writing`),
  });
  expect(await ended).toEqual([130, null]);
  await expectIncomplete('shared');
  expect(await command('run', 'shared', '--resume', '--seed', '2')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('seed 1, not 2'),
  });
  expect(tiltyard(...LARGE, '--out', 'shared', '--resume').status).toBe(0);
  expect(contentsOf(at('shared'))).toEqual(unbroken.large);
});

test('a write that fails, as on a full disk, is named and leaves a run that resumes', async () => {
  // No file may pass a few hundred kilobytes, which the first file of events must.
  const limited = ['-c', 'ulimit -f 400; exec "$@"', 'sh', process.execPath, MAIN, ...SMALL, '--out', 'full'];
  const { status, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([
    3,
    expect.stringMatching(/000000-0.arrow.*could not be written[^]*--resume/),
  ]);
  await expectIncomplete('full');
  expect((await command('run', 'full', '--resume')).status).toBe(0);
  expect(contentsOf(at('full'))).toEqual(unbroken.small);
});

test('a worker that dies stops the run, which then resumes', async () => {
  writeFileSync(
    at('fragile.mjs'),
    `import { existsSync } from 'node:fs';
     import { isMainThread } from 'node:worker_threads';
     let blows = 0;
     export const fragile = {
       id: 'fragile',
       summary: 'Ends its thread once, if told to.',
       damageModifier: () => (!isMainThread && ++blows === 60_000 && existsSync('crash') ? process.exit(3) : 0),
     };`,
  );
  // A duel has about four blows, so one worker or the other passes 60,000 in its second shard.
  const size = ['-n', sized('45000', '250000'), '--log', sized('first:100', 'first:20000'), '--workers', '2'];
  const words = ['run', 'shield-duel', ...size, '--plugin', 'fragile.mjs', '--rule', 'fragile=true'];
  expect(tiltyard(...words, '--out', 'steady').status).toBe(0);
  writeFileSync(at('crash'), '');
  expect(tiltyard(...words, '--out', 'crashed')).toMatchObject({
    status: 4,
    stderr: expect.stringMatching(/worker[^]*--resume/),
  });
  expect(manifestIn(at('crashed')).shards.length).toBeGreaterThan(0);
  await expectIncomplete('crashed');
  rmSync(at('crash'));
  expect(tiltyard('run', 'crashed', '--resume').stderr).toContain('needs --plugin');
  expect(tiltyard(...words, '--out', 'crashed', '--resume').status).toBe(0);
  expect(contentsOf(at('crashed'))).toEqual(contentsOf(at('steady')));
});
