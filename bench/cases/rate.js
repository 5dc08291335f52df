import { rateBestiary } from '../../dist/analysis/rate/rate.js';
import { ScenarioFile } from '../../dist/load/scenario-file.js';
import { readBestiary } from '../../dist/scenario/bestiary/read-bestiary.js';
import { BESTIARY } from '../../dist/scenario/library/bestiary.js';
import { inProject, report, timed, valueOf } from '../measure.js';

const FIFTH = 'goblin orc wolf skeleton zombie ghoul ogre troll young-green-dragon adult-red-dragon'.split(
  ' ',
);

const bestiaryOf = (monsters, game) =>
  valueOf(readBestiary([{ content: JSON.stringify({ bestiaryFormat: 1, game, monsters }, null, 1) }]));

const twoHundred = (monsters) => Array.from({ length: 200 }, (_, index) => monsters[index % monsters.length]);

const templates = FIFTH.map((like) => ({ name: like, like }));

for (const [game, monsters, party] of [
  ['d20', [...BESTIARY.values()]],
  ['5e', templates],
  ['5e', templates, valueOf(ScenarioFile.open(inProject('scenarios/5e.yaml')))],
]) {
  const { seconds, cpu, result } = await timed(() =>
    rateBestiary(bestiaryOf(twoHundred(monsters), game), { workers: 2, party }),
  );
  const margins = valueOf(result)
    .monsters.map(({ rating, interval: [low, high] }) => (50 * (high - low)) / rating)
    .sort((a, b) => a - b);
  const detail = `${cpu.toFixed(0)} s of CPU, median margin ${margins[100].toFixed(1)}%`;
  const what = `rate: 200 monsters of ${game}${party ? ' and a party' : ''} on two threads`;
  report(what, seconds, 's', party ? undefined : 120, detail);
}
