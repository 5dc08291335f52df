import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit, balance } from '../../../dist/index.js';
import { balanceDocument } from '../../../src/analysis/balance/document.js';
import { toMarkdown } from '../../../src/views/markdown.js';
import { inEmptyDirectory } from '../../cli/tiltyard.js';
import { right } from '../../support/solver.js';

const { cwd, command } = inEmptyDirectory();
let files = 0;
function save(content, name = `${files++}.yaml`) {
  writeFileSync(join(cwd, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(cwd, name);
}
const QUICK = { workers: 1, combats: 2000 };
const balanced = async (content, options = {}) =>
  right(await balance(save(content), { ...QUICK, ...options }));
const json = async (...args) => JSON.parse((await command(...args, '--json')).stdout);

/** Both strike at once, and one hit fells. With chances a and b to hit, the wins are as a(1 - b) to b(1 - a). */
const GAME = {
  scores: { hp: { default: 1, min: 1, max: 1 }, skill: { default: 5, min: 1, max: 9, better: 'higher' } },
  options: { faces: { default: 10, min: 10, max: 20 } },
  order: 'together',
  turn: { if: 'd(faces) <= skill', do: { hurt: 1 } },
  out: 'hp <= 0',
};
const duel = (a, b, top = {}) => ({
  game: GAME,
  ...top,
  sides: [
    { name: 'Red', fighters: [{ name: 'Ann', skill: a }] },
    { name: 'Blue', fighters: [{ name: 'Bo', skill: b }] },
  ],
});
const changesOf = ({ proposals }) =>
  proposals.map(({ changes }) => changes.map(({ path, to }) => `${path}=${to}`).join());

test('each way to make the skills equal is proposed, the single changes first', async () => {
  const result = await balanced(duel(6, 4));
  // 0.6 × 0.6 less 0.4 × 0.4, over the 0.76 of rounds that end the fight.
  expect(result.before.spread).toBeCloseTo(0.2 / 0.76, 6);
  expect(result.verdict).toBe('met');
  expect(changesOf(result).slice(0, 2).sort()).toEqual(['Ann.skill=4', 'Bo.skill=6']);
  expect(result.proposals[0]).toMatchObject({ method: 'exact', spread: expect.closeTo(0, 6) });
});

test('what is locked stays, and a lock that names nothing is refused', async () => {
  expect(changesOf(await balanced(duel(6, 4), { lock: ['red'] }))).toEqual(['Bo.skill=6']);
  const { status, stderr } = await command('balance', save(duel(6, 4)), '--lock', 'skil');
  expect([status, stderr]).toEqual([2, expect.stringContaining('skill')]);
});

test('an even fight needs no change', async () => {
  const result = await balanced(duel(5, 5));
  expect([result.verdict, changesOf(result)]).toEqual(['already-met', ['']]);
});

test('says when nothing in reach is enough, and an added knob reaches further', async () => {
  const file = save(duel(8, 2));
  const flags = ['-n', '2000', '--workers', '1', '--lock', 'Ann,rules'];
  const { status, stdout } = await command('balance', file, ...flags);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/Nothing in reach is enough[^]*skill from 2 to 5/),
  ]);
  expect(changesOf(await json('balance', file, ...flags, '--vary', 'Bo.skill=1..9'))).toEqual(['Bo.skill=8']);
});

test('meets a stated goal', async () => {
  // Against 5, a skill of 7 wins 0.35 / 0.85 = 41%, 6 wins 37.5% and 8 wins 44%.
  const result = await balanced(duel(5, 5), { goal: 'Red wins between 40 and 42%', lock: ['Bo', 'rules'] });
  expect(changesOf(result)).toEqual(['Ann.skill=7']);
});

test('a sampled proposal gives its spread from another folder, with its game file and --rule', async () => {
  mkdirSync(join(cwd, 'own'));
  save(GAME, 'own/game.yaml');
  save({ ...duel(6, 4), game: 'game.yaml' }, 'own/duel.yaml');
  const flags = ['-n', '3000', '--seed', '7', '--workers', '1'];
  const asked = ['--method', 'sampled', '--rule', 'faces=12', '--out', 'out'];
  const { proposals } = await json('balance', 'own/duel.yaml', ...flags, ...asked);
  expect(proposals[0].diff).not.toContain(cwd);
  for (const file of [save(proposals[0].scenario), 'out/proposal-1.yaml']) {
    const { sides } = await json('run', file, ...flags, '--no-log');
    expect(Math.abs(sides[0].winRate - sides[1].winRate)).toBeCloseTo(proposals[0].spread, 12);
  }
  expect(JSON.parse(readFileSync(join(cwd, 'out/proposal-1.yaml'), 'utf8')).rules).toEqual({ faces: 12 });
});

test('a roster is evened, and the audit agrees', async () => {
  const roster = [5, 7, 5].map((skill, index) => ({ name: `Kit ${index}`, skill }));
  const result = await balanced({ game: GAME, roster }, { proposals: 1 });
  expect(changesOf(result)).toEqual(['Kit 1.skill=5']);
  const { kits } = right(
    await audit(save(result.proposals[0].scenario), { ...QUICK, only: ['roster'] }),
  ).roster;
  expect(kits.map(({ rating }) => rating)).toEqual([0.5, 0.5, 0.5].map((half) => expect.closeTo(half, 6)));
});

test("an audit's finding names the command that mends it, here by a price", async () => {
  // Under soak the two are the same weapon, and the sword costs 10 to the mace's 5.
  const file = save('roster: { base: { hp: 1 }, weapons: [mace, sword] } # two alike\n', 'alike.yaml');
  const [finding] = (await json('audit', 'alike.yaml', '--only', 'never-worth-taking', '--workers', '1'))
    .findings;
  expect(finding.mend).toMatch(/tiltyard balance alike\.yaml --goal .none is dominated.$/);
  expect(finding.detail).toContain(finding.mend);
  const result = right(
    await balance(file, { ...QUICK, goal: 'none is dominated', lock: ['rules'], proposals: 2 }),
  );
  expect(changesOf(result).sort()).toEqual(['weapons.mace.gold=10', 'weapons.sword.gold=5']);
  expect(result.proposals[0].text).toContain('# two alike');
  const text = toMarkdown(balanceDocument(result));
  expect(text).toContain('The number of kits never worth taking goes from 1 to 0.');
  expect(text).not.toMatch(/spread/);
});

test('a campaign is refused with the reason', async () => {
  const { status, stderr } = await command('balance', 'campaign');
  expect([status, stderr]).toEqual([2, expect.stringContaining('Use tune')]);
});

test('a goal for one side is told in its win rate', async () => {
  // Against 5, a skill of 5 wins 0.25 / 0.75, and one of 7 wins 0.35 / 0.85.
  const flags = ['-n', '2000', '--workers', '1', '--lock', 'Bo,rules', '--goal', 'Red wins 40-42%'];
  const { stdout } = await command('balance', save(duel(5, 5)), ...flags);
  expect(stdout.replaceAll('\n', ' ')).toContain('The win rate of Red goes from 33.3% to 41.2%.');
});

test('a crossed roster is not evened by making its values one', async () => {
  const result = await balanced({ game: GAME, roster: { skill: [3, 7] } }, { lock: ['rules'] });
  expect(result.knobs.map(({ values }) => values)).toEqual([
    [0, 1, 2, 4, 5],
    [6, 8, 9, 10],
  ]);
  // 5 against 6 scores 0.35 / 0.8 = 43.75%.
  expect([result.verdict, changesOf(result)]).toEqual(['none', ['roster.skill.0=5,roster.skill.1=6']]);
});
