import { join } from 'node:path';
import { loadScenario, runBatch } from '../dist/index.js';
import { floorDuels } from './floor.js';
import { bestOfEach, checksumOfRun, inProject, inScratchFolder, report, timed, valueOf } from './measure.js';

const FLOOR_COMBATS = 5_000_000;

export const { scenario: duel } = valueOf(loadScenario(inProject('scenarios/shield-duel.yaml')));

/** Times a whole batch of the shield duel on one worker, turn about with the hard-coded floor. */
export async function measureDuel(combats, log, goal) {
  const duels = (folder) =>
    runBatch(duel, { combats, workers: 1, log, ...(log && { directory: join(folder, 'run') }) });
  const [floor, real] = await bestOfEach(
    [
      () => timed(() => floorDuels(FLOOR_COMBATS)),
      () => inScratchFolder((folder) => timed(() => duels(folder))),
    ],
    3,
  );
  const base = (1e6 * floor.seconds) / FLOOR_COMBATS;
  const each = (1e6 * real.seconds) / combats;
  report(
    `${combats.toLocaleString('en')} duels, one worker, ${log ? 'logged' : 'no log'}`,
    each / base,
    '× floor',
    goal,
    `${each.toFixed(2)} µs against ${base.toFixed(3)}; ${checksumOfRun(valueOf(real.result))}`,
  );
}
