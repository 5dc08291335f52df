import { command, inProject, inScratchFolder, report } from '../measure.js';

await inScratchFolder(async (folder) => {
  const run = await command('run', inProject('scenarios/shield-duel.yaml'), '-n', '1000000', '--out', folder);
  report(
    'a million logged duels, peak memory',
    run.megabytes,
    'MB',
    500,
    `${run.output.events} events in ${run.seconds.toFixed(1)} s`,
  );
});
