import { checksumOfRun, command, inProject, inScratchFolder, report } from '../measure.js';

const logged = (combats) =>
  inScratchFolder((folder) =>
    command(
      'run',
      inProject('scenarios/shield-duel.yaml'),
      '-n',
      String(combats),
      '--workers',
      '2',
      '--out',
      folder,
    ),
  );

// The first pair spans the size at which a memo is first used.
for (const combats of [100_000, 600_000]) {
  const [small, large] = [await logged(combats), await logged(10 * combats)];
  const [few, many] = [combats, 10 * combats].map((each) => each.toLocaleString('en'));
  report(
    `memory, ${many} logged duels against ${few}`,
    large.megabytes / small.megabytes,
    '×',
    1.2,
    `${large.megabytes.toFixed(0)} MB against ${small.megabytes.toFixed(0)}; ${checksumOfRun(large.output)}`,
  );
  report(`memory, ${many} logged duels`, large.megabytes, 'MB', 500);
}
