import { fold } from '../../../base/spelling.js';
import { keysAt, termsAt, valuesAt, type Where } from './names-at.js';
import { type Listings, type Named, Names } from './names.js';
import { type Schema, Shape } from './shape.js';
import { MARK, type Spot, spotAt } from './spot.js';

export interface Query {
  readonly text: string;
  /** Of the word that is being typed. */
  readonly from: number;
  readonly to: number;
  /** The text is a game, and not a whole scenario. */
  readonly isGame: boolean;
  /** Nothing has been typed or asked for, so a new line may be what is wanted. */
  readonly isUnasked: boolean;
  readonly listings: Listings;
}

export interface Suggestion {
  readonly word: string;
  readonly about: string;
  readonly isKey: boolean;
}

/** The schema tells of files and flags under these, which the page has not. */
const NEED_FILES = ['$schema', 'policy', 'bestiary'];
const ON_THE_PAGE = new Map([
  ['ruleset', 'The set of rules to start from.'],
  ['game', 'A ready-made game in place of d20, or a game of your own.'],
  ['extends', 'A ready-made game that this one changes.'],
  ['options', 'Numbers of the game that a scenario can change under rules.'],
]);

/** The schema has a form for each system, with and without a campaign. */
function shapeOfScenario(schema: Schema, { system, isCampaign }: Names, isOutline: boolean): Shape {
  const forms = (schema.anyOf ?? []).filter((form) => {
    const shape = new Shape(schema, [form]);
    const { keys } = shape;
    const own = keys.includes('game') ? 'game' : shape.under('system').words[0];
    return (
      keys.includes('sides') && own === system && (isOutline || keys.includes('campaign') === isCampaign)
    );
  });
  return new Shape(schema, forms);
}

function whereIs({ path }: Spot, schema: Schema, names: Names): Where {
  let shape = shapeOfScenario(schema, names, path.length === 0);
  const keys: string[] = [];
  for (const typed of path) {
    const step = typeof typed === 'string' ? shape.spelt(typed) : typed;
    if (typeof step === 'string') keys.push(step);
    shape = shape.under(step);
  }
  return { keys: keys[0] === 'game' ? keys.slice(1) : keys, shape };
}

function keysFor({ path, taken }: Spot, where: Where, names: Names): Named[] {
  const { keys, shape } = where;
  const mayHaveGame = path.length === 0 && names.system === 'd20';
  const stated = [...shape.keys, ...(mayHaveGame ? ['game'] : [])]
    .filter((key) => keys.length > 0 || !NEED_FILES.includes(key))
    .map((key): Named => [key, (keys.length === 0 && ON_THE_PAGE.get(key)) || shape.under(key).about]);
  const had = new Set(taken.map((key) => fold(shape.spelt(key))));
  return [...stated, ...keysAt(where, names)].filter(([key]) => !had.has(fold(key)));
}

function valuesFor(where: Where, names: Names): Named[] {
  // The reader takes one word for a list of one.
  const shape = where.shape.words.length > 0 ? where.shape : where.shape.under(0);
  const { keys, usual } = shape;
  const stated = shape.words.map((word): Named => {
    if (keys.includes(word)) return [word, shape.under(word).about];
    return [word, String(usual) === word ? 'The default.' : ''];
  });
  return [...stated, ...valuesAt(where, names)];
}

/** Whether what follows a key is more often a list or a map, on lines of its own. */
const opensBlock = ({ shape }: Where): boolean =>
  shape.takes('array') || (shape.takes('object') && !shape.takes('string'));

/** The words that suit a place in a scenario's text. */
export function suggest(query: Query, schema: Schema): Suggestion[] {
  const found = spotAt(query.text, query.from, query.to);
  if (!found) return [];
  const spot = query.isGame
    ? { ...found, path: ['game', ...found.path], whole: { game: found.whole ?? {} } }
    : found;
  const { wants } = spot;
  const names = new Names(spot.whole, query.listings);
  const where = whereIs(spot, schema, names);
  if (query.isUnasked && wants === 'value' && typeof spot.path.at(-1) === 'string' && opensBlock(where))
    return [];
  const keys = wants === 'key' || wants === 'either' ? keysFor(spot, where, names) : [];
  const values = wants === 'value' || wants === 'either' ? valuesFor(where, names) : [];
  const terms = (wants === 'term' || wants === 'value') && !query.isUnasked ? termsAt(where, names) : [];
  const offered = new Map<string, Suggestion>();
  for (const list of [keys, terms, values])
    for (const [word, about] of list)
      offered.set(word, {
        word,
        about: about.replaceAll('`', '') || (offered.get(word)?.about ?? ''),
        isKey: list === keys,
      });
  return [...offered.values()].filter(({ word }) => !word.includes(MARK));
}
