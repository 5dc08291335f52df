import { groupBy } from '../../base/group-by.js';
import { fold, show } from '../../base/spelling.js';
import { AMOUNT, HP, type WayOut } from '../../language/game.js';
import type { Step } from '../../language/step.js';
import { nameOfRule, stepsOfRule, type WrittenRule } from '../../language/written-rule.js';
import { GAME } from '../../systems/game/scenario.js';
import { isMapValue } from '../fields/field.js';
import { has } from '../language/known-words.js';
import { located, placeIn, relocated } from '../language/located.js';
import { RULE_SECTIONS, type RuleSection, writtenRulesField } from '../language/rules-field.js';
import type { Path, Place } from '../place.js';
import { gamePart } from './dialect.js';
import type { Layer, Placed, Word } from './game-file.js';
import type { WrittenKey } from './key-field.js';
import { noteColumns, spellOutWords } from './spell-out.js';
import { readTables, type WrittenTable } from './table-field.js';

const SECTIONS = ['scores', 'dice', 'formulas', 'options'] as const;
type Section = (typeof SECTIONS)[number];

/** A fighter's own keys, and the one name that formulas always know. */
const RESERVED = ['name', 'count', 'like', 'tactics', 'abilities', 'round', GAME];
const PART_KEYS = ['on', 'do', 'then', 'when', 'unless', 'summary', 'skipsturn'];

/** Under `rules`, an entry either defines a rule or switches one. */
export const isDefinition = (value: unknown): boolean =>
  [value]
    .flat()
    .some((part) => isMapValue(part) && Object.keys(part).some((key) => PART_KEYS.includes(fold(key))));

export function splitRules({ values: { rules } }: Layer): { defined: unknown; switched: unknown } {
  if (!isMapValue(rules)) return { defined: null, switched: rules };
  const entries = Object.entries(rules);
  return {
    defined: Object.fromEntries(entries.filter(([, value]) => isDefinition(value))),
    switched: Object.fromEntries(entries.filter(([, value]) => !isDefinition(value))),
  };
}

/** Later entries take the place of earlier ones of the same name. */
const latest = <T>(entries: readonly T[], nameOf: (entry: T) => string): T[] => [
  ...new Map(entries.map((entry) => [fold(nameOf(entry)), entry])).values(),
];

/** A game's files laid over one another, with everything still knowing where it was written. */
export class Draft {
  readonly scores: readonly WrittenKey[];
  readonly formulas: readonly WrittenKey[];
  readonly options: readonly WrittenKey[];
  readonly modifiers: readonly Word[];
  readonly kinds: readonly Word[];
  readonly turn: readonly Step[];
  readonly attack: readonly Step[] | undefined;
  readonly hurt: readonly Step[];
  readonly moments: readonly (readonly [string, readonly Step[]])[];
  readonly out: readonly (readonly [WayOut, Placed])[];
  readonly saves: readonly (readonly [string, Placed])[];
  /** Under the usual spelling of each key. */
  readonly growth: readonly (readonly [string, Placed])[];
  /** Every rule that is defined, in force or not, sorted by id. */
  readonly rules: readonly WrittenRule[];
  private rulesByName: ReadonlyMap<string, readonly WrittenRule[]> | undefined;
  readonly tables: readonly WrittenTable[];
  /** The keys and columns that have words. */
  readonly worded: readonly WrittenKey[];
  readonly events: NonNullable<Layer['values']['events']>;
  readonly measures: NonNullable<Layer['values']['measures']>;
  readonly hasHp: boolean;
  /** The path to each value that could not be read. */
  private readonly refused: readonly Path[];

