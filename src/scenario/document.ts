import * as z from 'zod';
import { DEFAULT_RULESET, RULESETS } from '../systems/d20/rules/rulesets.js';
import { battlefield } from './battlefield.js';
import { fighterEntry } from './d20/fighter-entry.js';
import { fighterField, tacticsField, type CheckedFighter, type CheckedOptions } from './d20/fighter-field.js';
import { TABLE_KEYS } from './definitions/row-fields.js';
import { BUILT_IN_TABLES, type Tables } from './definitions/tables.js';
import { encountersField, type CheckedEncounter } from './d20/encounters.js';
import { partFor } from './definitions/written-rules.js';
import {
  described,
  either,
  extensible,
  isMapValue,
  later,
  list,
  refined,
  refuseValue,
  type Field,
} from './fields/field.js';
import { mapping, type Checked } from './fields/mapping.js';
import { named, type Named } from './fields/named.js';
import { rulesField, type CheckedRules } from './fields/rules-field.js';
import { asText, name, text, wholeNumber, word } from './fields/scalars.js';
import { expectField } from './expect-field.js';
import { RULE_SECTIONS, type RuleSection, writtenRulesField } from './language/rules-field.js';
import { scoresField, withBareScores } from './language/scores-field.js';
import { rosterField } from './roster-field.js';
import { KEY_SYNONYMS, SIDE_KEY_SYNONYMS } from './key-synonyms.js';
import { MAX_FIGHTERS, MAX_ROUNDS, MAX_RULESET_FILES } from './limits.js';
import type { Place } from './place.js';
import type { Catalogue } from '../systems/catalogue.js';

export const DEFAULT_MAX_ROUNDS = 1000;

const ruleset: Field<string> = {
  schema: z.union([z.enum(RULESETS.map(({ id }) => id)), z.string().min(1)]),
  read: (value, place) =>
    asText(value) ?? refuseValue(value, place, 'the name of a ruleset or the path of a file'),
};

/** The keys that give a scenario words of its own. */
export const DEFINING_KEYS = [...Object.keys(TABLE_KEYS), ...Object.keys(RULE_SECTIONS), 'scores'];

export const TITLE_KEYS = {
  $schema: described('Where an editor finds this schema.', text),
  name: described('A title for reports.', name),
  description: described('Notes for whoever reads the file.', text),
};

const COMMON_KEYS = {
  ...TITLE_KEYS,
  ...TABLE_KEYS,
  templates: later,
  houseRules: later,
  abilities: later,
  conditions: later,
  scores: described('Named numbers that each fighter has, and where they start.', scoresField),
  rules: later,
};

/** Each is read by one command, and left alone by the others. */
const SECTION_KEYS = {
  expect: described('What `check` expects of this scenario.', later),
  roster: described('The kits that `audit` plays against each other.', later),
  sweep: described('The settings that `sweep` varies: each path, and its values.', {
    ...later,
    schema: z.record(
      z.string(),
      z
        .union([z.string().min(1), z.number(), z.boolean(), z.array(z.unknown()).min(1), z.looseObject({})])
        .describe('A list, one value, or a range such as 1..10 or 2..20 step 2.'),
    ),
  }),
};

export type SectionKey = keyof typeof SECTION_KEYS;

/** The keys that a scenario has in every system. */
export const ANY_SYSTEM_KEYS = {
  ...TITLE_KEYS,
  ...SECTION_KEYS,
  campaign: described('Repeats the encounters, with downtime between, for the same party.', later),
  system: described('The game system. The default is d20.', { ...later, schema: z.string() }),
  maxRounds: described(
    `A combat still going after this many rounds is unresolved. The default is ${DEFAULT_MAX_ROUNDS}.`,
    wholeNumber(1, MAX_ROUNDS),
  ),
  policy: described('The path of a policy saved by `solve --optimise`, for its side to play.', text),
};

const path = refined(
  text,
  (typed, place) => typed || refuseValue(typed, place, 'the path of a file or folder'),
);

export const BESTIARY_KEY = {
  bestiary: described(
    'The path of a file or folder of monsters, imported or as they are kept, or a list of such paths. Fighters can be like any of them.',
    either(
      Array.isArray,
      list(path, 'a list of paths', 1, MAX_RULESET_FILES),
      refined(path, (only) => [only]),
    ),
  ),
};

/** A map of fighters under `bestiary` is the templates. */
export const meantKey = (key: string, value: unknown): string =>
  key === 'bestiary' && (value === null || isMapValue(value)) ? 'templates' : key;

const SCENARIO_KEYS = {
  ...COMMON_KEYS,
  ...BESTIARY_KEY,
  ...ANY_SYSTEM_KEYS,
  ruleset: described(
    `A built-in ruleset, or the path of a ruleset file. The default is ${DEFAULT_RULESET}.`,
    ruleset,
  ),
  game: later,
  field: described('Where the fight takes place. Without it, everyone starts in melee.', battlefield),
  sides: later,
  encounters: later,
};

