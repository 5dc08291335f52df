import { groupBy } from '../../base/group-by.js';
import { gathered } from '../../base/lists.js';
import { onceEach } from '../../base/remembering.js';
import { numbered } from '../../base/names.js';
import { sortedMap } from '../../base/sorted-keys.js';
import { fold, show, Vocabulary } from '../../base/spelling.js';
import { DEFENCES } from '../../language/defences.js';
import { optionNamed } from '../../language/word-options.js';
import type { ListedAbility } from '../language/listed-abilities.js';
import { placeIn } from '../language/located.js';
import type { WrittenRule } from '../../language/written-rule.js';
import type { Amounts, Attack, GameSheet, Loadout } from '../../systems/game/scenario.js';
import type { ListedMonsters } from '../bestiary/listed-monsters.js';
import { Inheritance } from '../definitions/inheritance.js';
import { list } from '../fields/field.js';
import { mapping } from '../fields/mapping.js';
import { named } from '../fields/named.js';
import { name } from '../fields/scalars.js';
import { setOwn } from '../fields/set-own.js';
import { SIDE_KEY_SYNONYMS } from '../key-synonyms.js';
import { MAX_FIGHTERS } from '../limits.js';
import { checkSideNames } from '../cast.js';
import type { Place } from '../place.js';
import { unreadOf, type WithUnread } from '../../base/unread.js';
import { type Body, decisionsIn } from './bodies.js';
import type { Draft } from './draft.js';
import {
  type FighterKeys,
  gameFighterField,
  overlaid,
  tacticsField,
  type WrittenFighter,
  type WrittenLoadout,
} from './fighter-field.js';
import type { Placed } from './game-file.js';
import { orPastedBlock } from './pasted-block.js';
import { choiceOf, type Stated, type Switched } from './switches.js';

export interface WrittenSide {
  readonly name: string | undefined;
  /** Filled in from their templates and their side. */
  readonly fighters: readonly WrittenFighter[];
}

export const fighterKeysOf = (
  { scores, formulas, options }: Draft,
  bodies: readonly Body[],
): FighterKeys => ({
  scores,
  formulas,
  options,
  decisions: decisionsIn(bodies),
});

/** The sides, and every template. */
export function readSides(
  draft: Draft,
  keys: FighterKeys,
  value: unknown,
  place: Place | undefined,
  {
    monsters,
    preset,
  }: { readonly monsters?: ListedMonsters | undefined; readonly preset?: string | undefined } = {},
): { sides: WrittenSide[]; templates: WrittenFighter[] } {
  const fighter = orPastedBlock(gameFighterField(keys), preset);
  const defined = draft.layers.map(
    ({ values, places }) =>
      (places.templates && named('template', fighter).read(values.templates, places.templates)) ?? [],
  );
  const lent = monsters?.lend((written, there) => fighter.read(written, there)) ?? [];
  const templates = new Inheritance<WrittenFighter, WrittenFighter>(
    {
      ...{ noun: 'template', builtIn: [], amends: false, builtInRow: () => undefined },
      derive: ({ typed, value: own }, base) =>
        overlaid(base, { ...own, values: { name: typed, ...own.values } }),
    },
    // The scenario's own templates lie above its bestiary, and the game's beneath it.
    [...defined.slice(0, -1).flat(), ...lent, ...(defined.at(-1) ?? [])],
  );
  const side = mapping(
    {
      name,
      tactics: tacticsField(keys),
      fighters: list(fighter, 'a list of one or more fighters', 1, MAX_FIGHTERS),
    },
    {
      noun: 'key of a side',
      required: ['fighters'],
      synonyms: SIDE_KEY_SYNONYMS,
    },
  );
  const all = [...templates.all().values()];
  const templateNamed = (like: string, here: Place): WrittenFighter | undefined =>
    all.length + lent.length > 0
      ? templates.find(like, here)
      : here.refuse(
          `${show(like)} is not a known template. Define it under "templates", or give the fighter's keys.`,
        );
  const written =
    (place && list(side, 'a list of two or more sides', 2, MAX_FIGHTERS).read(value, place)) ?? [];
  checkSideNames(written);
  const total = written.flatMap(({ values }) => values.fighters ?? []).length;
  const sides = written.map(({ values }) => ({
    name: values.name,
    fighters: (total > MAX_FIGHTERS ? [] : (values.fighters ?? [])).map((own) => {
      const { like, tactics } = own.values;
      const base = like === undefined ? undefined : templateNamed(like, own.places['like'] ?? own.place);
      if (!values.tactics) return overlaid(base, own);
      return overlaid(base, {
        ...own,
        values: { ...own.values, tactics: { ...values.tactics, ...tactics } },
      });
    }),
  }));
  const count = sides
    .flatMap((each) => each.fighters)
    .reduce((sum, { values }) => sum + (values.count ?? 1), 0);
  if (Math.max(total, count) > MAX_FIGHTERS)
    place?.refuse('There are too many fighters: the limit is 5,000 in all.');
  return { sides, templates: all };
}

