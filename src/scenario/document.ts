import { z } from 'zod';
import type { Catalogue } from '../engine/simulator.js';
import { DEFAULT_RULESET, RULESETS } from '../rules/rulesets.js';
import { fighterField, tacticsField, type CheckedFighter, type CheckedOptions } from './d20/fighter-field.js';
import { described, list, refuseValue, type Field } from './fields/field.js';
import { mapping, type Checked } from './fields/mapping.js';
import { rulesField, type CheckedRules } from './fields/rules-field.js';
import { asText, name, text, wholeNumber, word } from './fields/scalars.js';
import { MAX_FIGHTERS, MAX_ROUNDS } from './limits.js';

export const DEFAULT_MAX_ROUNDS = 1000;

const ruleset: Field<string> = {
  schema: z.union([z.enum(RULESETS.map(({ id }) => id)), z.string().min(1)]),
  read: (value, place) =>
    asText(value) ?? refuseValue(value, place, 'the name of a ruleset or the path of a file'),
};

const COMMON_KEYS = {
  $schema: described('Where an editor finds this schema.', text),
  name: described('A title for reports.', name),
  description: described('Notes for whoever reads the file.', text),
};

const SCENARIO_KEYS = {
  ...COMMON_KEYS,
  system: described('The game system. The default is d20.', word('system', ['d20'] as const)),
  ruleset: described(
    `A built-in ruleset, or the path of a ruleset file. The default is ${DEFAULT_RULESET}.`,
    ruleset,
  ),
  maxRounds: described(
    `A combat still going after this many rounds is unresolved. The default is ${DEFAULT_MAX_ROUNDS}.`,
    wholeNumber(1, MAX_ROUNDS),
  ),
};

const RULESET_KEYS = { ...COMMON_KEYS, extends: described('The ruleset that this one builds on.', ruleset) };

export type CheckedSide = Checked<{
  name: Field<string>;
  tactics: Field<CheckedOptions>;
  fighters: Field<CheckedFighter[]>;
}>;
export type CheckedScenario = Checked<
  typeof SCENARIO_KEYS & { rules: Field<CheckedRules>; sides: Field<CheckedSide[]> }
>;
export type CheckedRuleset = Checked<typeof RULESET_KEYS & { rules: Field<CheckedRules> }>;

/** How to read each kind of document, given the rules that exist. */
export interface Documents {
  readonly scenario: Field<CheckedScenario>;
  readonly ruleset: Field<CheckedRuleset>;
  readonly rules: Field<CheckedRules>;
}

function sideField(catalogue: Catalogue): Field<CheckedSide> {
  const fighters = list(fighterField(catalogue), 'a list of one or more fighters', 1, MAX_FIGHTERS);
  return mapping(
    {
      name: described('What results call the side.', name),
      tactics: described(
        "Tactics for all the side's fighters, unless they give their own.",
        tacticsField(catalogue),
      ),
      fighters: described('Those who fight on this side.', fighters),
    },
    {
      noun: 'key of a side',
      required: ['fighters'],
      synonyms: { fighters: ['combatants'], tactics: ['tactic'] },
    },
  );
}

function build(catalogue: Catalogue): Documents {
  const rules = rulesField(catalogue);
  const sides = described(
    'Who fights whom.',
    list(sideField(catalogue), 'a list of two or more sides', 2, MAX_FIGHTERS),
  );
  const synonyms = { name: ['title'], description: ['notes'], sides: ['teams'], maxRounds: ['round limit'] };
  return {
    scenario: mapping(
      { ...SCENARIO_KEYS, rules, sides },
      { noun: 'key of a scenario', required: ['sides'], synonyms },
    ),
    ruleset: mapping(
      { ...RULESET_KEYS, rules },
      { noun: 'key of a ruleset file', synonyms: { ...synonyms, extends: ['ruleset'] } },
    ),
    rules,
  };
}

const built = new WeakMap<Catalogue, Documents>();

/** Built once for each catalogue, as that costs far more than reading a scenario does. */
export function documentsFor(catalogue: Catalogue): Documents {
  const documents = built.get(catalogue) ?? build(catalogue);
  built.set(catalogue, documents);
  return documents;
}
