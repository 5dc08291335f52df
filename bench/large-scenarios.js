// Scenarios as people would write them, each as large as the limits allow: 1 MB, with up to 5,000 of anything.
import { stringify } from 'yaml';

const LIMIT = 1024 * 1024;
const MOST = 5000;

const pick = (list, index) => list[index % list.length];
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const named = (count, stem, make) => Object.fromEntries(many(count, (at) => [`${stem}-${at}`, make(at)]));

const armies = (count, fighter) =>
  ['North', 'South'].map((name, side) => ({
    name,
    fighters: many(Math.ceil(count / 2), (at) => ({
      name: `Soldier ${at} of the ${name}`,
      ...fighter(at, side),
    })),
  }));

/** The second side does not repeat the first. */
const unlikeArmies = (count, fighter) => armies(count, (at, side) => fighter(2 * at + side));

const soldier = (at) => ({
  level: 1 + (at % 5),
  hp: 4 + (at % 23),
  str: 8 + (at % 9),
  armour: pick(['leather', 'mail', 'gambeson'], at),
  weapon: pick(['sword', 'mace', 'spear', 'dagger'], at),
  shield: pick(['shield', 'none'], at),
  tactics: { target: pick(['weakest', 'random', 'first'], at) },
});

const veteran = (at) => ({
  hp: 11 + (at % 37),
  ac: 12 + (at % 7),
  dex: 8 + (at % 9),
  attackBonus: 2 + (at % 5),
  attacks: [{ name: 'spear', damage: `d8+${at % 4}`, type: 'piercing' }],
});

const houseRule = (at) => [
  { on: 'combat-start', when: `hp > ${at}`, do: { set: { before: 'hp' } } },
  { on: 'encounter-end', when: `hp < before - ${at % 9}`, do: { heal: `min(d4, before - hp + ${at})` } },
];

const d20 = (count) => ({ sides: armies(count, soldier) });
const fifth = (count) => ({ game: '5e', sides: armies(count, veteran) });
const distant = (count) => ({ ruleset: 'bx', field: { distance: 1000, frontage: 20 }, ...d20(count) });
const definitions = (count) => ({
  weapons: named(count, 'blade', (at) => ({ damage: `d${pick([4, 6, 8], at)}+${at % 3}` })),
  monsters: named(count, 'beast', (at) => ({ hd: 1 + (at % 9), ac: at % 9, attacks: ['1d4', '1d4', '2d6'] })),
  sides: [{ fighters: [{ weapon: 'blade-0' }] }, { fighters: ['beast-0'] }],
});
const houseRules = (count) => ({
  scores: { before: 0 },
  houseRules: named(200, 'rule', (at) => many(Math.ceil(count / 400), (part) => houseRule(at + part)).flat()),
  ...d20(2),
});

const abilities = (count) => ({
  scores: { before: 0 },
  abilities: named(200, 'knack', houseRule),
  sides: armies(count, (at) => ({ ...soldier(at), abilities: [`knack-${at % 200}`] })),
});
const templated = (count) => ({
  game: '5e',
  sides: armies(count, (at) => ({
    like: pick(['orc', 'wolf', 'fighter-3', 'cleric-3'], at),
    hp: 9 + (at % 31),
  })),
});
const statBlocks = (count) => ({
  sides: armies(count, (at) => ({
    stats: `AC ${at % 9} [${19 - (at % 9)}], HD ${1 + (at % 6)}, Att 2 × claw (1d4), 1 × bite (1d8), MV 120' (40'), ML ${6 + (at % 6)}`,
  })),
});

/** No two are alike, so this is as much work as importing a bestiary of thousands. */
const menagerie = (count) => ({
  sides: unlikeArmies(count, (at) => ({
    stats: `AC ${at % 9}, HD ${1 + (at % 11)}, Att ${1 + (at % 3)} × claw (1d${4 + (at % 7)}+${at % 13}), 1 × bite (${1 + (at % 5)}d8), SA ${pick(['poison', 'paralysis'], at)}`,
  })),
});

