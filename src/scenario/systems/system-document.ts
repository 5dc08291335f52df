import * as z from 'zod';
import type { Options, OptionValue } from '../../engine/option.js';
import type { ResultRow } from '../../engine/result-table.js';
import { traitsField } from '../d20/fighter-field.js';
import { ANY_SYSTEM_KEYS } from '../document.js';
import { KEY_SYNONYMS } from '../key-synonyms.js';
import { described, list, refuseValue, type Field } from '../fields/field.js';
import { mapping, type Checked } from '../fields/mapping.js';
import { optionShape, optionsField } from '../fields/option-field.js';
import { rulesField, type CheckedRules } from '../fields/rules-field.js';
import { asNumber, name, wholeNumber } from '../fields/scalars.js';
import { MAX_FIGHTERS } from '../limits.js';
import { tableField } from './table-field.js';
import type { DeclaredSystem } from '../../systems/define-system.js';

type Values = Field<Record<string, OptionValue>>;

/** It also holds the system's stats, under their own keys. */
type WrittenFighter = Checked<{
  name: Field<string>;
  count: Field<number>;
  tactics: Values;
  traits: Field<Checked<Record<string, Field<OptionValue>>>>;
}>;

export type WrittenSide = Checked<{
  name: Field<string>;
  tactics: Values;
  fighters: Field<WrittenFighter[]>;
}>;

type SystemDocument = Checked<
  typeof ANY_SYSTEM_KEYS & {
    rules: Field<CheckedRules>;
    field: Values;
    tables: Field<Checked<Record<string, Field<ResultRow[]>>>>;
    sides: Field<WrittenSide[]>;
  }
>;

/** The fields of a fighter's stats. A number whose least value is a fraction, such as a multiplier, need not be whole. */
function statShape(stats: Options): Record<string, Field<OptionValue>> {
  const shape = optionShape(stats);
  for (const [key, { accepts, summary, default: fallback }] of Object.entries(stats)) {
    if (!accepts.number || Number.isInteger(accepts.number.min)) continue;
    const { min, max } = accepts.number;
    const schema = z.number().min(min).max(max);
    shape[key] = {
      schema: schema.meta({ description: summary, default: fallback }),
      read(value, place) {
        const { data } = schema.safeParse(asNumber(value));
        if (data === undefined) refuseValue(value, place, `a number from ${min} to ${max}`);
        return data;
      },
    };
  }
  return shape;
}

function build(system: DeclaredSystem): { rules: Field<CheckedRules>; scenario: Field<SystemDocument> } {
  const { id, summary, options, maxSides } = system;
  const tactics = optionsField(system.tactics, `tactic in the system ${id}`);
  const fighter = mapping(
    {
      ...statShape(system.stats),
      name,
      count: wholeNumber(1, MAX_FIGHTERS),
      tactics,
      traits: traitsField(system.traits),
    },
    { noun: `key of a fighter in the system ${id}`, synonyms: { count: ['number', 'quantity'] } },
  );
  const side = mapping(
    { name, tactics, fighters: list(fighter, 'a list of one or more fighters', 1, MAX_FIGHTERS) },
    { noun: 'key of a side', required: ['fighters'] },
  );
  const rules = rulesField(new Map([[id, { id, summary, options }]]));
  const tables = Object.fromEntries(
    Object.entries(system.tables).map(([key, table]) => [key, tableField(key, table)]),
  );
  const scenario = mapping(
    {
      ...ANY_SYSTEM_KEYS,
      rules,
      field: optionsField(system.field, `key of the field in the system ${id}`),
      tables: described(
        "Result tables in place of the system's own.",
        mapping(tables, { noun: `table of the system ${id}` }),
      ),
      sides: list(
        side,
        maxSides === 2 ? 'a list of two sides' : 'a list of two or more sides',
        2,
        Math.min(maxSides, MAX_FIGHTERS),
      ),
    },
    { noun: `key of a scenario in the system ${id}`, required: ['sides'], synonyms: KEY_SYNONYMS },
  );
  return { rules, scenario };
}

const built = new Map<DeclaredSystem, ReturnType<typeof build>>();

/** How to read a scenario of this system, made from what the system declares. */
export function systemDocuments(system: DeclaredSystem): ReturnType<typeof build> {
  const documents = built.get(system) ?? build(system);
  built.set(system, documents);
  return documents;
}
