import { beforeAll, describe, expect, it } from 'vitest';
import { baselineOf } from '../../../dist/analysis/check/baseline.js';
import { judgeBaseline } from '../../../dist/analysis/check/judge.js';
import { estimate } from '../../../dist/analysis/lab/estimate.js';
import { Lab } from '../../../dist/analysis/lab/lab.js';
import { loadScenario } from '../../../dist/batch/load-scenario.js';
import { right } from '../../support/solver.js';
import { DRAW, FIXTURE, ROUNDS, WIN } from './first-blood.js';

const SEEDS = 600;
const { scenario } = right(loadScenario(`${FIXTURE}/first-blood.yaml`));
const lab = new Lab({ workers: 1 });
const samples = [];

beforeAll(async () => {
  for (let seed = 0; seed < SEEDS; seed++)
    samples.push(await estimate(lab, scenario, { method: 'sampled', combats: 400, seed }));
}, 60_000);

describe('over many seeds', () => {
  it.each([
    ['win', WIN],
    ['draw', DRAW],
    ['rounds', ROUNDS],
  ])('the interval for %s covers the truth about 19 times in 20', (kind, truth) => {
    const intervals = samples.map(({ figures }) => figures.find((each) => each.kind === kind).interval);
    const coverage = intervals.filter(([low, high]) => low <= truth && truth <= high).length / SEEDS;
    // Three standard errors of a rate of 95% over 600 seeds.
    expect(Math.abs(coverage - 0.95)).toBeLessThan(0.027);
  });

  it.each(['exact', 'sampled'])(
    'unchanged rules fail no more than one time in a hundred against %s baselines',
    async (method) => {
      const exact = await estimate(lab, scenario, { method: 'exact' });
      const alarms = samples.filter((now, index) => {
        const baseline = baselineOf(scenario, method === 'exact' ? exact : samples.at(index - 1), 0, {
          combats: 1,
          digest: '',
        });
        return (
          judgeBaseline(scenario, now, baseline, false, 0.01 / now.figures.length).verdict !== 'same-odds'
        );
      });
      expect(alarms.length).toBeLessThanOrEqual(SEEDS / 100);
    },
  );
});
