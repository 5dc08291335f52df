import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { compare, runBatch, solve, sweep, verifyRun } from '../../../src/index.js';
import { compareDocument } from '../../../src/analysis/compare/document.js';
import { runDocument } from '../../../src/analysis/run/document.js';
import { outcomesOf } from '../../../src/analysis/run/outcomes.js';
import { solveDocument } from '../../../src/analysis/solve/document.js';
import { sweepDocument } from '../../../src/analysis/sweep/document.js';
import { percent } from '../../../src/base/numbers.js';
import { binsOf } from '../../../src/stats/histogram.js';
import { hashResult } from '../../../src/store/run/manifest.js';
import { trueSummaryOf } from '../../../src/store/verify/verify-run.js';
import { heatColour, OKABE_ITO } from '../../../src/views/colours.js';
import { toMarkdown } from '../../../src/views/markdown.js';
import { right, scenarioOf } from '../../batch/helpers.js';
import { parse } from 'yaml';

const FEW = { combats: 60, workers: 1 };
const SAMPLED = { ...FEW, method: 'sampled', directory: null };
const written = (name) => parse(readFileSync(`scenarios/${name}.yaml`, 'utf8'));
const example = (name) => scenarioOf(written(name));
const run = async (scenario) => right(await runBatch(scenario, { ...FEW, log: false }));

const chartsIn = ({ blocks }) =>
  blocks.flatMap((block) => block.chart ?? (block.blocks ? chartsIn(block) : []));
const chartText = ({ axis, x, y, alt, caption, rows = [], legend = [] }) =>
  [axis, x, y, alt, caption, ...[...rows, ...legend].map(({ label }) => label)].join(' ');
const allText = (document) => `${toMarkdown(document)} ${chartsIn(document).map(chartText).join(' ')}`;

const OF_D20 = /\b(fights?|fighters?|combats?|casualties|won|wins?|deaths?|dies|dead|wipe-out)\b/i;

describe.each([
  ['chase', 'chase', 'Thief got away'],
  ['ships', 'engagement', 'Raider took or wrecked its foe'],
  ['odds', 'battle', 'Crown held the field'],
  ['delve', 'encounter', 'Hero slew the monster'],
])('%s is told in its own words', (name, noun, outcome) => {
  function expectOwnWords(document) {
    // These two are events of the games themselves, which a comparison quotes.
    const text = allText(document).replace(/the round is won|Troll is dead/g, '');
    expect(text).not.toMatch(OF_D20);
    expect(text).toContain(noun);
    expect(text).toContain(outcome);
    if (name === 'chase') expect(text).not.toMatch(/\brounds?\b/i);
  }

  it('in a run', async () => {
    const summary = await run(example(name));
    expect(summary.system).toBe(name);
    expect(outcomesOf(summary).map(({ label }) => label)).toContain(outcome);
    expectOwnWords(runDocument(JSON.parse(JSON.stringify(summary))));
  });

  it('in a comparison', async () => {
    const cutShort = scenarioOf({ ...written(name), maxRounds: 1 });
    expectOwnWords(compareDocument(right(await compare(example(name), cutShort, SAMPLED))));
  });

  it('in a sweep', async () => {
    const options = { ...SAMPLED, vary: ['maxRounds=50,60'] };
    expectOwnWords(sweepDocument(right(await sweep(`scenarios/${name}.yaml`, options))));
  });

  if (name === 'ships' || name === 'delve')
    it('in its exact odds', () => expectOwnWords(solveDocument(right(solve(example(name))))));
});

