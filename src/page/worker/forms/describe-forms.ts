import { CAMPAIGN_KEY_SYNONYMS, SOURCES } from '../../../scenario/campaign/campaign-keys.js';
import { SCENARIO_OUTLINE } from '../../../scenario/document.js';
import { Findings } from '../../../scenario/place.js';
import { readSource } from '../../../scenario/source/read-source.js';
import { fold } from '../../../base/spelling.js';
import { DEFAULT_SYSTEM } from '../../../systems/index.js';
import { cardKey } from '../../forms/card-key.js';
import type { Card, Form, Keys } from '../../forms/form.js';
import { textOf } from '../../forms/wording.js';
import { keyIn } from '../../state/draft.js';
import { isList, isMapping, type Mapping, partOf } from '../../state/plain-data.js';
import { d20Dialect } from './d20-dialect.js';
import { type Dialect, FACELESS, menuKey, typedKey, unheard } from './dialect.js';
import { gameDialect } from './game-dialect.js';
import { systemDialect } from './system-dialect.js';

export interface Forms {
  /** All that the form depends on. */
  readonly basis: string;
  /** Absent if the page has it, or if the game cannot be read. */
  readonly form?: Form | undefined;
  readonly cards: ReadonlyMap<string, Card>;
}

const FLAG = { accepts: { flag: true }, default: false } as const;

const CAMPAIGN: Keys = {
  expeditions: typedKey('Expeditions', 'How many the party makes, unless it is ruined first.', {
    blank: 'as usual',
    aka: CAMPAIGN_KEY_SYNONYMS.expeditions,
  }),
  purse: typedKey('Purse', 'The gold that the party starts with.', {
    default: 0,
    aka: CAMPAIGN_KEY_SYNONYMS.purse,
  }),
  experience: menuKey('Experience', 'What the characters gain it from.', [...SOURCES, 'none'], {
    default: 'gold-found',
    synonyms: { none: ['no'] },
    aka: CAMPAIGN_KEY_SYNONYMS.experience,
  }),
  replace: typedKey('Replace the lost', 'A character who is lost is replaced at level 1.', FLAG),
  'reroll-hit-dice': typedKey('Reroll hit dice', 'Hit points are rolled afresh for each expedition.', FLAG),
  downtime: typedKey(
    'Downtime',
    'The time between expeditions. Unless it has a number of days, it heals everything and costs nothing.',
    {
      blank: 'full',
      accepts: {
        text: true,
        rows: {
          days: typedKey('Days', 'How long it lasts.'),
          healing: typedKey('Healing', 'The hit points that each day restores.', { default: '1d3' }),
          upkeep: typedKey('Upkeep', 'The gold that each day costs for each character.', { default: 1 }),
        },
      },
    },
  ),
};

const NOT_DEFINING = ['name', 'description', 'sides', 'encounters', 'field', 'campaign'];

const under = (holder: unknown, key: string): unknown => partOf(holder, keyIn(holder, key));

function dialectOf(scenario: Mapping): Dialect | undefined {
  const [outline, system] = [SCENARIO_OUTLINE.read(scenario, unheard()), textOf(under(scenario, 'system'))];
  if (outline?.places.game) return gameDialect(scenario);
  if (system !== '' && fold(system) !== DEFAULT_SYSTEM) return systemDialect(system);
  return outline && d20Dialect(outline, outline.values.ruleset);
}

/** Those of sides, of encounters, and of the rows of a table of encounters. */
function fightersIn(groups: unknown): unknown[] {
  return (isList(groups) ? groups : [groups]).flatMap((group) =>
    isMapping(group) ? [under(group, 'fighters') ?? [], fightersIn(under(group, 'table'))].flat() : [],
  );
}

function cardsOf(dialect: Dialect, entries: readonly unknown[]): Map<string, Card> {
  const keys = [...new Set(entries.map(cardKey))];
  const distinct = keys.map((key) => JSON.parse(key) as unknown);
  const inFull = distinct.map(dialect.inFull);
  const bases = inFull.map((entry) =>
    JSON.stringify({ like: under(entry, 'like'), stats: under(entry, 'stats') }),
  );
  const distinctBases = [...new Set(bases)];
  const ofBases = dialect.portraits(distinctBases.map((base) => JSON.parse(base) as unknown));
  return new Map(
    dialect.portraits(distinct).map((portrait, at): [string, Card] => {
      const base = bases[at] ?? '{}';
      const { values, isCreature } = ofBases[distinctBases.indexOf(base)] ?? FACELESS;
      // A key of their own may displace an inherited one, as a weapon does natural attacks.
      const inherited = Object.fromEntries(Object.entries(values).filter(([key]) => key in portrait.values));
      return [
        keys[at] ?? '',
        { ...portrait, ...(base !== '{}' && { isCreature }), inFull: inFull[at] ?? {}, inherited },
      ];
    }),
  );
}

/** What the forms need to show a scenario. It works on one that has errors, as that is when they are needed most. */
export function describeForms(text: string, known?: string): Forms {
  const value = readSource(text, undefined, new Findings())?.value;
  const scenario = isMapping(value) ? value : {};
  const cast = NOT_DEFINING.map((key) => keyIn(scenario, key));
  const defining = Object.fromEntries(Object.entries(scenario).filter(([key]) => !cast.includes(key)));
  const [basis, dialect] = [JSON.stringify(defining), dialectOf(defining)];
  if (!dialect) return { basis, cards: new Map() };
  return {
    basis,
    form: basis === known ? undefined : { ...dialect.form(), campaign: CAMPAIGN },
    cards: cardsOf(
      dialect,
      ['sides', 'encounters'].flatMap((key) => fightersIn(under(scenario, key))),
    ),
  };
}