const RULESET_KEYS = { ...COMMON_KEYS, extends: described('The ruleset that this one builds on.', ruleset) };

export type CheckedSide = Checked<{
  name: Field<string>;
  tactics: Field<CheckedOptions>;
  fighters: Field<CheckedFighter[]>;
}>;

/** The keys that a scenario and a ruleset file share. */
export type Outline = Checked<typeof COMMON_KEYS>;

/** A file is first read in outline, since its definitions decide how the rest is read. */
export const SCENARIO_OUTLINE = mapping(SCENARIO_KEYS, {
  noun: 'key of a scenario',
  required: ['sides'],
  synonyms: KEY_SYNONYMS,
  meant: meantKey,
});
export const RULESET_OUTLINE = mapping(RULESET_KEYS, {
  noun: 'key of a ruleset file',
  synonyms: { ...KEY_SYNONYMS, extends: ['ruleset'] },
});

/** How to read the rest of a document, given the rules and the tables that exist. */
export interface Documents {
  readonly rules: Field<CheckedRules>;
  readonly fighter: Field<CheckedFighter>;
  readonly templates: Field<Named<CheckedFighter>[]>;
  readonly sides: Field<CheckedSide[]>;
  /** The `sides` of an expedition. */
  readonly party: Field<CheckedSide[]>;
  readonly encounters: Field<CheckedEncounter[]>;
}

function sideField(fighters: Field<CheckedFighter[]>, tactics: Field<CheckedOptions>): Field<CheckedSide> {
  return mapping(
    {
      name: described('What results call the side.', name),
      tactics: described("Tactics for all the side's fighters, unless they give their own.", tactics),
      fighters: described('Those who fight on this side.', fighters),
    },
    {
      noun: 'key of a side',
      required: ['fighters'],
      synonyms: SIDE_KEY_SYNONYMS,
    },
  );
}

function build(catalogue: Catalogue, tables: Tables, scores: readonly string[] = []): Documents {
  const fighter = fighterEntry(withBareScores(fighterField(catalogue, tables), scores));
  const fighters = list(fighter, 'a list of one or more fighters', 1, MAX_FIGHTERS);
  const tactics = tacticsField(catalogue);
  const side = sideField(fighters, tactics);
  return {
    rules: rulesField(catalogue),
    fighter,
    templates: described('Named fighters, for others to be like.', named('template', fighter)),
    sides: list(side, 'a list of two or more sides', 2, MAX_FIGHTERS),
    party: list(side, 'a list of one side, the party', 1, MAX_FIGHTERS),
    encounters: described('The foes that one party meets, in order.', encountersField(fighters, tactics)),
  };
}

const built = new WeakMap<Catalogue, Documents>();

/** Built once for each catalogue with the usual tables, as that costs far more than reading a scenario does. */
export function documentsFor(
  catalogue: Catalogue,
  tables: Tables,
  scores: readonly string[] = [],
): Documents {
  if (tables !== BUILT_IN_TABLES || scores.length > 0) return build(catalogue, tables, scores);
  const documents = built.get(catalogue) ?? build(catalogue, tables);
  built.set(catalogue, documents);
  return documents;
}

/** The usual spelling of a whole scenario. */
export function scenarioSchema(catalogue: Catalogue): z.ZodType {
  const { rules, templates, party, encounters } = documentsFor(catalogue, BUILT_IN_TABLES);
  const part = partFor(catalogue, BUILT_IN_TABLES);
  const written = (section: RuleSection): Field<unknown> =>
    extensible('keys', writtenRulesField(section, part));
  const sides = described('Who fights whom: two or more sides, or with `encounters` the party alone.', party);
  const { game: _game, ...keys } = SCENARIO_KEYS;
  const shape = {
    ...keys,
    system: described('The game system.', word('system', ['d20'])),
    rules,
    templates,
    houseRules: written('houseRules'),
    abilities: written('abilities'),
    conditions: written('conditions'),
    sides,
    encounters,
    expect: described('What `check` expects of this scenario.', expectField([])),
    roster: described('The kits that `audit` plays against each other.', rosterField),
  };
  return mapping(shape, { noun: 'key of a scenario', required: ['sides'] }).schema;
}

/** Reads a key that the outline left for later. */
export function readLater<Key extends string, T>(
  {
    values,
    places,
  }: { values: Partial<Record<NoInfer<Key>, unknown>>; places: Partial<Record<NoInfer<Key>, Place>> },
  key: Key,
  field: Field<T>,
): T | undefined {
  const place = places[key];
  return place && field.read(values[key], place);
}
