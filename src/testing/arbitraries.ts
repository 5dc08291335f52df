import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import { REQUIRED_SLOTS, type Rule } from '../engine/d20/rule.js';
import { SIZES } from '../engine/d20/sheet.js';
import { CORE_TACTICS } from '../engine/d20/targeting.js';
import type { Option, Options } from '../engine/option.js';
import type { Scenario } from '../engine/scenario.js';
import type { Catalogue } from '../engine/simulator.js';
import { BUILT_IN_RULES } from '../rules/catalogue.js';
import { CLASSES } from '../rules/classes.js';
import { ARMOURS, isLauncher, SHIELDS, WEAPONS } from '../rules/gear.js';
import { readScenario } from '../scenario/read-scenario.js';

type Written = Record<string, unknown>;

/** A scenario as a user would write it. */
export interface WrittenScenario {
  readonly rules: Written;
  readonly maxRounds: number;
  readonly sides: readonly { readonly name: string; readonly fighters: readonly Written[] }[];
}

export interface ScenarioLimits {
  /** The rules to draw from. A rule joins every property by being here. */
  readonly catalogue?: Catalogue;
  /** Ids of rules that every scenario must have. */
  readonly including?: readonly string[];
  readonly maxSides?: number;
  /** On each side. */
  readonly maxFighters?: number;
  readonly maxRounds?: number;
}

const smallDice = fc.constantFrom('1d2', '1d4', '1d6', '2d3', '1d4+1', '3');

