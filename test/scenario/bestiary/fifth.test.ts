import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBestiary } from '../../../src/scenario/bestiary/read-bestiary.js';
import { accepted } from '../reading.js';

const read = (content, file = 'monsters.json') => readBestiary([{ file, content }]).right;
const listed = (entries) =>
  Object.entries(entries).map(([name, desc]) => (desc.desc ? { name, ...desc } : { name, desc }));
const hit = (words, bonus = 5) =>
  `Melee Weapon Attack: +${bonus} to hit, reach 5 ft., one target. Hit: ${words}`;
const BITE = hit('7 (1d8 + 3) piercing damage.');
const CLAW = hit('5 (1d4 + 3) slashing damage.');
const SCORES = { strength: 16, dexterity: 12, constitution: 14, intelligence: 6, wisdom: 10, charisma: 8 };

const record = (actions, traits = {}, rest = {}) => ({
  ...{
    name: 'Fen beast',
    size: 'Large',
    type: 'monstrosity',
    armor_class: 14,
    hit_points: 45,
    challenge_rating: 2,
  },
  ...{ ...SCORES, actions: listed(actions), special_abilities: listed(traits), ...rest },
});
const monster = (...parts) => read(JSON.stringify([record(...parts)])).monsters[0];
const unread = ({ unread: all }) => all.map(({ name }) => name);
const ridersOf = (words) =>
  monster({ Bite: hit(`7 (1d8 + 3) piercing damage${words}`) }).keys.attacks[0].abilities;

describe('the same monster', () => {
  const keys = {
    ...{ hp: 45, ac: 14, character: false, size: 'large', kinds: ['monstrosity'] },
    ...{ str: 16, dex: 12, con: 14, int: 6, wis: 10, cha: 8, conSave: 4, immune: ['acid', 'paralysed'] },
    attacks: [{ name: 'Bite', attackBonus: 5, damage: '1d8+3', type: 'piercing', count: 2 }],
  };
  const api = record(
    { Multiattack: { desc: 'It bites.', actions: [{ action_name: 'Bite', count: '2' }] }, Bite: BITE },
    {},
    {
      armor_class: [{ type: 'natural', value: 14 }],
      proficiencies: [{ value: 4, proficiency: { name: 'Saving Throw: CON' } }],
      ...{ damage_immunities: ['acid'], condition_immunities: [{ name: 'Paralyzed' }] },
    },
  );
  const twice = 'It makes two bite attacks.';
  const open = record(
    { Multiattack: twice, Bite: BITE },
    {},
    {
      constitution_save: 4,
      dexterity_save: null,
      damage_immunities: 'acid',
      condition_immunities: 'paralyzed',
      challenge_rating: '2',
    },
  );
  const older = `Fen beast\nLarge monstrosity, unaligned\nArmor Class 14 (natural armor)\nHit Points 45 (6d10 + 12)
STR DEX CON INT WIS CHA\n16 (+3) 12 (+1) 14 (+2) 6 (−2) 10 (+0) 8 (−1)\nSaving Throws Con +4\nDamage Immunities acid
Condition Immunities paralyzed\nChallenge 2 (450 XP)\nActions\nMultiattack. ${twice}\nBite. ${BITE}`;
  const newer = `Fen beast\nLarge Monstrosity, Unaligned\nAC 14 Initiative +1 (11)\nHP 45 (6d10 + 12)
Str 16 +3 +3 Dex 12 +1 +1 Con 14 +2 +4\nInt 6 −2 −2 Wis 10 +0 +0 Cha 8 −1 −1\nImmunities Acid; Paralyzed\nCR 2 (XP 450; PB +2)
Actions\nMultiattack. It makes two Bite attacks.\nBite. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Piercing damage.`;
  const sheet = `Name,Size,Type,AC,HP,STR,DEX,CON,INT,WIS,CHA,Saving Throws,Immunities,CR,Actions
Fen beast,Large,monstrosity,14,45,16,12,14,6,10,8,Con +4,"acid, paralyzed",2,"Multiattack. ${twice} Bite. ${BITE}"`;

  test.each([
    ['api.json', JSON.stringify([api])],
    ['open.json', JSON.stringify([open])],
    ['older.txt', older],
    ['no-full-stop.txt', older.replace(twice, twice.slice(0, -1))],
    ['newer.txt', newer],
    ['sheet.csv', sheet],
  ])('comes of %s', (file, content) => {
    const [found] = read(content, file).monsters;
    expect(found.keys).toEqual(keys);
    expect(found).toMatchObject({ game: '5e', meanHp: 45, damagePerRound: 15, rank: 2, unread: [] });
  });
});

