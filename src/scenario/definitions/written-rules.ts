import { sortedMap } from '../../base/sorted-keys.js';
import { fold, show, Vocabulary } from '../../base/spelling.js';
import type { OptionValues } from '../../engine/option.js';
import type { Amount } from '../../language/step.js';
import { nameOfRule, stepsOfRule, usesScore, type WrittenRule } from '../../language/written-rule.js';
import type { Catalogue } from '../../systems/catalogue.js';
import { CONDITIONS } from '../../systems/d20/language/built-in-conditions.js';
import { ruleFromData } from '../../systems/d20/language/facts.js';
import type { Powers, Tagged } from '../../systems/d20/procedure/sheet.js';
import type { D20Scenario } from '../../systems/d20/scenario.js';
import { declared } from '../d20/declarations.js';
import { type Field, lazily } from '../fields/field.js';
import { choiceField } from '../fields/rules-field.js';
import type { ListedAbility } from '../language/listed-abilities.js';
import { located, placeIn, relocated } from '../language/located.js';
import { partField, type ReadPart } from '../language/part-field.js';
import { type RuleSection, writtenRulesField } from '../language/rules-field.js';
import type { Mention } from '../language/words.js';
import { library } from '../library/library.js';
import { Place } from '../place.js';
import type { Tables } from './tables.js';

const tagsOf = (table: ReadonlyMap<string, Tagged>): string[] => [
  ...new Set([...table.keys(), ...[...table.values()].flatMap(({ tags }) => tags)]),
];

export function partFor(catalogue: Catalogue, tables: Tables, mentions?: Mention[]): Field<ReadPart> {
  return lazily(() =>
    partField({
      mentions,
      weapons: tagsOf(tables.weapons),
      armours: tagsOf(tables.armours),
      shields: tagsOf(tables.shields),
      classes: tagsOf(tables.classes),
      traits: Object.keys(declared(catalogue, 'traits')),
    }),
  );
}

/** Built-in rules give these too, and mean the same by them. */
const SHARED_CONDITIONS = ['blinded', 'daunted', 'distracted', 'prone', 'taunted'];

const keyOf = (kind: WrittenRule['kind'], name: string): string => `${kind ?? ''} ${fold(name)}`;

/**
 * The house rules, abilities, conditions and scores of a scenario and its ruleset files, and those of the library that
 * they call for. Files are added from the farthest, so the nearest wins.
 */
export class WrittenRules {
  private readonly rules = new Map<string, WrittenRule>();
  private readonly scores = new Map<string, { readonly name: string; readonly start: Amount }>();
  private readonly listed = new WeakMap<readonly ListedAbility[], Powers>();
  /** The ids of the abilities that someone has. */
  private readonly had = new Set<string>();
  /** The ids of the built-in rules that came in without being listed by the user. */
  private readonly unasked = new Set<string>();
  private latest: Catalogue | undefined;

  constructor(
    private readonly base: Catalogue,
    private readonly part: Field<ReadPart>,
  ) {}

  /** Gives the ids of the rules that it accepted. */
  read(section: RuleSection, value: unknown, place: Place): string[] {
    return (writtenRulesField(section, this.part).read(value, place) ?? []).flatMap((rule) => {
      const key = keyOf(rule.kind, rule.id);
      const id = this.rules.get(key)?.id ?? this.freeId(rule, place);
      if (id === undefined) return [];
      this.rules.set(
        key,
        relocated({ ...rule, id, ...(fold(id) !== fold(rule.id) && { name: rule.id }) }, rule),
      );
      if (place.origin.borrowed === 'built-in') this.unasked.add(id);
      else this.unasked.delete(id);
      this.latest = undefined;
      return [id];
    });
  }

  /** An ability or a condition may share its name with a rule of another kind, and then has its kind in its id. */
  private freeId({ id, kind }: WrittenRule, place: Place): string | undefined {
    const marks = kind === 'condition' ? CONDITIONS.filter((each) => !SHARED_CONDITIONS.includes(each)) : [];
    const taken = new Vocabulary([
      ...this.base.keys(),
      ...marks,
      ...[...this.rules.values()].map((rule) => rule.id),
      'core',
    ]);
    const free = [id, ...(kind ? [`${id}-${kind}`] : [])].find((each) => taken.find(each) === undefined);
    if (free === undefined)
      place
        .at(id)
        .refuse(
          `There is already a rule ${taken.find(id)}. Give the ${kind ?? 'house rule'} an id of its own.`,
        );
    return free;
  }

  addScores(scores: Readonly<Record<string, Amount>>): void {
    for (const [name, start] of Object.entries(scores)) this.scores.set(fold(name), { name, start });
  }

