// Claims about bx and its variants.
import { blow, pinned } from './measure.js';
import { above, all, amount, below, chance, near } from './verdict.js';

export const bx = [
  {
    number: 11,
    rules: 'bx-armour',
    claim:
      'Plate lets 8 hit points outlast a 2d8 bite more often than not, but only because it reduces damage.',
    reading:
      'The bite of a monster of 4 hit dice has hit, and may be a critical. Surviving means still standing.',
    async examine() {
      const [reduced, whole] = ['11-with-reduction', '11-without-reduction'].map(
        (name) => 1 - blow(name).dropsPerHit,
      );
      return {
        figures: [chance('Stands, with reduction', reduced), chance('Stands, without it', whole)],
        tests: {
          'With reduction, over half stand': above(reduced, 0.5),
          'Without it, under half do': below(whole, 0.5),
        },
      };
    },
  },
  {
    number: 12,
    rules: 'bx',
    claim: 'A monster of one hit die falls to two hits of a d6, or to one of a d8.',
    reading:
      'Its hit points are a d8. The mean is rounded to whole hits. By the rules, one hit is enough in 21 cases of 48 for a d6, and 36 of 64 for a d8.',
    async examine() {
      const [d6, d8] = ['12-d6', '12-d8'].map(blow);
      return {
        figures: [
          amount('Mean hits of a d8', d8.meanHitsToDrop),
          amount('Mean hits of a d6', d6.meanHitsToDrop),
          chance('One hit of a d8 is enough', d8.dropsPerHit),
          chance('One hit of a d6 is enough', d6.dropsPerHit),
        ],
        tests: {
          'The mean for a d6 rounds to 2': near(d6.meanHitsToDrop, 2, 0.5),
          'The mean for a d8 rounds to 1': near(d8.meanHitsToDrop, 1, 0.5),
          'One hit is usually enough with a d8, and not with a d6': all(
            above(d8.dropsPerHit, 0.5),
            below(d6.dropsPerHit, 0.5),
          ),
        },
      };
    },
  },
  {
    number: 13,
    rules: 'bx',
    claim: 'Armour and hit points do far more together than the sum of what each does alone.',
    reading:
      'A swordsman with 6 hit points and no armour meets an ogre. He gains plate and a shield, or 18 hit points, or both. Worth is the rise in his chance to win.',
    async examine() {
      const wins = [];
      for (const name of ['neither', 'armour', 'hit-points', 'both'])
        wins.push((await pinned(`13-${name}`, 'wins: Hero')).value);
      const [neither, armour, hitPoints, both] = wins;
      const ratio = (both - neither) / (armour + hitPoints - 2 * neither);
      return {
        figures: [
          amount('Gain from both, over the sum of the two gains', ratio),
          chance('Wins with neither', neither),
          chance('Wins with armour', armour),
          chance('Wins with hit points', hitPoints),
          chance('Wins with both', both),
        ],
        tests: { 'Both together gain over 1.5 times that sum': above(ratio, 1.5) },
      };
    },
  },
  {
    number: 14,
    rules: 'bx-die-steps',
    claim: 'Giant strength and a +5 hammer deal 6 to 28 one-handed, and 8 to 30 two-handed.',
    reading:
      'By the rules, these are 2 × (d12 + 2) and 2 × (d12 + 3). The second hammer is a two-handed one.',
    async examine() {
      const [one, two] = ['14-one-hand', '14-two-hands'].map(blow);
      return {
        figures: [
          amount('Most in one hand', one.most),
          amount('Least in one hand', one.least),
          amount('Most in two hands', two.most),
          amount('Least in two hands', two.least),
        ],
        tests: {
          'One hand does 6 to 28': all(near(one.least, 6), near(one.most, 28)),
          'Two hands do 8 to 30': all(near(two.least, 8), near(two.most, 30)),
        },
      };
    },
  },
  {
    number: 15,
    rules: 'bx-die-steps',
    claim: 'A club swung with STR 16 used to kill a normal human with every hit, and die steps end that.',
    reading:
      'A normal human has d4 hit points. By the rules, the club does d4+2 under bx, so a roll of 1 spares someone with 4. With die steps it does a d10.',
    async examine() {
      const [before, after] = ['15-before', '15-die-steps'].map((name) => blow(name).dropsPerHit);
      return {
        figures: [
          chance('Hits that kill, with die steps', after),
          chance('Hits that kill, under bx', before),
        ],
        tests: {
          'With die steps, some hits do not kill': below(after, 1),
          'Under bx, every hit killed': near(before, 1),
        },
      };
    },
  },
  {
    number: 16,
    rules: 'bx-advantage',
    claim:
      'A ghoul loses no menace by trading three attacks for one with advantage, and a shield lets you live.',
    reading:
      'A second-level fighter in mail meets one ghoul. Each has 9 hit points, and paralysis loses the fight.',
    async examine() {
      const three = await pinned('16-three-attacks', 'wins: Ghoul');
      const one = await pinned('16-advantage', 'wins: Ghoul');
      const shielded = await pinned('16-shield', 'wins: Fighter');
      return {
        figures: [
          chance('The fighter wins with a shield', shielded),
          chance('No shield: the ghoul wins with one attack', one),
          chance('No shield: the ghoul wins with three', three),
        ],
        tests: {
          'One attack wins within 5 points of three': near(one, three.value, 0.05),
          'With a shield, the fighter wins over half of the fights': above(shielded, 0.5),
        },
      };
    },
  },
];
