import { join } from 'node:path';
import { loadScenario, runBatch } from '../dist/index.js';
import { floorDuels } from './floor.js';
import { bestOfEach, inProject, inScratchFolder, report, timed, valueOf } from './measure.js';

const FLOOR_COMBATS = 3_000_000;
const COMBATS = 300_000;

/** Times the shield duel on one worker, turn about with the hard-coded floor. */
export async function measureDuel(work, log, goal) {
  const { scenario } = valueOf(loadScenario(inProject('scenarios/shield-duel.yaml')));
  const duels = (folder) =>
    runBatch(scenario, { combats: COMBATS, workers: 1, log, ...(log && { directory: join(folder, 'run') }) });
  const [floor, real] = await bestOfEach(
    [
      () => timed(() => floorDuels(FLOOR_COMBATS)),
      () => inScratchFolder((folder) => timed(() => duels(folder))),
    ],
    7,
  );
  const base = (1e6 * floor.seconds) / FLOOR_COMBATS;
  const each = (1e6 * real.seconds) / COMBATS;
  const wins = valueOf(real.result).sides[0].wins;
  report(
    work,
    each / base,
    '× floor',
    goal,
    `${each.toFixed(2)} µs against ${base.toFixed(3)}; Red won ${wins} of ${COMBATS}`,
  );
}
