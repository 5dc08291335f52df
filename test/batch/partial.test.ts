import { expect, test } from 'vitest';
import { runBatch } from '../../src/batch/run-batch.js';
import { duel, right } from './helpers.js';

test('a partial summary is that of the combats finished so far', async () => {
  const [partials, progress] = [[], []];
  const options = { log: false, workers: 1 };
  right(
    await runBatch(duel, {
      ...options,
      combats: 40_000,
      onPartial: (summary) => partials.push(summary),
      onProgress: (done) => progress.push(done),
    }),
  );
  expect(progress[1]).toBeLessThan(40_000);
  // One thread plays the shards in order, so the first of them is a short run of its own.
  const short = right(await runBatch(duel, { ...options, combats: progress[1] }));
  expect({ ...partials[0], directory: null }).toEqual(short);
});

test('early combats give the first partial, and are part of the whole', async () => {
  const partials = [];
  const options = { log: false, workers: 1, combats: 500 };
  const whole = right(
    await runBatch(duel, { ...options, earlyCombats: 100, onPartial: (summary) => partials.push(summary) }),
  );
  expect(partials[0].combats).toBe(100);
  expect(whole).toEqual(right(await runBatch(duel, options)));
});
