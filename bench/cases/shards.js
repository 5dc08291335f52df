// A run of the most shards would take hours to play, so this one has links to the files of a single shard.
import { linkSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashResult, rowsIn } from '../../dist/store/run/manifest.js';
import { bestOfEach, command, inProject, inScratchFolder, report } from '../measure.js';

const SHARDS = 10_000;
const ONE_SHARD = '8192';

function multiply(directory) {
  const file = join(directory, 'manifest.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  const { summary } = manifest;
  const [{ count, files }] = manifest.shards;
  const linked = (index) => (stored) => {
    const path = stored.path.replace('/000000', `/${String(index).padStart(6, '0')}`);
    if (index > 0) linkSync(join(directory, stored.path), join(directory, path));
    return { ...stored, path };
  };
  manifest.shards = Array.from({ length: SHARDS }, (_, index) => ({
    first: index * count,
    count,
    files: Object.fromEntries(Object.entries(files).map(([table, each]) => [table, each.map(linked(index))])),
  }));
  manifest.combats = manifest.loggedCombats = summary.loggedCombats = SHARDS * count;
  summary.events = SHARDS * rowsIn(files.events);
  for (const side of summary.sides) side.winRate = side.wins / manifest.combats;
  writeFileSync(file, JSON.stringify({ ...manifest, resultHash: hashResult(manifest) }, null, 2));
}

for (const kind of ['as written', 'compacted']) {
  await inScratchFolder(async (folder) => {
    const directory = join(folder, 'run');
    await command('run', inProject('scenarios/shield-duel.yaml'), '-n', ONE_SHARD, '--out', directory);
    if (kind === 'compacted') await command('compact', directory);
    multiply(directory);
    const query = () => command('query', directory, 'SELECT * FROM events WHERE combat = 7');
    const [best] = await bestOfEach([query], 3);
    report(`one combat of 10,000 shards, ${kind}`, best.seconds, 's', 1, 'the whole process');
  });
}
