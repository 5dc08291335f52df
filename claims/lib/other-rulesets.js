// Claims about the remaining d20 rulesets.
import { asked, blow, pinned, rate, seen } from './measure.js';
import { above, all, amount, below, chance, near, not } from './verdict.js';

export const otherRulesets = [
  {
    number: 17,
    rules: 'roll-under',
    claim: 'Against rating 3, attack value 14 hits with 4 to 14. A shield at 12 stops a 7 with 8 to 12.',
    reading:
      'By the rules, a hit is over the rating and a block is over the hit, each up to the attack value.',
    async examine() {
      const [hits, blocks] = await asked('17-hit-and-block', [
        `SELECT min(value) AS least, max(value) AS most FROM events WHERE type = 'attack-hit' AND actor = 0`,
        `SELECT min(block.value) AS least, max(block.value) AS most
         FROM events hit JOIN rolls block USING (combat) JOIN combats USING (combat)
         WHERE hit.type = 'attack-hit' AND hit.actor = 0 AND hit.value = 7
           AND block.rule = 'shield-block' AND winner IS NULL`,
      ]);
      const { hitProbability } = blow('17-hit-and-block');
      return {
        figures: [
          chance('Attacks that hit', hitProbability),
          amount('Lowest roll that hit', seen(hits.least, hits)),
          amount('Highest roll that hit', seen(hits.most, hits)),
          amount('Lowest roll that blocked a 7', seen(blocks.least, blocks)),
          amount('Highest roll that blocked a 7', seen(blocks.most, blocks)),
        ],
        tests: {
          'The 11 rolls from 4 to 14 hit': all(
            near(hits.least, 4),
            near(hits.most, 14),
            near(hitProbability, 0.55),
          ),
          'Rolls from 8 to 12 block a 7': all(near(blocks.least, 8), near(blocks.most, 12)),
        },
      };
    },
  },
  {
    number: 18,
    rules: 'roll-under',
    claim: 'The unarmoured should take a shield, and those in full plate a poleaxe.',
    reading:
      'Sword and shield meets poleaxe, at level 3 with 10 hit points, in the same armour. Full plate is rating 10.',
    async examine() {
      const figures = [];
      for (const armour of ['no-armour', 'full-plate'])
        for (const side of ['Shield', 'Poleaxe'])
          figures.push(
            chance(
              `${side} wins in ${armour.replace('-', ' ')}`,
              await pinned(`18-${armour}`, `wins: ${side}`),
            ),
          );
      return {
        figures,
        tests: {
          'With no armour, the shield wins more': above(figures[0], figures[1]),
          'In full plate, the poleaxe wins more': above(figures[3], figures[2]),
        },
      };
    },
  },
  {
    number: 19,
    rules: 'player-facing',
    claim: 'Two hands are the better choice in heavy armour, and a shield in light.',
    reading:
      'A first-level fighter with STR 12 meets a monster of 3 hit dice, with a greatsword or a sword and shield.',
    async examine() {
      const figures = [];
      for (const armour of ['plate', 'gambeson'])
        for (const kit of ['two-hands', 'shield'])
          figures.push(
            chance(
              `Wins with ${armour} and ${kit.replace('-', ' ')}`,
              await pinned(`19-${armour}-${kit}`, 'wins: Hero'),
            ),
          );
      return {
        figures,
        tests: {
          'In plate, two hands win more': above(figures[0], figures[1]),
          'In a gambeson, the shield wins more': above(figures[3], figures[2]),
        },
      };
    },
  },
  {
    number: 20,
    rules: 'holmes',
    claim: 'Magic-users die to volleys more than their share, unless someone shields them.',
    reading:
      'Three archers loose three volleys at a magic-user and three fighters in mail, one of whom may guard her.',
    async examine() {
      const deaths = (fighter) =>
        `SELECT count(*) FILTER (status = 'dead') AS k, count(*) AS n FROM fates WHERE fighter = ${fighter}`;
      const [mage, fighter] = (await asked('20-volleys', [2, 0].map(deaths))).map(rate);
      const [guarded, other, bearer] = (await asked('20-shield-bearer', [2, 0, 3].map(deaths))).map(rate);
      return {
        figures: [
          chance('Unguarded, the magic-user dies', mage),
          chance('Unguarded, a fighter dies', fighter),
          chance('Guarded, the magic-user dies', guarded),
          chance('Guarded, a fighter dies', other),
          chance('The shield-bearer dies', bearer),
        ],
        tests: {
          'Unguarded, she dies more often than a fighter': above(mage, fighter),
          'Guarded, she dies no more often than a fighter': not(above(guarded, other)),
        },
      };
    },
  },
  {
    number: 21,
    rules: 'one-hit-die',
    claim: 'Fifty combatants settle their battle in a few rounds.',
    reading: 'Twenty-five a side, of one hit die, with leather, swords and shields. A few is at most 5.',
    async examine() {
      const morale = await pinned('21-with-morale', 'rounds');
      const death = await pinned('21-to-the-death', 'rounds');
      return {
        figures: [
          amount('Mean rounds, with morale 8', morale),
          amount('Mean rounds, if no one flees', death),
        ],
        tests: {
          'With morale 8, the mean is at most 5 rounds': not(above(morale, 5)),
          'If no one flees, the mean is at most 5 rounds': not(above(death, 5)),
        },
      };
    },
  },
  {
    number: 22,
    rules: 'down-casting',
    claim: 'Split all the way down, slots of 4, 2 and 1 give a fifth-level caster 36 magic missiles.',
    reading:
      'By the rules, a slot of level N splits into N. That makes 4 + 2 × (2 + 3) = 14 spells, of 3 missiles each. Splitting two for one makes 12.',
    async examine() {
      const sql = `SELECT count(*) / count(DISTINCT combat) AS missiles FROM events WHERE type = 'hit-points-lost'`;
      const missiles = async (name) => {
        const [row] = await asked(name, [sql], { combats: 100 });
        return seen(row.missiles, row);
      };
      const most = await missiles('22-stops-at-42');
      return {
        figures: [
          amount('Missiles', most),
          amount('Missiles, splitting two for one', await missiles('22-two-for-one')),
        ],
        tests: { 'The caster can reach 36': not(below(most, 36)), 'That is the limit': near(most, 36) },
      };
    },
  },
];
