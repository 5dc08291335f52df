import * as z from 'zod';
import { fold, show, Vocabulary } from '../../base/spelling.js';
import { WANTS } from '../../systems/campaign/campaign.js';
import { amountField } from '../fields/amount.js';
import {
  described,
  either,
  type Field,
  isMapValue,
  list,
  refined,
  refuseValue,
  later,
} from '../fields/field.js';
import { type Checked, mapping } from '../fields/mapping.js';
import { named } from '../fields/named.js';
import { asFlag, asText, flag, wholeNumber, word } from '../fields/scalars.js';
import { anyOf, valuesOf } from '../language/any-of.js';
import { chanceField } from '../language/chance-field.js';
import { MAX_EXPEDITIONS, MAX_LEVEL } from '../limits.js';
import type { Place } from '../place.js';
import { incomeField } from './read-income.js';
import { shipField } from './ship-keys.js';
import { gold, goldFormula } from './sums.js';

/** `false` switches it off. */
const orNone = <T, None>(field: Field<T>, none: None): Field<T | None> =>
  either(
    (value) => asFlag(value) === false || fold(asText(value) ?? '') === 'none',
    { schema: z.literal(false), read: () => none },
    field,
  );

const share: Field<number> = {
  schema: z.union([z.number().min(0).max(1), z.string().regex(/^\d+(\.\d+)? ?%$/)]),
  read(value, place) {
    const [, digits, percent] = /^(\d*[.,]?\d+(?:e-\d+)?) ?(%?)$/.exec(asText(value) ?? '') ?? [];
    const part = Number(digits?.replace(',', '.')) / (percent ? 100 : 1);
    if (part === 1 && !percent)
      place.warn(`${place.label} is a share, so 1 is 100%. For one in a hundred, write 1%.`);
    if (part <= 1) return part;
    refuseValue(
      value,
      place,
      'a share of what is owed, up to 100%',
      part > 1 && !percent ? `For a percentage, write ${digits}%.` : '',
    );
  },
};

export const DEBT_KEYS = {
  principal: described('What is owed at the start. The purse does not get it.', gold),
  interest: described('The share of what is owed that falls due each expedition, such as 2%.', share),
  limit: described('The campaign is lost if the debt passes this.', gold),
};

const downtimeInFull = mapping(
  {
    days: described('How long it lasts.', wholeNumber(0, 1000)),
    healing: described('The hit points that each day restores. The default is 1d3.', amountField(0)),
    upkeep: described('The gold that each day costs for each character. The default is 1.', gold),
  },
  { noun: 'key of downtime', required: ['days'] },
);

export type Downtime = 'full' | NonNullable<ReturnType<typeof downtimeInFull.read>>['values'];

const downtime: Field<Downtime> = either(isMapValue, valuesOf(downtimeInFull), {
  schema: z.union([z.literal('full'), z.int().min(0)]),
  read(value, place) {
    const typed = asText(value) ?? '';
    if (fold(typed) === 'full') return 'full';
    const [, days, unit = ''] = /^(\d{1,3}) ?(days?|weeks?)?$/i.exec(typed) ?? [];
    if (days !== undefined) return { days: Number(days) * (/^w/i.test(unit) ? 7 : 1) };
    refuseValue(
      value,
      place,
      'full, a number of days, or a map such as { days: 7, healing: 1d3, upkeep: 1 }',
    );
  },
});

const levelTable = either(
  Array.isArray,
  list(gold, 'the experience that each level needs, from the second', 1, MAX_LEVEL - 1),
  refined(gold, (second) => [second]),
);
const rising = refined(levelTable, (needs, place) =>
  needs.every((each, index) => each > (needs[index - 1] ?? 0))
    ? needs
    : place.refuse(`${place.label} starts at level 2, and each level must need more than the one before.`),
);

export const SOURCES = ['gold-found', 'gold-spent', 'kills'] as const;

export const spendField = orNone(
  either(
    (value) => Array.isArray(value) && value.length === 0,
    { schema: z.tuple([]), read: () => [] },
    anyOf(
      word('thing to spend on', WANTS, {
        advancement: ['levels', 'level', 'experience', 'training'],
        hirelings: ['hireling', 'mercenaries'],
        armour: ['gear'],
      }),
    ),
  ),
  [],
);

