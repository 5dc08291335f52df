import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bestOfEach, command, inProject, inScratchFolder, report } from '../measure.js';

const reference = JSON.parse(readFileSync(inProject('test/fixtures/reference-odds.json'), 'utf8'));
const named = (name) => reference.find((each) => each.name === name).scenario;
const duel = named('shield against greatsword');
const duelWith = (change) => ({
  sides: duel.sides.map((side) => ({ fighters: [{ ...side.fighters[0], ...change }] })),
});

await inScratchFolder(async (folder) => {
  const solved = (scenario) => () => {
    const file = join(folder, 'scenario.json');
    writeFileSync(file, JSON.stringify(scenario));
    return command('solve', file);
  };
  // Start-up is the whole of the same command on a fight with nothing to solve.
  const [startUp] = await bestOfEach([
    solved({
      ...duelWith({ hp: 1, weapon: 'fists' }),
      rules: { 'exploding-criticals': false },
      maxRounds: 1,
    }),
  ]);
  report('solve: start-up', startUp.seconds, 's');
  for (const [work, scenario, goal, repeats] of [
    ['the shield duel', duel, 0.3, 5],
    ['ogre against gnoll', named('ogre against gnoll'), 1, 3],
    ['a duel of 40 hit points each', duelWith({ hp: 40 }), 5, 2],
    ['two against two', duelWith({ count: 2 }), 30, 1],
  ]) {
    const [{ seconds, megabytes, output }] = await bestOfEach([solved(scenario)], repeats);
    const detail = `${output.states} states, ${megabytes.toFixed(0)} MB, first side ${output.sides[0].winProbability.toFixed(10)}`;
    report(`solve: ${work}`, seconds - startUp.seconds, 's more', goal, detail);
  }
});