/** Those of some fighters and their attacks. One that comes from a template is there once, however many share it. */
export const loadoutsIn = onceEach((fighters: readonly WrittenFighter[]): readonly WrittenLoadout[] => {
  const loadouts = new Set<WrittenLoadout>();
  const add = (loadout: WrittenLoadout): void => void loadouts.add(loadout);
  for (const { values } of fighters) {
    add(values);
    values.attacks?.forEach(add);
    values.alternatives?.forEach((attacks) => attacks.forEach(add));
  }
  return [...loadouts];
});

/** Each value that some fighters and their attacks give to a key of the game, if it passes a test. */
export function valuesIn(
  fighters: readonly WrittenFighter[],
  isWanted: (value: Placed, name: string) => boolean,
): [string, Placed][] {
  const values = new Map<Placed, [string, Placed]>();
  for (const { keys } of loadoutsIn(fighters))
    for (const name of Object.keys(keys)) {
      const value = keys[name] as Placed;
      if (isWanted(value, name) && !values.has(value)) values.set(value, [name, value]);
    }
  return [...values.values()];
}

export interface Had {
  readonly rule: WrittenRule;
  readonly options: Stated;
  readonly place: Place;
}

/** The abilities that a fighter or an attack has, in the order of their ids. */
export const abilitiesOf = ({ abilities }: WrittenLoadout, draft: Draft): readonly Had[] =>
  abilities?.length ? abilityReader(draft)(abilities) : [];

const abilityReader = onceEach((draft: Draft) =>
  onceEach((abilities: readonly ListedAbility[]) => readAbilities(abilities, draft)),
);

/** Every ability that some fighters and their attacks have. */
export const abilitiesIn = (fighters: readonly WrittenFighter[], draft: Draft): Had[] => [
  ...new Set(gathered(loadoutsIn(fighters), (loadout) => abilitiesOf(loadout, draft))),
];

function readAbilities(abilities: readonly ListedAbility[], draft: Draft): Had[] {
  const had = new Map<string, Had>();
  for (const { name: typed, options, place } of abilities) {
    const rule = draft.ruleNamed('ability', typed);
    if (!rule) {
      const known = new Vocabulary(draft.namesOf('ability'));
      place.refuse(
        `${show(typed)} is not an ability of this game. ${(known.words.length > 0 && place.advice(known, typed)) || 'Define it under "abilities".'}`,
      );
      continue;
    }
    const choice = choiceOf(rule).read(options, place);
    if (!choice) had.delete(rule.id);
    else
      had.set(rule.id, {
        rule,
        place,
        options: { ...had.get(rule.id)?.options, ...(choice !== true && choice) },
      });
  }
  return [...had.values()].sort((a, b) => (a.rule.id < b.rule.id ? -1 : 1));
}