test.each([
  ['It makes three attacks: one with its bite and two with its claws.', 7.5 + 11],
  [
    'It makes either three melee attacks--one with its bite and two with its claws--or two ranged attacks.',
    7.5 + 11,
  ],
  ['It makes two claw attacks or two bite attacks.', 11],
  ['It makes three attacks, either with its claws or its bite.', 16.5],
  ['It makes two melee attacks.', 15],
  ['It makes two melee attacks, each one with a different weapon.', 13],
  ['It makes two claw attacks. It can use its bite in place of one claw attack.', 11],
  ['It makes two claw attacks. If it is angry, it can also make a bite attack.', 18.5],
  ['It makes 1d4 claw attacks.', 2.5 * 5.5],
  ['It makes as many bite attacks as it has heads.', 3 * 7.5],
])('"%s" does %d', (Multiattack, mean) => {
  const found = monster({ Multiattack, Bite: BITE, Claw: CLAW }, { Heads: 'It has three heads.' });
  expect([found.damagePerRound, unread(found)]).toEqual([mean, []]);
});

test.each([
  [
    '6 (1d6 + 3) piercing damage, or 7 (1d8 + 3) piercing damage if used with two hands, plus 3 (1d6) fire damage.',
    10,
  ],
  [
    '7 (2d6) piercing damage, or 3 (1d6) piercing damage if the swarm has half of its hit points or fewer.',
    7,
  ],
  [
    '1 piercing damage, and the target must succeed on a DC 9 Constitution saving throw or take 7 (2d6) poison damage.',
    1,
  ],
  ['4 (1d4 + 2) slashing damage, plus 2 (1d4) slashing damage if the attack roll had Advantage.', 4.5],
])('a hit for "%s" does %d', (words, mean) => {
  expect(monster({ Bite: hit(words) }).damagePerRound).toBe(mean);
});

test('a stronger routine is kept as an alternative, and a blow that disables is preferred', () => {
  const { keys } = monster({
    Multiattack: 'It makes two claw attacks or two bite attacks.',
    Bite: BITE,
    Claw: CLAW,
  });
  expect(keys.alternatives).toMatchObject([[{ name: 'Bite', count: 2 }]]);
  const Claw = `${CLAW} The target must succeed on a DC 11 Constitution saving throw or be stunned for 1 minute.`;
  expect(monster({ Bite: BITE, Claw })).toMatchObject({
    damagePerRound: 7.5,
    keys: { attacks: [{ name: 'Claw' }] },
  });
});

test.each([
  [
    '. The target must succeed on a DC 12 Strength saving throw or be knocked prone.',
    { knockdown: { dc: 12 } },
  ],
  [
    ', and a Medium or smaller target is grappled (escape DC 12). Until the grapple ends, it is restrained.',
    { grab: { restrains: true, largest: 3 } },
  ],
  [
    '. It must succeed on a DC 12 Constitution saving throw or its hit point maximum is reduced by an amount equal to the damage.',
    { 'life-drain': { dc: 12 } },
  ],
  [
    '. Wisdom Saving Throw: DC 13. Failure: The target has the Frightened condition until the end of its next turn.',
    { rider: { save: 'wis', dc: 13, condition: 'frightened', rounds: 1 } },
  ],
])('a hit with "%s" has its rider', (words, rider) => {
  expect(ridersOf(words)).toEqual([rider]);
});

