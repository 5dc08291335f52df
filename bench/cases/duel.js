import { join } from 'node:path';
import { loadScenario, runBatch } from '../../dist/index.js';
import { floorDuels } from '../floor.js';
import { bestOfEach, inProject, inScratchFolder, report, valueOf } from '../measure.js';

const FLOOR_COMBATS = 3_000_000;
const COMBATS = 300_000;
const { scenario } = valueOf(loadScenario(inProject('scenarios/shield-duel.yaml')));
const redWins = async (options) =>
  valueOf(await runBatch(scenario, { combats: COMBATS, workers: 1, ...options })).sides[0].wins;

await inScratchFolder(async (folder) => {
  let runs = 0;
  const [floor, unlogged, logged] = await bestOfEach([
    () => floorDuels(FLOOR_COMBATS),
    () => redWins({ log: false }),
    () => redWins({ directory: join(folder, String(runs++)) }),
  ]);
  const each = ({ seconds }, combats) => (1e6 * seconds) / combats;
  const base = each(floor, FLOOR_COMBATS);
  const detail = (run) => `${each(run, COMBATS).toFixed(2)} µs a duel, Red won ${run.result} of ${COMBATS}`;
  report(
    'shield duel, hard-coded floor',
    base,
    'µs',
    undefined,
    `Red won ${floor.result} of ${FLOOR_COMBATS}`,
  );
  report('shield duel, one worker, no log', each(unlogged, COMBATS) / base, '× floor', 12, detail(unlogged));
  report(
    'shield duel, one worker, logged to Arrow',
    each(logged, COMBATS) / base,
    '× floor',
    20,
    detail(logged),
  );
});
