import { runBatch } from '../../dist/index.js';
import { duel } from '../duel.js';
import { bestOfEach, checksumOfRun, report, timed, valueOf } from '../measure.js';

const combats = 20_000_000;
const on = (workers) => () =>
  timed(async () => valueOf(await runBatch(duel, { combats, workers, log: false })));
const [one, two] = await bestOfEach([on(1), on(2)], 2);
report(
  'two workers against one, 20 million duels',
  one.seconds / two.seconds,
  '×',
  { least: 1.7 },
  [two, one]
    .map(({ seconds, result }) => `${seconds.toFixed(1)} s (${checksumOfRun(result)})`)
    .join(' against '),
);