/** An object with each key present about half the time. */
const someOf = (model: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<Written> =>
  fc
    .record(
      Object.fromEntries(Object.entries(model).map(([key, each]) => [key, fc.tuple(fc.boolean(), each)])),
    )
    .map((drawn) =>
      Object.fromEntries(Object.entries(drawn).flatMap(([key, [on, value]]) => (on ? [[key, value]] : []))),
    );

function valueOf({ accepts, default: usual }: Option): fc.Arbitrary<unknown> {
  const kinds: fc.Arbitrary<unknown>[] = [];
  if (accepts.number) {
    const { min, max } = accepts.number;
    const middle = Math.min(max, Math.max(min, typeof usual === 'number' ? usual : 0));
    kinds.push(fc.integer({ min: Math.max(min, middle - 3), max: Math.min(max, middle + 3) }));
  }
  if (accepts.words) kinds.push(fc.constantFrom(...accepts.words));
  if (accepts.flag) kinds.push(fc.boolean());
  if (accepts.dice) kinds.push(smallDice);
  if (accepts.die) kinds.push(fc.constantFrom(4, 6, 8));
  if (accepts.rows) kinds.push(valuesOf(accepts.rows));
  // Names cannot be made up, so an option that takes only those is left out.
  return kinds.length > 0 ? fc.oneof(...kinds) : fc.constant(undefined);
}

function valuesOf(options: Options): fc.Arbitrary<Written> {
  return someOf(Object.fromEntries(Object.entries(options).map(([name, each]) => [name, valueOf(each)])));
}

function clash(a: Rule, b: Rule): boolean {
  const rivals = a.slot !== undefined && a.slot === b.slot;
  return a !== b && (rivals || (a.conflicts ?? []).includes(b.id) || (b.conflicts ?? []).includes(a.id));
}

/** Takes each candidate in turn, with all that it needs, unless that clashes with those already taken. */
function compatible(candidates: readonly Rule[], catalogue: Catalogue): Rule[] {
  const withNeeds = (rule: Rule, seen: Set<Rule>): Set<Rule> => {
    if (seen.has(rule)) return seen;
    seen.add(rule);
    for (const needed of (rule.needs ?? []).flatMap((id) => catalogue.get(id) ?? [])) withNeeds(needed, seen);
    return seen;
  };
  let taken: Rule[] = [];
  for (const candidate of candidates) {
    const together = [...withNeeds(candidate, new Set(taken))];
    if (!together.some((a) => together.some((b) => clash(a, b)))) taken = together;
  }
  return taken;
}

/** The `rules` of a scenario: a random set that can be played together, with random options. */
export function rulesArbitrary({
  catalogue = BUILT_IN_RULES,
  including = [],
}: ScenarioLimits = {}): fc.Arbitrary<Written> {
  const all = [...catalogue.values()].filter((rule) => !rule.basic);
  const wanted = including.flatMap((id) => catalogue.get(id) ?? []);
  const slotted = all.filter((rule) => REQUIRED_SLOTS.some((slot) => slot === rule.slot));
  const some = fc.shuffledSubarray(all, { maxLength: Math.min(all.length, 14) });
  return fc
    .tuple(some, fc.shuffledSubarray(slotted, { minLength: slotted.length }))
    .chain(([extras, fillers]) => {
      const rules = compatible([...wanted, ...extras, ...fillers], catalogue);
      return fc.record(
        Object.fromEntries(
          rules.map((rule) => [
            rule.id,
            rule.options ? fc.oneof(fc.constant(true), valuesOf(rule.options)) : fc.constant(true),
          ]),
        ),
      );
    });
}

function armsArbitrary(): fc.Arbitrary<Written> {
  const magic = fc.constantFrom(0, 0, 0, 1, 2, 5);
  const oneHanded = [...WEAPONS.values()]
    .filter((each) => each.hands !== 2 && !isLauncher(each))
    .map(({ id }) => id);
  const weapon = (ids: readonly string[]): fc.Arbitrary<Written> =>
    fc.record({ type: fc.constantFrom(...ids), magic });
  const shield = fc.constantFrom(...SHIELDS.keys());
  return fc.oneof(
    fc.record({
      weapon: weapon([...WEAPONS.values()].filter((each) => !isLauncher(each)).map(({ id }) => id)),
    }),
    fc.record({ weapon: weapon(oneHanded), shield }),
    fc.record({ weapon: weapon(oneHanded), offhand: weapon(oneHanded) }),
    fc.record({ weapon: weapon(['longsword', 'spear']), grip: fc.constant('two-handed') }),
    fc.record({ attacks: fc.array(smallDice, { minLength: 1, maxLength: 3 }) }),
  );
}

function missileArbitrary(): fc.Arbitrary<Written> {
  const missile = fc.constantFrom(...[...WEAPONS.values()].filter(({ range }) => range).map(({ id }) => id));
  return fc.oneof(
    { weight: 3, arbitrary: fc.constant({}) },
    { weight: 1, arbitrary: fc.record({ missile, ammunition: fc.integer({ min: 0, max: 4 }) }) },
  );
}

/** One fighter in five knows some of the spells that these rules list. */
function spellsArbitrary(rules: readonly Rule[]): fc.Arbitrary<Written> {
  const known = Object.keys(rules.find((rule) => rule.settings?.spells)?.options?.list?.default ?? {});
  const caster = fc.record({ spells: fc.subarray(known) });
  return known.length === 0 ? fc.constant({}) : fc.oneof({ weight: 4, arbitrary: fc.constant({}) }, caster);
}

/** A fighter as a user would write one, with any of the tactics, traits and settings that these rules declare. */
export function fighterArbitrary(rules: readonly Rule[]): fc.Arbitrary<Written> {
  const declared = (part: 'tactics' | 'traits' | 'settings'): Options =>
    Object.fromEntries(rules.flatMap((rule) => Object.entries(rule[part] ?? {})));
  const score = fc.integer({ min: 3, max: 18 });
  const kind = fc.oneof(
    fc.record({ class: fc.constantFrom(...CLASSES.keys()), level: fc.integer({ min: 1, max: 4 }) }),
    fc.record({ class: fc.constant('monster'), hd: fc.constantFrom('1/2', '1', '1-1', '2', '3+1') }),
  );
  const defence = fc.oneof(
    { weight: 3, arbitrary: fc.record({ armour: fc.constantFrom(...ARMOURS.keys()) }) },
    { weight: 1, arbitrary: fc.record({ ac: fc.integer({ min: 2, max: 9 }) }) },
  );
  const body = someOf({
    hp: fc.oneof(fc.integer({ min: 1, max: 9 }), smallDice),
    str: score,
    dex: score,
    morale: fc.integer({ min: 2, max: 12 }),
    size: fc.constantFrom(...SIZES),
    traits: valuesOf(declared('traits')),
  });
  const tactics = fc.record({ tactics: valuesOf({ ...CORE_TACTICS, ...declared('tactics') }) });
  return fc
    .tuple(
      kind,
      defence,
      armsArbitrary(),
      missileArbitrary(),
      body,
      tactics,
      valuesOf(declared('settings')),
      spellsArbitrary(rules),
    )
    .map((parts) => Object.fromEntries(parts.flatMap((part) => Object.entries(part))));
}

/** Scenarios as written, each of which `readScenario` accepts. */
export function writtenScenarioArbitrary(limits: ScenarioLimits = {}): fc.Arbitrary<WrittenScenario> {
  const { catalogue = BUILT_IN_RULES, maxSides = 3, maxFighters = 3, maxRounds = 12 } = limits;
  return rulesArbitrary(limits)
    .chain((rules) => {
      const inForce = [...catalogue.values()].filter((rule) => rule.basic === true || rule.id in rules);
      const company = fc.array(fighterArbitrary(inForce), { minLength: 1, maxLength: maxFighters });
      return fc.array(company, { minLength: 2, maxLength: maxSides }).map((sides) => ({
        rules,
        maxRounds,
        sides: sides.map((fighters, index) => ({ name: `Side ${index + 1}`, fighters })),
      }));
    })
    .filter((written) => E.isRight(readScenario(written, { catalogue })));
}

/** The scenario that was written. Throws if it is refused. */
export function resolved(written: object | string, catalogue: Catalogue = BUILT_IN_RULES): Scenario {
  const read = readScenario(written, { catalogue });
  if (E.isLeft(read)) throw new Error(read.left.message);
  return read.right.scenario;
}

/** Small scenarios under random rules, ready to play. */
export function scenariosWithin(limits: ScenarioLimits): fc.Arbitrary<Scenario> {
  return writtenScenarioArbitrary(limits).map((written) => resolved(written, limits.catalogue));
}

export const scenarioArbitrary: fc.Arbitrary<Scenario> = scenariosWithin({});
