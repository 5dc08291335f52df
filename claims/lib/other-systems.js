// Claims about the systems without hit points.
import { asked, pinned, rate } from './measure.js';
import { above, all, amount, below, chance, near } from './verdict.js';

const FATAL = ['death', 'mortal-wound', 'collapse'];

/** The chance of any of some endings that exclude one another. Adding their intervals errs on the wide side. */
const sum = (figures) =>
  figures.reduce((a, b) => ({ ...a, value: a.value + b.value, low: a.low + b.low, high: a.high + b.high }));

export const otherSystems = [
  {
    number: 23,
    rules: 'degrees',
    claim: 'The first round hardly ever wounds a rested fighter of level 1.',
    reading: 'One unarmoured fighter meets one orc. Only a 12 against a 1 wounds, and only a flesh wound.',
    async examine() {
      const wounded = await pinned('23-against-an-orc', 'measures.flesh-wounds: Fighter');
      return {
        figures: [chance('Wounded in the first round', wounded)],
        tests: { 'The chance is under 2%': below(wounded, 0.02) },
      };
    },
  },
  {
    number: 24,
    rules: 'degrees',
    claim: 'Fights are over sooner than with hit points, and flight ends more of them than death does.',
    reading:
      'Two equal first-level fighters, beside two swordsmen under soak. A mortal wound or a collapse counts as death.',
    async examine() {
      const [figures, tests] = [[], {}];
      for (const [kit, words] of [
        ['unarmoured', 'Unarmoured'],
        ['mail', 'In mail'],
      ]) {
        const degrees = (label) => pinned(`24-degrees-${kit}`, label);
        const rounds = await degrees('rounds');
        const hitPoints = await pinned(`24-hit-points-${kit}`, 'rounds');
        const flight = await degrees('measures.ended-by-flight');
        const fatal = [];
        for (const ending of FATAL) fatal.push(await degrees(`measures.ended-by-${ending}`));
        figures.push(
          amount(`${words}: mean rounds under degrees`, rounds),
          amount(`${words}: mean rounds under hit points`, hitPoints),
          chance(`${words}: ends in flight`, flight),
          chance(`${words}: ends in death`, sum(fatal)),
        );
        tests[`${words}, degrees takes fewer rounds`] = below(rounds, hitPoints);
        tests[`${words}, flight is commoner than death`] = above(flight, sum(fatal));
      }
      return { figures, tests };
    },
  },
  {
    number: 25,
    rules: 'degrees',
    claim: 'Fighters far apart in level no longer have a real contest.',
    reading:
      'No contest means that the weaker wins under 1 duel in 20. Levels stop at 4, so a tenth is made by carrying on their bonuses.',
    async examine() {
      const figures = [];
      for (const level of [4, 2, 10])
        figures.push(
          chance(`Level 1 beats level ${level}`, await pinned(`25-level-${level}`, 'wins: Novice')),
        );
      const [fourth, second, tenth] = figures;
      return {
        figures,
        tests: {
          'Level 4 against level 1 is no contest, though level 2 is one': all(
            below(fourth, 0.05),
            above(second, 0.05),
          ),
          'Level 10 against level 1 is no contest': below(tenth, 0.05),
        },
      };
    },
  },
  {
    number: 26,
    rules: 'ships',
    claim: 'Every duel of ships closes with an escape, a boarding or a crash landing.',
    reading: 'A raider meets a trader that runs once it is damaged. Both ships can be lost at once.',
    async examine() {
      const ending = (...ids) => `SELECT count(DISTINCT combat) AS n,
        count(DISTINCT combat) FILTER (measure IN ('${ids.join("', '")}') AND value > 0) AS k FROM measures`;
      const ids = ['escaped', 'boarded', 'crashed'];
      const [any, ...each] = (await asked('26-ships', [ending(...ids), ...ids.map((id) => ending(id))])).map(
        rate,
      );
      const unresolved = await pinned('26-ships', 'unresolved');
      return {
        figures: [
          chance('Ends in one of the three', any),
          ...each.map((figure, index) =>
            chance(`A ship ${ids[index] === 'boarded' ? 'was ' : ''}${ids[index]}`, figure),
          ),
          chance('Never ends', unresolved),
        ],
        tests: {
          'No duel in the sample ends another way': near(any.value, 1),
          'No duel goes on without end': near(unresolved, 0),
        },
      };
    },
  },
];