const score = (value) => `${value} (${value < 10 ? '' : '+'}${Math.floor(value / 2) - 5})`;
const fifthBlock = (at) => [
  `Beast ${at}`,
  `${pick(['Small', 'Medium', 'Large'], at)} ${pick(['beast', 'monstrosity'], at)}, unaligned`,
  '',
  `Armor Class ${11 + (at % 7)}`,
  `Hit Points ${9 + (at % 41)} (2d8+${at % 41})`,
  `Speed ${20 + 10 * (at % 4)} ft.`,
  `STR ${score(8 + (at % 11))} DEX ${score(6 + (at % 13))} CON 12 (+1) INT 3 (-4) WIS 12 (+1) CHA 6 (-2)`,
  `Challenge ${pick(['1/4 (50', '1/2 (100', '1 (200'], at)} XP)`,
  '',
  'Actions',
  `Bite. Melee Weapon Attack: +${2 + (at % 5)} to hit, reach 5 ft., one target. Hit: ${6 + (at % 9)} (2d4 + ${1 + (at % 9)}) piercing damage.`,
];
const pasted = (count) => ({
  game: '5e',
  sides: unlikeArmies(count, (at) => ({ stats: fifthBlock(at).join('\n') })),
});
const rulesLight = (game, line) => (count) => ({
  game,
  sides: unlikeArmies(count, (at) => ({ stats: line(at) })),
});
const shadowdark = rulesLight(
  'shadowdark',
  (at) =>
    `AC ${10 + (at % 7)}, HP ${3 + (at % 31)}, ATK ${1 + (at % 3)} claw +${at % 5} (1d${4 + 2 * (at % 4)}), MV near, S +1, D +1, C +0, I -2, W +0, Ch -1, AL C, LV ${1 + (at % 11)}`,
);
const cairn = rulesLight(
  'cairn',
  (at) =>
    `${2 + (at % 13)} HP, ${at % 3} Armor, ${5 + (at % 11)} STR, ${4 + (at % 7)} DEX, 9 WIL, claws (d${4 + 2 * (at % 4)})`,
);
const fifthAbilities = (count) => ({
  game: '5e',
  abilities: named(200, 'knack', (at) => ({ on: 'hit', when: `hp > ${at}`, do: { heal: `d4+${at}` } })),
  sides: armies(count, (at) => ({ ...veteran(at), abilities: [`knack-${at % 200}`] })),
});

const block = (scenario) => stringify(scenario);
/** With an anchor, a tab and paragraphs, which are seldom written. */
const unusual = (scenario) =>
  `description: | # for\tthe referee\n  One.\n\n  Two.\n${block(scenario).replace('attacks:', 'attacks: &spear')}`;
const verbatim = (scenario) => stringify(scenario, { blockQuote: 'literal' });
/** As text from a PDF has. */
const paged = (scenario) => verbatim(scenario).replace('Actions', '\fActions');
const json = (scenario) => JSON.stringify(scenario, null, 1);
/** A line to each fighter. */
const flow = ({ sides, ...rest }) =>
  [
    ...Object.entries(rest).map(([key, value]) => stringify({ [key]: value })),
    'sides:\n',
    ...sides.flatMap(({ name, fighters }) => [
      `  - name: ${name}\n    fighters:\n`,
      ...fighters.map((each) => `      - ${stringify(each, { collectionStyle: 'flow', lineWidth: 0 })}`),
    ]),
  ].join('');

const largest = (make, write) => () => {
  const full = write(make(MOST));
  return full.length <= LIMIT ? full : write(make(Math.floor((0.99 * MOST * LIMIT) / full.length)));
};

/** What makes the text of each. */
export const LARGE_SCENARIOS = {
  'd20 fighters in block YAML': largest(d20, block),
  'd20 fighters in flow YAML': largest(d20, flow),
  'd20 fighters in JSON': largest(d20, json),
  'd20 fighters a long march apart': largest(distant, block),
  '5e fighters in block YAML': largest(fifth, block),
  '5e fighters in flow YAML': largest(fifth, flow),
  '5e fighters in JSON': largest(fifth, json),
  '5e fighters in unusual YAML': largest(fifth, unusual),
  '5e fighters from templates': largest(templated, flow),
  '5e fighters with abilities': largest(fifthAbilities, flow),
  '5e stat blocks': largest(pasted, verbatim),
  '5e stat blocks with a page break': largest(pasted, paged),
  'shadowdark stat blocks': largest(shadowdark, block),
  'cairn stat blocks': largest(cairn, block),
  'stat blocks': largest(statBlocks, block),
  'stat blocks that all differ': largest(menagerie, block),
  'fighters with abilities': largest(abilities, flow),
  'weapons and monsters': largest(definitions, block),
  'house rules': largest(houseRules, block),
};