test('an area has its dice, save, reach and recharge', () => {
  const spray =
    'It sprays a 30-foot cone. Each creature there must make a DC 13 Dexterity saving throw, taking 14 (4d6) acid damage on a failed save, or half as much damage on a successful one.';
  const area = { dice: '4d6', type: 'acid', save: 'dex', dc: 13, catches: 3 };
  expect(monster({ Bite: BITE, 'Spray (Recharge 5–6)': spray }).keys.abilities).toEqual([
    { 'breath-weapon': area },
  ]);
  expect(
    monster({ Bite: BITE, Spray: { desc: spray, usage: { type: 'per day', times: 2 } } }).keys.abilities,
  ).toEqual([{ 'special-attack': { ...area, halves: true, times: 2 } }]);
});

test('a condition that is only asked about is not given', () => {
  const Dread =
    'Any creature that starts its turn within 10 feet of it must make a DC 12 Wisdom saving throw, unless the beast is incapacitated. On a failure it is frightened until the start of its next turn.';
  expect(monster({ Bite: BITE }, { Dread }).keys.abilities).toMatchObject([
    { aura: { condition: 'frightened', catches: 2 } },
  ]);
});

test('what bears on a fight and is not modelled is unread, and nothing else', () => {
  const found = monster(
    { Bite: `${BITE} The target's Strength score is reduced by 1d4.` },
    {
      Nose: 'It has advantage on Wisdom (Perception) checks that rely on smell.',
      Budding: 'When it takes slashing damage, it splits in two.',
      Spellcasting:
        'It is a 5th-level spellcaster (spell save DC 13, +5 to hit with spell attacks).\nCantrips (at will): light\n3rd level (2 slots): fireball, haste',
    },
    { damage_resistances: ['cold', 'fire while in water'] },
  );
  expect(unread(found).sort()).toEqual([
    'Bite (in part)',
    'Budding',
    'Resistance to fire while in water',
    'Spellcasting (in part)',
  ]);
  expect(found.keys).toMatchObject({ resists: ['cold'], slots3: 2, spellDc: 13, abilities: ['fireball'] });
});

test('one with no hit points is refused, and the rest are read', () => {
  const { monsters, refused } = read(
    JSON.stringify([record({}, {}, { hit_points: 'lots' }), record({ Bite: BITE })]),
  );
  expect([monsters.length, refused.map(({ cause }) => cause)]).toEqual([
    1,
    [expect.stringContaining('no hit points')],
  ]);
});

test('any jumble of its words gives monsters that the game accepts', () => {
  const words = `${BITE}|Hit: |0 (0d0) fire damage|99 (99d999 + 999) cold damage|plus |, or |DC 99 Wisdom saving throw |DC 0 Strength check |or be paralyzed |is grappled |is swallowed |at the start of each of its turns |takes 3 (1d6) acid damage |makes two bite attacks |in place of |. |each creature in a 999-foot cone |regains 0 hit points at the start of |starts its turn |1st level (0 slots): bless, fire bolt|begins to turn to stone |hit point maximum is reduced by an amount |moves at least 20 feet straight toward |adds 2 to its AC against one melee attack`;
  const text = fc.array(fc.constantFrom(...words.split('|')), { maxLength: 12 }).map((each) => each.join(''));
  const names = fc.constantFrom(
    'Bite',
    'Multiattack',
    'Spellcasting',
    'Gust (Recharge 9)',
    'Howl (0/Day)',
    '__proto__',
    '',
  );
  const entries = fc.array(fc.record({ name: names, desc: text }), { maxLength: 4 });
  const lists = fc.record({ actions: entries, special_abilities: entries, legendary_actions: entries });
  const { monsters } = read(
    JSON.stringify(fc.sample(lists, { numRuns: 200, seed: 1 }).map((each) => record({}, {}, each))),
  );
  expect(monsters.filter(({ damagePerRound }) => Number.isFinite(damagePerRound))).toHaveLength(200);
  const fighters = monsters.map(({ keys }) => keys);
  expect(
    accepted({ game: '5e', sides: [{ fighters: ['orc'] }, { fighters }] }).scenario.fighters,
  ).toHaveLength(201);
});