  /** @param home Where the game is named, for what is missing from it. */
  constructor(
    readonly layers: readonly Layer[],
    readonly home: Place,
  ) {
    const keys = latest(layers.flatMap(keysOf), ({ key }) => key.name);
    const keysIn = (...sections: Section[]): WrittenKey[] =>
      keys.filter(({ section }) => sections.includes(section)).map(({ key }) => key);
    const gathered = <T>(
      of: (values: Layer['values']) => readonly T[] | undefined,
      nameOf: (entry: T) => string,
    ): T[] =>
      latest(
        layers.flatMap(({ values }) => of(values) ?? []),
        nameOf,
      );
    this.scores = keysIn('scores');
    this.formulas = keysIn('dice', 'formulas');
    this.options = keysIn('options');
    this.hasHp = this.scores.some(({ name }) => name === HP);
    this.modifiers = gathered(
      ({ modifiers }) => modifiers,
      ({ word }) => word,
    );
    this.kinds = gathered(
      ({ kinds }) => kinds,
      ({ word }) => word,
    );
    this.moments = gathered(
      ({ moments }) => moments,
      ([name]) => name,
    );
    this.saves = gathered(
      ({ saves }) => saves,
      ([name]) => name,
    );
    const usual = (typed: string): string =>
      keys.find(({ key }) => has([key.name, ...(key.aka ?? [])], typed))?.key.name ?? typed;
    this.growth = gathered(
      ({ growth }) => growth?.map(([name, value]) => [usual(name), value] as const),
      ([name]) => name,
    );
    const here = { place: home, places: {} };
    this.attack = this.nearest('attack');
    this.turn = this.nearest('turn') ?? (this.attack ? [located<Step>({ attack: 'all' }, here)] : []);
    this.hurt = this.nearest('hurt') ?? (this.hasHp ? [located<Step>({ hurt: AMOUNT }, here)] : []);
    this.out = this.nearest('out') ?? (this.hasHp ? [['dead', { amount: 'hp <= 0', place: home }]] : []);
    this.rules = this.readRules();
    this.tables = readTables(layers.flatMap(({ values }) => values.tables ?? []));
    this.events = gathered(
      ({ events }) => events,
      ({ id }) => id,
    );
    this.measures = gathered(
      ({ measures }) => measures,
      ({ id }) => id,
    );
    const own = [
      ...this.turn,
      ...(this.attack ?? []),
      ...this.hurt,
      ...this.moments.flatMap(([, steps]) => steps),
    ];
    noteColumns([...own, ...this.rules.flatMap(stepsOfRule)], this.tables);
    this.worded = [...keys.map(({ key }) => key), ...this.tables.flatMap((table) => table.keys)].filter(
      ({ words }) => words,
    );
    spellOutWords(
      [
        own,
        this.rules,
        this.out,
        this.saves,
        this.growth,
        this.formulas,
        this.nearest('order'),
        this.measures.map(({ value }) => value.values),
      ],
      this.worded,
    );
    this.refused = home.findings.errors().map(({ path = [] }) => path);
    for (const { word, place } of this.modifiers) {
      if (keys.some(({ key }) => fold(key.name) === fold(word)))
        place.refuse(
          `${show(word)} is the name of something else already. Call the modifier ${word}Bonus, which "then" can still write as ${word}.`,
        );
    }
  }

  /** Whether something under one of these keys could not be read, so that what seems to be missing may not be. */
  lostFrom(...keys: string[]): boolean {
    return this.refused.some((path) => path.some((key) => has(keys, String(key))));
  }

  /** Whether a whole section of names could not be read, so that every use of them would be refused too. */
  get lacksNames(): boolean {
    return this.layers.some(({ values, places }) =>
      SECTIONS.some((section) => places[section] && !values[section]?.length && this.lostFrom(section)),
    );
  }

  /** The value of a key in the last layer that has it. */
  nearest<Key extends keyof Layer['values']>(key: Key): Layer['values'][Key] {
    return this.layers.findLast(({ places }) => places[key])?.values[key];
  }

  placeOf(key: keyof Layer['places']): Place | undefined {
    return this.layers.findLast(({ places }) => places[key])?.places[key];
  }

  namesOf(kind: WrittenRule['kind']): string[] {
    return this.rules.filter((rule) => rule.kind === kind).map(nameOfRule);
  }

  ruleNamed(kind: WrittenRule['kind'], name: string): WrittenRule | undefined {
    this.rulesByName ??= groupBy(this.rules, (rule) => fold(nameOfRule(rule)));
    return this.rulesByName.get(fold(name))?.find((rule) => rule.kind === kind);
  }

  private readRules(): WrittenRule[] {
    const part = gamePart(this.modifiers.map(({ word }) => word));
    const read = (section: RuleSection, value: unknown, place: Place | undefined): WrittenRule[] =>
      (place && writtenRulesField(section, part).read(value, place)) ?? [];
    const written = this.layers.flatMap((layer) => [
      ...read('houseRules', splitRules(layer).defined, layer.places.rules),
      ...(Object.keys(RULE_SECTIONS) as RuleSection[]).flatMap((section) =>
        read(section, layer.values[section], layer.places[section]),
      ),
    ]);
    const taken = new Set([GAME, ...this.options.map(({ name }) => fold(name))]);
    // An ability or a condition may share its name with a rule of another kind, and then has its kind in its id.
    return latest(written, ({ kind = '', id }) => `${kind}:${id}`)
      .sort((a, b) => (a.kind ?? '').localeCompare(b.kind ?? ''))
      .map((rule) => {
        const isFree = !taken.has(fold(rule.id));
        if (!isFree && !rule.kind)
          placeIn(rule).refuse(`"rules" has a name ${rule.id} already. Give the rule another.`);
        taken.add(fold(rule.id));
        return isFree ? rule : relocated({ ...rule, id: `${rule.id}-${rule.kind}`, name: rule.id }, rule);
      })
      .sort((a, b) => (a.id < b.id ? -1 : 1));
  }
}

function keysOf({ values }: Layer): { section: Section; key: WrittenKey }[] {
  const seen = new Map<string, Section>();
  return SECTIONS.flatMap((section) =>
    (values[section] ?? []).flatMap((key) => {
      const [word, { name, place }] = [fold(key.name), key];
      const earlier = seen.get(word);
      seen.set(word, section);
      if (earlier) place.refuse(`${name} is under both ${earlier} and ${section}. Keep one.`);
      else if (RESERVED.includes(word)) place.refuse(`${name} has a meaning already. Choose another name.`);
      else if (name === HP && section !== 'scores')
        place.refuse('hp goes under "scores", where dice are rolled once for each combat.');
      else return [{ section, key }];
      return [];
    }),
  );
}
