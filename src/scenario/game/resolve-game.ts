import { groupBy } from '../../base/group-by.js';
import { sideNames } from '../../base/names.js';
import { sortedMap } from '../../base/sorted-keys.js';
import { fold } from '../../base/spelling.js';
import { boundsOf } from '../../dice/bounds.js';
import { formula } from '../../dice/parse-formula.js';
import { isDice, rollsDice } from '../../dice/parts.js';
import { type Game, HP, type Key } from '../../language/game.js';
import { allSteps, type Step } from '../../language/step.js';
import { namesChangedIn, stepsOfRule, type WrittenRule } from '../../language/written-rule.js';
import { type Amounts, GAME, type GameScenario } from '../../systems/game/scenario.js';
import { listedIn } from '../bestiary/bestiary-key.js';
import { warnOfDowntime } from '../campaign/outside-campaign.js';
import { titleOf } from '../cast.js';
import { ANY_SYSTEM_KEYS, BESTIARY_KEY, DEFAULT_MAX_ROUNDS, meantKey } from '../document.js';
import { KEY_SYNONYMS } from '../key-synonyms.js';
import { later } from '../fields/field.js';
import { mapping } from '../fields/mapping.js';
import { placeIn } from '../language/located.js';
import { Place } from '../place.js';
import type { Resolved, ResolveOptions } from '../resolve-scenario.js';
import { bodiesOf, type Body } from './bodies.js';
import {
  abilitiesIn,
  fighterKeysOf,
  amountsOf,
  readSides,
  sheetsOf,
  statedOptions,
  unreadIn,
  wordsFor,
} from './cast.js';
import { checkDuel } from './check-duel.js';
import { GameCheck } from './check-game.js';
import { checkNobodyStartsOut, checkTurnCanHurt, vitalWords } from './check-harm.js';
import { warnOfDoubts } from './doubts.js';
import { Draft } from './draft.js';
import type { WrittenFighter } from './fighter-field.js';
import { ADDING_KEYS, GAME_FILE, GAME_KEYS } from './game-file.js';
import type { WrittenKey } from './key-field.js';
import { loadGame } from './load-game.js';
import { readSwitches, type Switched } from './switches.js';
import { warnOfUnread, warnOfUnused } from './unread.js';

const { system: _system, ...GENERAL_KEYS } = ANY_SYSTEM_KEYS;

export const GAME_SCENARIO_KEYS = {
  ...GENERAL_KEYS,
  ...ADDING_KEYS,
  ...BESTIARY_KEY,
  game: later,
  sides: later,
};

export const GAME_OUTLINE = mapping(GAME_SCENARIO_KEYS, {
  noun: 'key of a scenario with a game',
  required: ['sides'],
  synonyms: KEY_SYNONYMS,
  meant: meantKey,
  misplaced(typed) {
    if (Object.keys(GAME_KEYS).some((key) => fold(key) === fold(typed)))
      return 'It belongs inside "game". To change a preset or a file, write "game: { extends: NAME, … }".';
    if (fold(typed) === 'encounters')
      return 'In a game it needs a "campaign", which may be of one expedition.';
    return /^(system|ruleset|field|weapons|armou?rs|shields|classes)$/.test(fold(typed))
      ? 'It is for the d20 system, and "game" takes the place of that. Keep one.'
      : undefined;
  },
});

