import { join } from 'node:path';
import { command, inProject, inScratchFolder, report } from '../measure.js';

const duels = process.env.DUELS ?? '1000000';

await inScratchFolder(async (folder) => {
  const directory = join(folder, 'run');
  await command('run', inProject('scenarios/shield-duel.yaml'), '-n', duels, '--out', directory);
  const { seconds, megabytes, output } = await command(
    'report',
    directory,
    '--out',
    join(folder, 'report.html'),
  );
  report(`report on ${duels} logged duels, time`, seconds, 's', 20, `peak memory ${megabytes.toFixed(0)} MB`);
  report(`report on ${duels} logged duels, size`, output.bytes / 1e6, 'MB', 1);
});
