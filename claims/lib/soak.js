// Claims about the default ruleset.
import { asked, blow, pinned, rate, underBestPlay } from './measure.js';
import { above, all, amount, below, chance, near } from './verdict.js';

export const soak = [
  {
    number: 1,
    rules: 'soak',
    claim: 'A sword and shield over a gambeson usually beats a greatsword and mail.',
    reading: 'A duel at level 1, with 6 hit points each.',
    async examine() {
      const shield = await pinned('01-shield-duel', 'wins: Shield');
      const greatsword = await pinned('01-shield-duel', 'wins: Greatsword');
      return {
        figures: [chance('The shield wins', shield), chance('The greatsword wins', greatsword)],
        tests: { 'The shield wins over half of the duels': above(shield, 0.5) },
      };
    },
  },
  {
    number: 2,
    rules: 'soak',
    claim: 'It took luck for that shield-bearer to beat the greatsword and a second swordsman at once.',
    reading: 'Both foes wear mail and have no shield. Luck means winning as the underdog.',
    async examine() {
      const wins = await pinned('02-two-foes', 'wins: Shield');
      return {
        figures: [chance('The shield wins', wins), amount('Fights for each such win', 1 / wins.value)],
        tests: {
          'The shield can win, but in under half of the fights': all(above(wins, 0), below(wins, 0.5)),
        },
      };
    },
  },
  {
    number: 3,
    rules: 'soak',
    claim: 'Given plate, the greatsword takes two duels out of three.',
    reading: 'The duel of claim 1, with plate in place of mail.',
    async examine() {
      const greatsword = await pinned('03-plate', 'wins: Greatsword');
      const shield = await pinned('03-plate', 'wins: Shield');
      return {
        figures: [chance('The greatsword wins', greatsword), chance('The shield wins', shield)],
        tests: { 'The greatsword wins within 5 points of two in three': near(greatsword, 2 / 3, 0.05) },
      };
    },
  },
  {
    number: 4,
    rules: 'soak',
    claim: 'With plate and more levels, the greatsword becomes a strong favourite.',
    reading: 'The shield-bearer stays at level 1. A strong favourite wins over three duels in four.',
    async examine() {
      const wins = [];
      for (const name of ['03-plate', '04-level-2', '04-level-3', '04-level-4'])
        wins.push(await pinned(name, 'wins: Greatsword'));
      const from = wins.findIndex((each) => above(each, 0.75)) + 1;
      return {
        figures: [
          ...(from > 0 ? [amount('First level as a strong favourite', from)] : []),
          ...wins.map((each, index) => chance(`Wins at level ${index + 1}`, each)),
        ],
        tests: { 'The greatsword wins over 75% by level 4': above(wins[3], 0.75) },
      };
    },
  },
  {
    number: 5,
    rules: 'soak',
    claim: 'Attackers would sooner wound, so far fewer than 1 hit in 36 breaks a shield.',
    reading:
      'The greatsword of claim 1 makes the best choice every time, in a short duel and a long one. Far fewer means under 1 hit in 72.',
    async examine() {
      // Only hits on a whole shield roll its die. The interval treats them as independent, which is approximate.
      const sql = `SELECT count(*) FILTER (type = 'shield-broken') AS k,
        count(*) FILTER (type = 'die-rolled' AND rule = 'shield-soak') AS n FROM events`;
      const [figures, tests, notes] = [[], {}, []];
      for (const hp of [6, 14]) {
        const never = `05-never-break-${hp}-hp`;
        const { wins, advice, row } = await underBestPlay(never, 'Greatsword', sql);
        const at = `At ${hp} hit points`;
        figures.push(
          chance(`${at}: hits on the shield that break it`, rate(row)),
          chance(`${at}: wins by never breaking`, await pinned(never, 'wins: Greatsword')),
          chance(
            `${at}: wins by always breaking`,
            await pinned(`05-always-break-${hp}-hp`, 'wins: Greatsword'),
          ),
          chance(`${at}: wins by the best choice`, wins),
        );
        const lines = advice.flatMap((each) => each.lines);
        const said = lines.map(({ when, take }) =>
          when.length > 0 ? `${take} if ${when.join(' and ')}` : `always ${take}`,
        );
        notes.push(`${at}, the solver's rule of thumb is: ${said.join('; ')}.`);
        tests[`${at} each, under 1 hit in 72 breaks the shield`] = below(rate(row), 1 / 72);
      }
      return { figures, tests, notes };
    },
  },
  {
    number: 6,
    rules: 'soak',
    claim: "One ogre's blow in four passes even the best roll of a shield.",
    reading: 'The share of hits that do more than 6. By the rules, that is a 7 or an 8 on a d8.',
    async examine() {
      const { dropsPerHit } = blow('06-seven-or-more');
      return {
        figures: [
          chance('Hits that pass a shield roll of 6', dropsPerHit),
          chance('Hits that pass the shield, whatever it rolls', blow('06-real-shield').dropsPerHit),
        ],
        tests: { 'Exactly a quarter of hits pass a 6': near(dropsPerHit, 1 / 4) },
      };
    },
  },
  {
    number: 7,
    rules: 'soak',
    claim: 'A critical is about twice as likely to explode in two hands.',
    reading: 'By the rules, one d6 shows a 6 in 6 ways of 36, and the better of two in 11.',
    async examine() {
      const [one, two] = ['07-one-hand', '07-two-hands']
        .map(blow)
        .map(({ dropProbability, criticalProbability }) => dropProbability / criticalProbability);
      return {
        figures: [
          amount('Times as likely', two / one),
          chance('In one hand', one),
          chance('In two hands', two),
        ],
        tests: { 'The ratio is from 1.75 to 2.25': near(two / one, 2, 0.25) },
      };
    },
  },
  {
    number: 8,
    rules: 'soak',
    claim: "No level is safe from a single orc's arrow, and no dragon from a novice.",
    reading:
      'Only that it can happen. A critical explodes without limit, so each 6 more hit points divide the chance by 6. The fighters have 24 and 46 hit points, and the dragon 45.',
    async examine() {
      const fifth = await pinned('08-arrow-level-5', 'wins: Orc');
      const tenth = await pinned('08-arrow-level-10', 'wins: Orc');
      const novice = await pinned('08-dragon', 'wins: Novice');
      return {
        figures: [
          chance('One arrow kills at level 10', tenth),
          chance('One arrow kills at level 5', fifth),
          chance('The novice beats the dragon', novice),
        ],
        tests: {
          'The arrow has some chance at both levels': all(above(fifth, 0), above(tenth, 0)),
          'The novice has some chance': above(novice, 0),
        },
      };
    },
  },
  {
    number: 9,
    rules: 'soak, weapon-initiative',
    claim: 'No kit keeps you alive as well as a spear and a shield.',
    reading: 'Four kits, each worn with mail, meet the same foe in mail with a sword and shield.',
    async examine() {
      const figures = [];
      for (const kit of ['spear-and-shield', 'sword-and-shield', 'two-handed-spear', 'greatsword'])
        figures.push(
          chance(`Dies with ${kit.replaceAll('-', ' ')}`, await pinned(`09-${kit}`, 'deaths: Hero')),
        );
      const [spear, ...others] = figures;
      return {
        figures,
        tests: { 'Spear and shield dies least': all(...others.map((each) => below(spear, each))) },
      };
    },
  },
  {
    number: 10,
    rules: 'soak',
    claim: 'Three fighters with mail and shields should beat three brigands with clubs, but at some risk.',
    reading: 'All are at level 1, and the brigands have no armour. No one runs.',
    async examine() {
      const wins = await pinned('10-brigands', 'wins: Party');
      const sql = `SELECT count(DISTINCT combat) FILTER (fighter < 3 AND status = 'dead') AS k,
        count(DISTINCT combat) AS n FROM fates`;
      const loss = rate((await asked('10-brigands', [sql]))[0]);
      return {
        figures: [chance('At least one of the three dies', loss), chance('The three win', wins)],
        tests: {
          'They win over 90% of fights': above(wins, 0.9),
          'One of them dies in over 5% of fights': above(loss, 0.05),
        },
      };
    },
  },
];