/** Makes a function that gives every value that a rule's options have: its own, those under `rules`, and some fighters'. */
export function statedOptions(
  draft: Draft,
  fighters: readonly WrittenFighter[],
  { rules }: Switched,
): (rule: WrittenRule) => [name: string, Placed][] {
  const had = groupBy(abilitiesIn(fighters, draft), ({ rule }) => rule.id);
  return ({ id, options = {} }) => [
    ...Object.entries(options).map(([name, amount]): [string, Placed] => [
      name,
      { amount, place: placeIn(options, name) },
    ]),
    ...[rules.get(id) || {}, ...(had.get(id) ?? []).map((each) => each.options)].flatMap((each) =>
      Object.entries(each),
    ),
  ];
}

/** What a word in a rule's step can be: itself, or each value of the option that it names. */
export function wordsFor(
  word: string,
  rule: WrittenRule | undefined,
  stated: ReturnType<typeof statedOptions>,
): Partial<Placed>[] {
  const option = rule && optionNamed(rule, word);
  return rule && option
    ? stated(rule).flatMap(([name, value]) => (name === option ? [value] : []))
    : [{ amount: word }];
}

/** In the order of their names, so that the order in a file does not reach a hash. */
export function amountsOf(stated: Readonly<Record<string, Placed>>): Amounts {
  const amounts = {};
  for (const key of Object.keys(stated).sort()) setOwn(amounts, key, stated[key]?.amount);
  return amounts;
}

function loadoutOf(written: WrittenLoadout, draft: Draft): Loadout {
  const abilities = abilitiesOf(written, draft).map(({ rule, options }): [string, Amounts] => [
    rule.id,
    amountsOf(options),
  ]);
  return {
    values: amountsOf(written.keys),
    ...(abilities.length > 0 && { abilities: Object.fromEntries(abilities) }),
    ...(written.type && { types: written.type.map(({ word }) => word) }),
  };
}

const nameOf = ({ name }: WrittenLoadout, side = ''): string => name ?? `${side} fighter`;

export const unreadIn = (sides: readonly WrittenSide[], names: readonly string[]): WithUnread =>
  unreadOf(
    sides.flatMap(({ fighters }, side) =>
      fighters.map(({ values }) => ({ name: nameOf(values, names[side]), unread: values.unread })),
    ),
  );

/** A sheet for each fighter, once all is known to be sound. */
export function sheetsOf(sides: readonly WrittenSide[], names: readonly string[], draft: Draft): GameSheet[] {
  const attacksOf = onceEach((written: readonly WrittenLoadout[]): Attack[] =>
    gathered(written, (attack) =>
      Array<Attack>(attack.count ?? 1).fill(
        Object.assign(attack.name ? { name: attack.name } : {}, loadoutOf(attack, draft)),
      ),
    ),
  );
  // A condition is named by its own name, however that was spelt.
  const spelt = (word: string): string =>
    draft.namesOf('condition').find((each) => fold(each) === fold(word)) ?? word;
  const partsOf = ({ values }: WrittenFighter): Omit<GameSheet, 'id' | 'side' | 'position' | 'name'> => {
    const { tactics = {}, kinds, attacks, alternatives = [] } = values;
    const defences = gathered(
      DEFENCES,
      (key) => values[key] && [[key, values[key].map(({ word }) => spelt(word))] as const],
    );
    return Object.assign(loadoutOf(values, draft), {
      ...(Object.keys(tactics).length > 0 && { tactics: sortedMap(Object.entries(tactics)) }),
      ...(kinds && { kinds }),
      ...(defences.length > 0 && Object.fromEntries(defences)),
      ...(attacks && { attacks: attacksOf(attacks) }),
      ...(alternatives.length > 0 && { alternatives: alternatives.map(attacksOf) }),
    });
  };
  const seats = sides.flatMap(({ fighters }, side) =>
    gathered(fighters, (fighter) => {
      const seat = { name: nameOf(fighter.values, names[side]), parts: partsOf(fighter) };
      return Array<typeof seat>(fighter.values.count ?? 1).fill(seat);
    }).map(({ name, parts }, position) => ({ side, position, name, parts })),
  );
  const unique = numbered(seats.map((seat) => seat.name));
  return seats.map(({ side, position, parts }, id) => ({
    id,
    side,
    position,
    name: unique[id] ?? '',
    ...parts,
  }));
}