/** House rules that are not switched off, abilities that someone has, and conditions that something can give. */
function rulesInForce(
  draft: Draft,
  bodies: readonly Body[],
  fighters: readonly WrittenFighter[],
  switched: Switched,
): WrittenRule[] {
  const { rules, asked } = switched;
  const had = groupBy(abilitiesIn(fighters, draft), ({ rule }) => rule);
  const isOn = ({ id }: WrittenRule): boolean => rules.get(id) !== false;
  const used = new Set(draft.rules.filter((rule) => isOn(rule) && (!rule.kind || had.has(rule))));
  const stated = statedOptions(draft, fighters, switched);
  const addGiven = (steps: readonly Step[], rule?: WrittenRule): void => {
    for (const { amount } of steps.flatMap(({ give }) =>
      give === undefined ? [] : wordsFor(give, rule, stated),
    )) {
      const condition = draft.ruleNamed('condition', String(amount));
      if (condition && isOn(condition)) used.add(condition);
    }
  };
  addGiven(bodies.flatMap(({ rule, steps }) => (rule ? [] : allSteps(steps))));
  for (const rule of used) addGiven(stepsOfRule(rule), rule);
  for (const rule of draft.rules.filter((each) => isOn(each) && !used.has(each)))
    asked
      .get(rule.id)
      ?.warn(
        `${rule.id} changes nothing here: ${rule.kind === 'ability' ? 'no fighter lists that ability' : 'nothing gives that condition'}.`,
      );
  const isAsked = (rule: WrittenRule): boolean =>
    !placeIn(rule).origin.borrowed ||
    asked.has(rule.id) ||
    (had.get(rule) ?? []).some(({ place }) => !place.origin.borrowed);
  return draft.rules
    .filter((rule) => used.has(rule))
    .map((rule) => (isAsked(rule) ? rule : { ...rule, unasked: true }));
}

/** The same rules as plain data, with each test of a side's name made part of its formula. */
function withSidesNumbered(rules: readonly WrittenRule[], sides: readonly string[]): WrittenRule[] {
  const numbered = (_: string, value: unknown): unknown => {
    const { side, formula: test } = (value ?? {}) as { side?: unknown; formula?: string };
    if (!Array.isArray(side) || test === undefined) return value;
    const tests = side.map(
      (name: string) => `self.side = ${sides.findIndex((each) => fold(each) === fold(name)) + 1}`,
    );
    return { formula: `(${tests.join(' or ')}) and (${test})` };
  };
  return JSON.parse(JSON.stringify(rules, numbered)) as WrittenRule[];
}

const plainKey = ({
  summary: _summary,
  aka: _aka,
  words: _words,
  isFlag: _isFlag,
  place: _place,
  ...key
}: WrittenKey): Key => key;

/** Those that the game names, or else those that `out` reads or `hurt` changes, with hit points first. */
function shownScores(draft: Draft, check: GameCheck): string[] {
  const stated = draft.nearest('shows')?.map(({ word }) => word);
  const words = stated ?? [...vitalWords(draft, check), ...allSteps(draft.hurt).flatMap(namesChangedIn)];
  const names = words.flatMap(
    (word) => draft.scores.find(({ name }) => fold(name) === fold(word))?.name ?? [],
  );
  return [...new Set(!stated && draft.hasHp ? [HP, ...names] : names)];
}

function gameOf(draft: Draft, bodies: readonly Body[], check: GameCheck): Game {
  const saves = bodies.some(({ steps }) => allSteps(steps).some(({ save, until }) => save ?? until));
  const { turn, attack, hurt, moments, tables, events, measures } = draft;
  return {
    scores: draft.scores.map(plainKey),
    formulas: draft.formulas.map(plainKey),
    modifiers: draft.modifiers.map(({ word }) => word),
    order: draft.nearest('order') ?? {},
    ...{ turn, ...(attack && { attack }), hurt, moments },
    out: draft.out.map(([status, { amount }]) => [status, amount]),
    saves:
      draft.saves.length > 0
        ? draft.saves.map(([kind, { amount }]) => [kind, amount])
        : saves
          ? [...check.saves]
          : [],
    shows: shownScores(draft, check),
    ...(tables.length > 0 && {
      tables: tables.map(({ name, keys }) => [
        name,
        keys.map(({ name: column, words = {} }) => [column, words as Record<string, number>]),
      ]),
    }),
    ...(events.length > 0 && { events: events.map(({ id, value }) => [id, value]) }),
    ...(measures.length > 0 && {
      measures: measures.map(({ id, typed, value }) => ({ id, label: typed, of: 0, ...value.values })),
    }),
  };
}