describe("a party's result", () => {
  // The ogre never misses or falls, and kills one in the only round.
  const scenario = scenarioOf({
    game: { scores: { hp: 1 }, turn: { if: 'side = 2', do: { out: 'dead' } } },
    maxRounds: 1,
    sides: [
      { name: 'Party', fighters: [{ name: 'Guard', count: 4 }] },
      { name: 'Foe', fighters: [{ name: 'Ogre' }] },
    ],
  });

  it('leads with the chance that anyone dies, and not with the share who do', async () => {
    const summary = await run(scenario);
    expect(summary.sides[0].casualties.dead).toBe(0.25);
    for (const document of [runDocument(summary), solveDocument(right(solve(scenario)))]) {
      expect(document.headline).toMatch(/^At least one member of Party dies in 100% of fights\. /);
      const [anyone, each] = chartsIn(document);
      expect(anyone.rows.map(({ label, text }) => `${label}: ${text}`)).toEqual([
        'At least one dies: 100%',
        'All die: 0%',
      ]);
      expect(each.rows.map(({ label }) => label)).toEqual(['Guard 1', 'Guard 2', 'Guard 3', 'Guard 4']);
      expect(each.rows.reduce((sum, { parts }) => sum + parts[0].value, 0)).toBeCloseTo(1, 9);
    }
  });

  it('has a histogram of its length, with nothing stored', async () => {
    expect(chartsIn(runDocument(await run(scenario))).at(-1).bins).toEqual([{ from: 1, to: 1, share: 1 }]);
  });

  it('leads the same way in an expedition', async () => {
    const summary = await run(example('barrow'));
    expect(runDocument(summary).headline).toMatch(
      new RegExp(
        `^At least one member of Party dies in ${percent(summary.expedition.anyDeath.rate)} of expeditions`,
      ),
    );
  });
});

it('gathers lengths that span more than 60 values into wider bins', () => {
  expect(
    binsOf([
      [1, 2],
      [2, 3],
      [2, 1],
      [61, 1],
    ]),
  ).toEqual([
    { from: 1, to: 2, count: 6 },
    { from: 61, to: 62, count: 1 },
  ]);
});

it('opens a stored run whose summary spells out its words, and tells it in them', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tiltyard-words-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const directory = join(folder, 'run');
  right(await runBatch(example('chase'), { ...FEW, directory }));
  const file = join(directory, 'manifest.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  const { system, ...figures } = manifest.summary;
  manifest.summary = { ...figures, words: { combat: 'chase' } };
  manifest.resultHash = hashResult(manifest);
  writeFileSync(file, JSON.stringify(manifest));
  expect(right(await verifyRun(directory)).problems).toEqual([]);
  expect(await trueSummaryOf({ directory, manifest })).toEqual({ ...figures, system });
});

it('tells a campaign as ruined or not', async () => {
  const summary = await run(example('ship-on-credit'));
  const [ruined, ...rest] = outcomesOf(summary);
  expect([ruined, ...rest].map(({ label }) => label)).toEqual(['Ruined', 'Not ruined', 'Unresolved']);
  expect(ruined.rate).toBe(summary.campaign.ruin.value);
  expect(ruined.count).toBeGreaterThan(0);
  expect(ruined.count + rest[0].count + rest[1].count).toBe(FEW.combats);
  expect(summary.system).toBeUndefined();
});

it('gives a side one colour in a run, its exact odds, a comparison and a heat map', async () => {
  const { vermilion, blue } = OKABE_ITO;
  const duel = example('shield-duel');
  const summary = await run(duel);
  const firstTwo = (rows) => rows.slice(0, 2).map((row) => row.colour ?? row.parts[0].colour);
  const documents = [
    runDocument(summary),
    solveDocument(right(solve(duel))),
    compareDocument(right(await compare(duel, duel, SAMPLED))),
  ];
  for (const rows of [outcomesOf(summary), ...documents.map((each) => chartsIn(each)[0].rows)])
    expect(firstTwo(rows)).toEqual([vermilion, blue]);

  const vary = ['Aldous.hp=1,2', 'Berta.hp=1,2'];
  const [map] = chartsIn(
    sweepDocument(right(await sweep('scenarios/shield-duel.yaml', { ...SAMPLED, vary }))),
  );
  // Its figures are Red's wins.
  expect(heatColour(0.9, map)).toContain(vermilion);
  expect(heatColour(0.1, map)).toContain(blue);
});
