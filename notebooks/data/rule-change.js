import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { check, compare, solve } from '../../dist/index.js';
import { example, insist, orThrow, scenarioOf } from '../lib/lab.js';

const GOAL = [0.45, 0.55];
const IDEAS = [
  { idea: 'Change nothing', rules: {} },
  { idea: 'Long weapons go sooner', rules: { 'weapon-initiative': true } },
  { idea: 'A die for each weapon', rules: { 'variable-damage': true } },
  { idea: 'Shields soak a d4', rules: { 'shield-soak': { die: 4 } } },
  { idea: 'Shields soak a d3', rules: { 'shield-soak': { die: 3 } } },
  { idea: 'Shields give AC instead', rules: { 'shield-ac': true } },
];

export default async function ruleChange({ store, folder }) {
  const written = { ...parse(readFileSync(example('shield-duel'), 'utf8')), expect: { wins: { Red: GOAL } } };
  const under = (rules) => scenarioOf({ ...written, rules });
  const ideas = IDEAS.map((idea) => ({
    ...idea,
    red: orThrow(solve(under(idea.rules))).sides[0].winProbability,
  }));
  const [today] = ideas;
  const [chosen] = ideas.toSorted((a, b) => Math.abs(a.red - 0.5) - Math.abs(b.red - 0.5));
  const comparison = orThrow(await compare(under({}), under(chosen.rules), { combats: 2000, workers: 1 }));
  await store('before', under({}), { combats: 2000 });
  await store('after', under(chosen.rules), { combats: 2000 });

  const file = join(folder, 'duel.yaml');
  async function step(action, rules, update) {
    writeFileSync(file, stringify({ ...written, rules }));
    const [{ status, expectations, baseline }] = orThrow(await check(file, { update, workers: 1 })).scenarios;
    const saved = JSON.parse(readFileSync(join(folder, 'duel.baseline.json'), 'utf8')).figures;
    return {
      action,
      status,
      goal: expectations[0].verdict,
      baseline: baseline?.verdict ?? 'none yet',
      saved,
    };
  }
  const steps = [
    await step('Record the old rules: check --update', {}, true),
    await step('Make the change: check', chosen.rules, false),
    await step('Accept it: check --update', chosen.rules, true),
    await step('Any day after: check', chosen.rules, false),
  ];
  insist(today.red > GOAL[1], 'Red wins too often today');
  insist(comparison.verdict === 'changed' && comparison.exact, 'compare finds an exact change');
  insist(
    steps.map((each) => each.status).join() === 'failed,failed,passed,passed',
    'check passes once the change is accepted',
  );
  insist(
    steps[1].goal === 'met' && steps[1].baseline === 'odds-moved',
    'the change meets the goal and trips the baseline',
  );
  return { goal: GOAL, ideas, today, chosen, yaml: stringify({ rules: chosen.rules }), comparison, steps };
}
