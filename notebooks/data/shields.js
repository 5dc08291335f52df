import { listRules, queryRun, solve } from '../../dist/index.js';
import { duel, insist, orThrow, scenarioOf } from '../lib/lab.js';

const PLAIN = { armour: 'leather', weapon: 'sword' };
const COMBATS = 2000;

const against = (kit, rules) =>
  scenarioOf({ rules, sides: duel({ name: 'Bearer', ...PLAIN, ...kit }, { name: 'Foe', ...PLAIN }) });

/** What the first side gains on an even fight, with a draw as half a win. */
function gain(scenario) {
  const [own, foe] = orThrow(solve(scenario)).sides;
  return (own.winProbability - foe.winProbability) / 2;
}

export default async function shields({ store }) {
  const rules = [];
  for (const { id, summary, needs } of orThrow(listRules()).rules.filter((rule) => rule.slot === 'shield')) {
    const inForce = Object.fromEntries([id, ...needs].map((rule) => [rule, true]));
    const scenario = against({ shield: 'shield' }, inForce);
    const { directory } = await store(id, scenario, { combats: COMBATS });
    const [bearer, foe] = orThrow(
      await queryRun(
        directory,
        `SELECT avg((dealt > 0)::INT) AS hurt, avg(dealt) AS dealt FROM blows GROUP BY defender ORDER BY defender`,
      ),
    ).rows;
    rules.push({ id, summary, needs, gain: gain(scenario), bearer, foe });
  }
  rules.sort((a, b) => b.gain - a.gain);
  const armour = ['mail', 'plate'].map((name) => ({ name, gain: gain(against({ armour: name }, {})) }));
  const of = (id) => rules.find((rule) => rule.id === id);
  insist(Math.abs(of('shield-none').gain) < 1e-9, 'the duel is even when a shield does nothing');
  insist(of('shield-ac').gain > 0 && rules[0].gain > 2 * of('shield-ac').gain, 'the choice of rule matters');
  return { rules, armour, combats: COMBATS };
}
