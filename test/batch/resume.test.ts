import { mkdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runBatch } from '../../src/batch/run-batch.js';
import { storeBatch } from '../../src/batch/store-batch.js';
import { planOf } from '../../src/store/run/manifest.js';
import { contentsOf, duel, left, manifestIn, right, scenarioOf, scratch } from './helpers.js';

// A shard holds 8,192 duels, so these make three.
const options = { combats: 17_000, seed: 7, workers: 1, log: { first: 9000 } };

async function unbroken(scenario = duel, settings = options) {
  const directory = scratch();
  right(await runBatch(scenario, { ...settings, directory }));
  return directory;
}

async function stoppedAfterOneShard(scenario = duel, settings = options) {
  const directory = scratch();
  const controller = new AbortController();
  const onProgress = (done) => done > 0 && controller.abort();
  const { kind } = left(
    await runBatch(scenario, { ...settings, directory, onProgress, signal: controller.signal }),
  );
  expect([kind, manifestIn(directory).shards.length]).toEqual(['interrupted', 1]);
  return directory;
}

test('a resumed run takes its own settings, keeps its shards and ends as an unbroken one does', async () => {
  const directory = await stoppedAfterOneShard();
  const kept = () => statSync(join(directory, 'events/000000-0.arrow')).mtimeMs;
  const before = kept();
  const progress = [];
  right(
    await runBatch(duel, { directory, resume: true, workers: 1, onProgress: (done) => progress.push(done) }),
  );
  expect(progress).toEqual([0, 8192, 16_384, 17_000]);
  expect(kept()).toBe(before);
  expect(contentsOf(directory)).toEqual(contentsOf(await unbroken()));
});

test('a run that was begun with smaller shards keeps them', async () => {
  const directory = scratch();
  const plan = planOf({ scenario: duel, seed: 7, combats: 300, loggedCombats: 300 }, []);
  // At 5,000 events each, 128 combats are the most that stay within a million.
  await storeBatch(plan, { directory }, { eventsPerCombat: 5000, expected: {}, workers: 1 });
  rmSync(join(directory, 'events/000001-0.arrow'));
  const progress = [];
  right(
    await runBatch(duel, { directory, resume: true, workers: 1, onProgress: (done) => progress.push(done) }),
  );
  expect(progress).toEqual([0, 128, 172, 300]);
  expect(manifestIn(directory).shards.map(({ count }) => count)).toEqual([128, 128, 44]);
});

test('a system with measures of its own resumes too', async () => {
  const ships = scenarioOf({ system: 'ships', sides: [{ fighters: [{}] }, { fighters: [{}] }] });
  const settings = { combats: 40_000, workers: 1, log: false };
  const directory = await stoppedAfterOneShard(ships, settings);
  right(await runBatch(ships, { directory, resume: true }));
  expect(contentsOf(directory)).toEqual(contentsOf(await unbroken(ships, settings)));
});

test('another plan is refused, and changes nothing', async () => {
  const directory = await stoppedAfterOneShard();
  const before = contentsOf(directory);
  const refusal = async (scenario, changes) =>
    left(await runBatch(scenario, { directory, resume: true, ...changes })).message;
  expect(await refusal(duel, { seed: 8 })).toContain('seed 7, not 8');
  expect(await refusal({ ...duel, maxRounds: 9 }, {})).toContain('another scenario');
  expect(await refusal(duel, { combats: 20_000 })).toContain('17000, not 20000');
  expect(await refusal(duel, { log: true })).toContain('a log of 9000 combats, not 17000');
  expect(await refusal(duel, { resume: false })).toContain('add --resume');
  expect(contentsOf(directory)).toEqual(before);

  writeFileSync(
    join(directory, 'manifest.json'),
    JSON.stringify({ ...manifestIn(directory), version: '0.0.1' }),
  );
  expect(await refusal(duel, {})).toContain('Tiltyard 0.0.1, not');
});

test("leftovers are cleared away, and a user's files are not", async () => {
  const directory = await stoppedAfterOneShard();
  mkdirSync(join(directory, '.queue-1'));
  for (const path of [
    'events/000007-0.arrow.tmp',
    'events/000001-3.arrow',
    '.queue-1/part',
    'events/notes.txt',
  ])
    writeFileSync(join(directory, path), 'x');
  right(await runBatch(duel, { directory, resume: true }));
  rmSync(join(directory, 'events/notes.txt'));
  expect(contentsOf(directory)).toEqual(contentsOf(await unbroken()));
});

test('a whole run is left alone, and a damaged one is mended with a warning', async () => {
  const directory = await unbroken();
  const whole = contentsOf(directory);
  const written = statSync(join(directory, 'manifest.json')).mtimeMs;
  const warnings = [];
  const resume = () => runBatch(duel, { directory, resume: true, onWarning: (each) => warnings.push(each) });
  expect(right(await resume())).toEqual({ ...manifestIn(directory).summary, directory });
  expect(statSync(join(directory, 'manifest.json')).mtimeMs).toBe(written);

  truncateSync(join(directory, 'events/000001-0.arrow'), 64);
  rmSync(join(directory, 'fighters.arrow'));
  right(await resume());
  expect(warnings).toEqual([expect.stringMatching(/000001-0.arrow.*cut short.*8192 to 16383/)]);
  expect(contentsOf(directory)).toEqual(whole);
});

test('resuming begins a run in an empty directory, and refuses one that holds other things', async () => {
  const directory = scratch();
  expect(right(await runBatch(duel, { combats: 5, directory, resume: true })).combats).toBe(5);
  const other = scratch();
  writeFileSync(join(other, 'notes.txt'), 'mine');
  expect(left(await runBatch(duel, { directory: other, resume: true })).message).toContain('not empty');
  expect(left(await runBatch(duel, { resume: true })).message).toContain('name its directory');
});

test('a lock from another machine is respected, and one whose process number was reused is not', async () => {
  const directory = scratch();
  const foreign = '.lock-12-34-ab-elsewhere.invalid';
  writeFileSync(join(directory, foreign), '');
  expect(left(await runBatch(duel, { combats: 5, directory })).message).toContain(
    `delete the file ${foreign}`,
  );
  rmSync(join(directory, foreign));
  if (process.platform !== 'linux') return;
  writeFileSync(join(directory, `.lock-${process.pid}-0-ab-${hostname()}`), '');
  right(await runBatch(duel, { combats: 5, directory }));
  expect(Object.keys(contentsOf(directory)).filter((name) => name.startsWith('.lock'))).toEqual([]);
});