  get scoreNames(): string[] {
    return [...this.scores.values()].map(({ name }) => name);
  }

  get all(): WrittenRule[] {
    return [...this.rules.values()];
  }

  namesOf(kind: 'ability' | 'condition'): string[] {
    const builtIn = [...this.base.values()].flatMap(({ written }) => written ?? []);
    const own = [...this.rules.values(), ...builtIn].filter((rule) => rule.kind === kind).map(nameOfRule);
    return [...new Set([...own, ...Object.keys(library()[kind === 'ability' ? 'abilities' : 'conditions'])])];
  }

  /** A user's own, a built-in rule, or one of the library. `place` is where it was asked for. */
  find(kind: 'ability' | 'condition', name: string, place: Place): WrittenRule | undefined {
    const key = keyOf(kind, name);
    const known =
      this.rules.get(key) ??
      [...this.base.values()].find(({ written }) => written && keyOf(written.kind, written.id) === key)
        ?.written;
    if (known) return known;
    const section = kind === 'ability' ? 'abilities' : 'conditions';
    const id = Object.keys(library()[section]).find((each) => fold(each) === fold(name));
    if (id === undefined) return undefined;
    this.read(
      section,
      { [id]: library()[section][id] },
      new Place(place.findings, { ...place.origin, borrowed: 'built-in' }, place.path),
    );
    const rule = this.rules.get(key);
    const scores = Object.entries(library().scores as Record<string, Amount>).filter(
      ([score]) => rule && usesScore(rule, score) && !this.scores.has(fold(score)),
    );
    this.addScores(Object.fromEntries(scores));
    return rule;
  }

  /** Finds each listed ability, and reads the options that are stated for it. */
  powersOf(abilities: readonly ListedAbility[]): Powers {
    const known = this.listed.get(abilities);
    if (known) return known;
    const entries = abilities.flatMap(({ name, options, place }): [string, OptionValues][] => {
      const rule = this.find('ability', name, place);
      if (!rule) {
        const advice = place.advice(new Vocabulary(this.namesOf('ability')), name);
        place.refuse(
          `${show(name)} is not a known ability. ${advice || 'Define it under "abilities". "tiltyard rules" lists the built-in ones.'}`,
        );
        return [];
      }
      const stated = choiceField(ruleFromData(rule)).read(options, place);
      if (!stated) return [];
      this.had.add(rule.id);
      if (place.origin.borrowed !== 'built-in') this.unasked.delete(rule.id);
      return [
        [rule.id, located(stated === true ? {} : sortedMap(Object.entries(stated)), { place, places: {} })],
      ];
    });
    this.listed.set(abilities, sortedMap(entries));
    return this.powersOf(abilities);
  }

  /** The ids of the abilities that someone has, and of the conditions that a rule can give. A plugin can give any. */
  inUse(hasPlugin: boolean): string[] {
    const isGiven = ({ id, kind }: WrittenRule): boolean =>
      kind === 'condition' && (hasPlugin || SHARED_CONDITIONS.includes(id));
    const used = new Set(this.all.filter((rule) => !rule.kind || this.had.has(rule.id) || isGiven(rule)));
    for (const rule of used) {
      for (const step of stepsOfRule(rule)) {
        const condition =
          step.give === undefined ? undefined : this.find('condition', step.give, placeIn(step, 'give'));
        if (condition) used.add(condition);
      }
    }
    return [...used].filter(({ kind }) => kind).map(({ id }) => id);
  }

  /** The same catalogue if there are no rules to add, so that what was built for it is used again. */
  catalogue(): Catalogue {
    if (this.rules.size === 0) return this.base;
    return (this.latest ??= new Map([
      ...this.base,
      ...this.all.map((rule) => [rule.id, ruleFromData(rule)] as const),
    ]));
  }

  /** What a scenario keeps: the rules in force, sorted by id, and the scores that they use. */
  among(active: ReadonlySet<string>): Pick<D20Scenario, 'houseRules' | 'scores'> {
    const houseRules = this.all
      .filter(({ id }) => active.has(id))
      .map((rule) => (this.unasked.has(rule.id) ? { ...rule, unasked: true as const } : rule))
      .sort((a, b) => (a.id < b.id ? -1 : 1));
    const scores = [...this.scores.values()].map(({ name, start }): [string, string] => [
      name,
      String(start),
    ]);
    return {
      ...(houseRules.length > 0 && { houseRules }),
      ...(scores.length > 0 && { scores: sortedMap(scores) }),
    };
  }
}
