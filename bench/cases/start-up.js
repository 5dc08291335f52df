import { spawnSync } from 'node:child_process';
import { bestOfEach, checksumOfRun, inProject, report, timed } from '../measure.js';

// Extra certificates can treble the time that Node takes to start, which would flatter the ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };
const node = (args) => () => timed(() => spawnSync(process.execPath, args, { env, encoding: 'utf8' }));
const words = ['run', inProject('scenarios/shield-duel.yaml'), '-n', '1000', '--no-log', '--json'];

const [bare, run] = await bestOfEach(
  [node(['-e', '0']), node([inProject('dist/cli/main.js'), ...words])],
  15,
);
const [base, whole] = [bare, run].map(({ seconds }) => (1000 * seconds).toFixed(0));
report(
  '1,000 duels, no log, whole process',
  run.seconds / bare.seconds,
  '× node -e 0',
  6,
  `${whole} ms against ${base}; ${checksumOfRun(JSON.parse(run.result.stdout))}`,
);