function checkOrder(draft: Draft): void {
  const order = draft.nearest('order');
  const by = formula(String(order?.by ?? 0));
  const [least, most] = isDice(by) && rollsDice(by) ? boundsOf(by) : [0, 1];
  if (order?.ties === 'reroll' && least === most)
    placeIn(order, 'by').refuse(
      `${order.by} always comes to ${least}, so rolling again could never break a tie.`,
    );
}

/** Checks and resolves a scenario that has a `game`. Gives nothing after any error. */
export function resolveGame(value: unknown, root: Place, options: ResolveOptions): Resolved | undefined {
  const outline = GAME_OUTLINE.read(value, root);
  const loaded = outline?.places.game && loadGame(outline.values.game, outline.places.game, options.readFile);
  if (!outline || !loaded) return undefined;
  const { values, places } = outline;
  const beneath =
    options.beneath && GAME_FILE.read(options.beneath.value, new Place(root.findings, options.beneath));
  const draft = new Draft(
    [...(beneath ? [beneath] : []), ...loaded.layers, outline],
    loaded.layers.at(-1)?.place ?? root,
  );
  if (draft.lacksNames) return undefined;
  const bodies = bodiesOf(draft);
  const switched = readSwitches(draft, options.overrides ?? []);
  const keys = fighterKeysOf(draft, bodies);
  const monsters = listedIn(outline, loaded.preset, options.fetchBestiary);
  if (monsters === false) return undefined;
  const { sides, templates } = readSides(draft, keys, values.sides, places.sides, {
    monsters,
    preset: loaded.preset,
  });
  const [fighters, names] = [
    sides.flatMap((side) => side.fighters),
    sideNames(sides.map(({ name }) => name)),
  ];
  const everyone = [...fighters, ...templates];

  const check = new GameCheck(draft, bodies, {
    fighters: everyone,
    sides: names,
    switched,
  });
  check.all();
  checkOrder(draft);
  // A campaign lists on one side the foes of all its fights.
  if (!beneath) checkDuel(loaded.preset, draft, sides);
  checkTurnCanHurt(draft, bodies, check);
  checkNobodyStartsOut(draft, fighters, switched.options, check);
  abilitiesIn(templates, draft);
  const inForce = rulesInForce(draft, bodies, fighters, switched);
  if (root.findings.errorCount > 0) return undefined;

  const optionsOf = ({ id, options: usual }: WrittenRule): [string, Amounts] => [
    id,
    { ...usual, ...amountsOf(switched.rules.get(id) || {}) },
  ];
  const named = names.map((name) => ({ name }));
  const scenario: GameScenario = {
    name: values.name ?? titleOf({ sides: named }),
    system: GAME,
    ruleset: loaded.name ?? GAME,
    rules: sortedMap([[GAME, amountsOf(switched.options)], ...inForce.map(optionsOf)]),
    game: {
      ...gameOf(draft, bodies, check),
      // Only a campaign reads it, so a stored fight does not keep it.
      ...(beneath &&
        draft.growth.length > 0 && { growth: draft.growth.map(([name, { amount }]) => [name, amount]) }),
    },
    ...(inForce.length > 0 && { houseRules: withSidesNumbered(inForce, names) }),
    maxRounds: values.maxRounds ?? DEFAULT_MAX_ROUNDS,
    ...(draft.tables.length > 0 && {
      tables: Object.fromEntries(draft.tables.map(({ name, rows }) => [name, rows])),
    }),
    ...unreadIn(sides, names),
    sides: named,
    fighters: sheetsOf(sides, names, draft),
  };
  warnOfUnread(scenario, draft, fighters, switched);
  warnOfUnused(draft, bodies, check, everyone, switched, root);
  warnOfDoubts(draft, bodies, check, fighters, switched.options);
  if (!beneath) warnOfDowntime(draft.rules.filter((rule) => !placeIn(rule).origin.borrowed));
  return {
    scenario,
    entries: fighters.flatMap(({ values: { count = 1 }, place }) => Array<Place>(count).fill(place)),
    ...(values.policy !== undefined && { policy: [values.policy, places.policy ?? root] as const }),
  };
}
