import * as z from 'zod';
import { fold } from '../../base/spelling.js';
import { CORE } from '../../events/event.js';
import { rangeText } from '../../language/describe-situation.js';
import type { Amount } from '../../language/step.js';
import { type Effects, momentOf, type Part, USES, type WrittenRule } from '../../language/written-rule.js';
import { entryFor } from '../../systems/d20/language/names.js';
import { either, type Field, isMapValue, list, refined, refuseValue, withSchema } from '../fields/field.js';
import { asFlag, identifier } from '../fields/scalars.js';
import type { Place } from '../place.js';
import { located, placeIn, relocated } from './located.js';
import type { Heading, ReadPart } from './part-field.js';

const MOST_RULES = 200;
const MOST_PARTS = 50;

/** The keys under which a file defines rules. */
export const RULE_SECTIONS = {
  houseRules: {
    kind: undefined,
    noun: 'house rule',
    about: 'Rules of your own that hold for everyone, by name.',
  },
  abilities: {
    kind: 'ability',
    noun: 'ability',
    about: 'Rules for the fighters or attacks that list them, by name.',
  },
  conditions: {
    kind: 'condition',
    noun: 'condition',
    about: 'Rules for those to whom a step has given them, by name.',
  },
} as const;

export type RuleSection = keyof typeof RULE_SECTIONS;

function changesNothing(effects: Effects): boolean {
  return Object.entries(effects).every(([key, value]) =>
    key === 'multiplier' ? value === 1 : value === 0 || (key === 'extraDamage' && value === '0'),
  );
}

/** What is wrong or doubtful in a part, whatever else the scenario holds. */
function checkPart(part: Part, kind: WrittenRule['kind']): void {
  const { when, unless, effects, recharge, skipsTurn } = part;
  const here = (key?: string): Place => placeIn(part, key);
  if (
    !(effects ?? part.modifiers ?? momentOf(part)) &&
    !skipsTurn &&
    !part.chargesGiver &&
    !(kind === 'condition' && Object.keys(part).every((key) => key === 'type' || key === 'skipsTurn'))
  )
    here().refuse(`${here().label} needs "then", or "on" and "do".`);
  if (when && unless && JSON.stringify(when) === JSON.stringify(unless))
    here('unless').refuse('unless is the same as when, so the rule could never apply.');
  if (skipsTurn && (part.chance ?? part.uses ?? recharge) !== undefined)
    here('skipsTurn').refuse(
      'skipsTurn takes no chance, uses or recharge. Let another rule give a condition that has it.',
    );
  if (part.chargesGiver && kind !== 'condition') here('chargesGiver').refuse('Only a condition has a giver.');
  if (effects?.harmless && (part.chance ?? part.uses ?? recharge) !== undefined)
    here('then').refuse(
      'harmless takes no chance, uses or recharge. Use "on: being-damaged" and set damage to 0.',
    );
  if (effects && changesNothing(effects)) here('then').warn(`${here().label} changes nothing as written.`);
  if (kind && !part.as && (effects?.acBonus ?? effects?.reduction ?? effects?.harmless) !== undefined)
    here('then').warn(
      'This changes the defence of those whom self attacks. For self\'s own, add "as: defender"; if it is as meant, add "as: attacker".',
    );
  if (recharge?.max !== undefined && recharge.max < 6)
    here('recharge').warn(
      `It recharges only on ${rangeText(recharge)}, and not on a higher roll. For that, write ${recharge.min ?? 1}-6.`,
    );
  if (part.targets?.range !== undefined && part.targets.kind !== 'foe' && part.targets.kind !== 'foes')
    placeIn(part.targets, 'range').warn('range counts only against foes. Allies are always in reach.');
}

function joinedHeadings(headings: readonly Heading[], kind: WrittenRule['kind']): Heading {
  const options: Record<string, Amount> = {};
  const places: Record<string, Place> = {};
  for (const heading of headings) {
    if (heading.lasts && kind !== 'condition') placeIn(heading, 'lasts').refuse('lasts is for a condition.');
    for (const [name, value] of Object.entries(heading.options ?? {})) {
      const place = placeIn(heading, name === 'use' ? 'use' : 'options');
      const earlier = entryFor(options, name);
      if (name === 'use' && !USES.some((each) => each === value))
        place.refuse('"use" says when an action is taken, so it cannot name an option.');
      else if (earlier !== undefined && earlier !== value)
        place.refuse(`${name} has two values in one rule. Keep one.`);
      else Object.assign(options, { [name]: value });
      places[name] = name === 'use' ? place : place.at(name);
    }
  }
  const [any] = Object.values(places);
  return {
    ...(Object.assign({}, ...headings) as Heading),
    ...(any && { options: located(options, { place: any, places }) }),
  };
}

function readId(typed: string, taken: Set<string>, noun: string, place: Place): string | undefined {
  const id = identifier.read(typed, place);
  if (id === undefined) return undefined;
  if (id === CORE) {
    place.refuse(`The log uses the name ${id} already. Choose another.`);
    return;
  }
  if (taken.has(fold(id))) {
    place.refuse(`The ${noun} ${id} is defined twice. Keep one.`);
    return;
  }
  taken.add(fold(id));
  return id;
}

/** The `houseRules`, `abilities` or `conditions` of a file. A rule with a fault is kept, so that its names are checked too. */
export function writtenRulesField(section: RuleSection, part: Field<ReadPart>): Field<WrittenRule[]> {
  const { kind, noun, about } = RULE_SECTIONS[section];
  const body = either(
    Array.isArray,
    list(part, 'a list of parts', 1, MOST_PARTS),
    refined(part, (only) => [only]),
  );

  function readRule(written: unknown, place: Place): Omit<WrittenRule, 'id'> {
    const before = place.findings.errorCount;
    const read = body.read(written ?? {}, place) ?? [];
    const parts = read.flatMap((each) => each.parts);
    if (place.findings.errorCount === before) {
      for (const each of parts) checkPart(each, kind);
      if (parts.length === 0 && kind !== 'condition')
        place.refuse(`${place.label} needs "then", or "on" and "do".`);
    }
    const [only = located({}, { place, places: {} }), another] = parts;
    const heading = joinedHeadings(
      read.map((each) => each.heading),
      kind,
    );
    return relocated({ ...(kind && { kind }), ...heading, ...(another ? { parts } : only) }, only);
  }

  return withSchema(
    () => z.record(z.string(), kind === 'condition' ? body.schema.nullable() : body.schema).describe(about),
    (value, place) => {
      if (value === null) return [];
      if (!isMapValue(value)) {
        refuseValue(value, place, 'a map of names and rules, such as { keen: { then: { toHit: 1 } } }');
        return;
      }
      const entries = Object.entries(value);
      if (entries.length > MOST_RULES) {
        place.refuse(`${place.label} has too many rules: the limit is ${MOST_RULES}.`);
        return;
      }
      const taken = new Set<string>();
      return entries.flatMap(([typed, written]) => {
        const here = place.at(typed);
        const id = readId(typed, taken, noun, here);
        if (asFlag(written) !== undefined) {
          here.refuse(`${here.label} needs "then" here. To switch a rule on or off, name it under rules.`);
          return [];
        }
        const rule = readRule(written, here);
        return id === undefined ? [] : [relocated({ id, ...rule }, rule)];
      });
    },
  );
}
