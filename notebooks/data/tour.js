import { loadScenario, queryRun, solve } from '../../dist/index.js';
import { example, insist, orThrow } from '../lib/lab.js';

export default async function tour({ store }) {
  const { scenario } = orThrow(loadScenario(example('shield-duel')));
  const { directory } = await store('duel', scenario, { combats: 4000 });
  const ask = async (sql) => orThrow(await queryRun(directory, sql)).rows;
  const [shield, greatsword] = await ask(`
    SELECT name, avg(hit::INT) AS hits, avg(rolled) FILTER (hit) AS rolled, avg(dealt) AS dealt
    FROM blows JOIN fighters ON id = attacker GROUP BY name, id ORDER BY id`);
  const absorbers = await ask(`SELECT DISTINCT rule FROM events WHERE type = 'damage-absorbed'`);
  const exact = orThrow(solve(scenario)).sides.map((side) => side.winProbability);
  insist(exact[0] > exact[1], 'Aldous is the favourite');
  insist(
    greatsword.hits > shield.hits && greatsword.rolled > shield.rolled,
    'Berta hits more often, and harder',
  );
  insist(shield.dealt > greatsword.dealt, 'Aldous deals more with each swing');
  insist(absorbers.map((row) => row.rule).join() === 'shield-soak', 'only the shield absorbs damage');
  return { exact };
}
