import { queryRun } from '../../dist/index.js';
import { duel, insist, orThrow, scenarioOf } from '../lib/lab.js';

const COMBATS = 2000;
const FIGHTER = { class: 'fighter', armour: 'mail' };
const SYSTEMS = [
  { system: 'hit points', run: 'hit-points', keys: {}, gear: { weapon: 'sword' } },
  { system: 'degrees', run: 'degrees', keys: { system: 'degrees' }, gear: {} },
];
const share = (name, condition) => `
  count(*) FILTER (${condition}) / count(*) AS ${name},
  wilson_low(count(*) FILTER (${condition}), count(*)) AS ${name}_low,
  wilson_high(count(*) FILTER (${condition}), count(*)) AS ${name}_high`;
const OUTCOMES = `
  SELECT ${share('wins', "winner = 'Ada'")}, ${share('deadly', 'deaths > 0')}
  FROM combats JOIN (SELECT combat, count(*) FILTER (status = 'dead') AS deaths FROM fates GROUP BY combat) USING (combat)`;

export default async function degrees({ store }) {
  const levels = [];
  for (const { system, run, keys, gear } of SYSTEMS) {
    for (const level of [1, 2, 3, 4]) {
      const sides = duel({ name: 'Ada', ...FIGHTER, ...gear, level }, { name: 'Bram', ...FIGHTER, ...gear });
      const name = level === 1 ? run : `${run}-${level}`;
      const { directory } = await store(name, scenarioOf({ ...keys, sides }), {
        combats: COMBATS,
        log: level === 1,
      });
      levels.push({ system, level, ...orThrow(await queryRun(directory, OUTCOMES)).rows[0] });
    }
  }
  const [hitPoints, opposed] = levels.filter(({ level }) => level === 1);
  insist(opposed.deadly_high < hitPoints.deadly_low, 'fewer duels end in a death under degrees');
  insist(opposed.deadly_low > 0.5, 'most duels under degrees still end in a death');
  return { levels, combats: COMBATS };
}