export const CAMPAIGN_KEYS = {
  expeditions: described(
    'How many the party makes, unless it is ruined first. The default is 10, or 500 with a ship.',
    wholeNumber(1, MAX_EXPEDITIONS),
  ),
  purse: described('The gold that the party starts with. The default is 0.', gold),
  treasure: described('Gold for winning any encounter that states none.', goldFormula),
  chance: described('The chance of any encounter that states none, such as 1 in 6.', chanceField),
  income: described(
    'Gold from each expedition that anyone comes home from, besides treasure: a formula or a table.',
    incomeField,
  ),
  experience: described(
    'What gives experience. The default is gold-found.',
    orNone(
      anyOf(
        word('source of experience', SOURCES, {
          kills: ['monsters', 'kill'],
          'gold-found': ['gold', 'treasure'],
        }),
      ),
      [],
    ),
  ),
  levels: described(
    'The experience that level 2 needs, or a list from level 2, or either for each class. Later levels double.',
    either(
      isMapValue,
      named('class', rising),
      refined(rising, (needs, place) => [{ id: '', typed: '', value: needs, place }]),
    ),
  ),
  maxLevel: described('The highest level that can be reached. The default is 14.', wholeNumber(1, 36)),
  spend: described(
    'What gold goes to, in order. The party saves for the first that it still wants.',
    spendField,
  ),
  armour: described(
    'What is for sale: a list of armours, or in a game, a map from a name to its price and the keys that it changes.',
    {
      ...later,
      schema: z.union([
        z.string(),
        z.array(z.string()),
        z.record(z.string(), z.object({ price: gold.schema }).catchall(z.int())),
      ]),
    },
  ),
  prices: described(
    'dear-armour, or a map from an armour to its price. The default is the table of armours.',
    { ...later, schema: z.union([z.enum(['usual', 'dear-armour']), z.record(z.string(), gold.schema)]) },
  ),
  'dear-armour': described('The same as "prices: dear-armour".', flag),
  downtime: described(
    'full, which heals everything and is the default; or days, with healing and upkeep for each.',
    downtime,
  ),
  'reroll-hit-dice': described('Hit points are rolled afresh for each expedition.', flag),
  replace: described('A character who is lost is replaced at level 1.', flag),
  debt: described(
    'What the party owes.',
    orNone(mapping(DEBT_KEYS, { noun: 'key of a debt' }), false as const),
  ),
  ship: described(
    'A ship to buy: a model, a price or a map. The campaign ends once it is owned.',
    orNone(shipField, false as const),
  ),
};

const KEYS = new Vocabulary(Object.keys(CAMPAIGN_KEYS));

/** Whether a name under `rules`, or after `--rule`, is one of a campaign's. */
export const isCampaignRule = (name: string): boolean => KEYS.find(name) !== undefined;

/** For a name that is no rule of a fight. In a campaign such a name has been taken out by now. */
export const campaignAdvice = (name: string): string | undefined =>
  isCampaignRule(name)
    ? 'It is a key of a campaign, and can be set only by a scenario that has "campaign". "tiltyard rules campaign" explains it.'
    : undefined;

export const CAMPAIGN_KEY_SYNONYMS = {
  expeditions: ['voyages', 'sessions'],
  purse: ['gold'],
  experience: ['xp'],
};

export const campaignField = mapping(CAMPAIGN_KEYS, {
  noun: 'key of a campaign',
  synonyms: CAMPAIGN_KEY_SYNONYMS,
  misplaced: (key) =>
    /^(encounters|sides|rules|maxrounds)$/.test(fold(key))
      ? 'It belongs to the scenario, outside "campaign".'
      : fold(key) === 'hireling'
        ? 'It is a key of a fighter.'
        : undefined,
});

export type WrittenCampaign = Checked<typeof CAMPAIGN_KEYS>;

export const TERMS_KEYS = {
  shares: described('Their shares of the treasure, where a character has 1.', wholeNumber(1, 3)),
  wage: described('Gold for each expedition, paid first.', gold),
  fee: described('What it costs to take one on. The default is 0.', gold),
  hired: described('With false, they are not with the party until it spends on hirelings.', flag),
};

const termsInFull = mapping(TERMS_KEYS, {
  noun: 'key of a hireling',
  synonyms: { shares: ['share'], wage: ['wages', 'pay'] },
});

export const termsField = refined(termsInFull, ({ values, places }, place: Place) => {
  if (!places.shares && !places.wage) {
    place.refuse(`${show(place.label)} needs "shares" or "wage", as in { shares: 1 }.`);
    return;
  }
  const { shares = 0, wage = 0, fee = 0, hired = true } = values;
  return { shares, wage, fee, hired };
});
