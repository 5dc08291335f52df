import { gathered } from '../../base/lists.js';
import { fold, show, Vocabulary } from '../../base/spelling.js';
import { DEFENCES } from '../../language/defences.js';
import { HP } from '../../language/game.js';
import { numbersSaid } from '../../language/logged.js';
import { allSteps } from '../../language/step.js';
import { nameOfRule, partsOfRule, splitName } from '../../language/written-rule.js';
import { Book } from '../../systems/game/book.js';
import { DICE_PARTS } from '../../systems/game/glossary.js';
import type { GameScenario } from '../../systems/game/scenario.js';
import { TYPES } from '../language/types.js';
import { has } from '../language/known-words.js';
import { placeIn } from '../language/located.js';
import type { Place } from '../place.js';
import { type Body, wordsInAmount } from './bodies.js';
import type { GameCheck } from './check-game.js';
import { loadoutsIn, statedOptions, valuesIn, wordsFor } from './cast.js';
import type { Draft } from './draft.js';
import type { WrittenFighter } from './fighter-field.js';
import type { Placed } from './game-file.js';
import type { Switched } from './switches.js';

/** Warns of what the user has stated that nothing in force will read. */
export function warnOfUnread(
  scenario: GameScenario,
  draft: Draft,
  fighters: readonly WrittenFighter[],
  { options }: Switched,
): void {
  const book = new Book(scenario);
  const { game } = book;
  const paid = book.rules.flatMap(partsOfRule).flatMap(({ cost = [] }) => cost.map(([name]) => fold(name)));
  const growth = (game.growth ?? []).map(([, amount]) => amount);
  const elsewhere = [...Object.values(book.options), ...growth].flatMap(wordsInAmount);
  const isRead = (name: string): boolean =>
    [name, ...DICE_PARTS.flatMap((part) => [name + part, ...(name === 'damage' ? [`weapon${part}`] : [])])]
      .map(fold)
      .some((word) => book.reads(word) || paid.includes(word) || elsewhere.includes(word)) ||
    game.shows.includes(name);
  const read = new Map([...game.scores, ...game.formulas].map(({ name }) => [name, isRead(name)]));

  // A preset has keys that only some fights read, and a fighter is copied out whole.
  const presets = new Set(
    [...draft.scores, ...draft.formulas].filter((key) => key.place.origin.borrowed).map(({ name }) => name),
  );
  const isIdle = ({ place }: Placed, name: string): boolean =>
    !place.origin.borrowed && !read.get(name) && !presets.has(name);
  for (const [name, { place }] of valuesIn(fighters, isIdle))
    place.warn(`Nothing in force reads ${name}, so it changes nothing here.`);
  for (const [name, { place }] of Object.entries(options))
    if (!place.origin.borrowed && name !== 'dc' && !isRead(name))
      place.warn(`Nothing in force reads the option ${name}, so it changes nothing here.`);

  const makesAll = !game.attack || book.steps.some(({ attack }) => attack === 'all');
  for (const { values, places } of makesAll ? [] : fighters)
    if ((values.attacks?.length ?? 0) > 1)
      places['attacks']?.warn(
        'This game never takes the step "attack: all", so only the first of these is made.',
      );

  const dealt = [
    ...new Set(gathered(loadoutsIn(fighters), ({ type }) => type).map(({ word }) => word)),
    ...[...book.steps, ...draft.rules.flatMap(partsOfRule)].flatMap(({ type }) => type ?? []),
  ];
  const known = new Vocabulary([...new Set([...dealt, ...draft.namesOf('condition'), ...TYPES])]);
  const defences = gathered(fighters, ({ values }) => gathered(DEFENCES, (key) => values[key]));
  for (const { word, place } of new Set(defences)) {
    const near =
      known.find(word) === undefined && place.origin.borrowed !== 'built-in' ? known.near(word) : undefined;
    if (fold(word) === 'mundane' && !place.origin.borrowed && !has(dealt, word))
      place.warn(
        'In a game, damage is mundane only if its "type" says so, and none here does. So this changes nothing.',
      );
    if (near !== undefined) place.warn(`Nothing here has the type ${show(word)}. Did you mean "${near}"?`);
  }
}

/** Warns of what the scenario's own file defines and nothing names. A game file may serve other scenarios too. */
export function warnOfUnused(
  draft: Draft,
  bodies: readonly Body[],
  check: GameCheck,
  fighters: readonly WrittenFighter[],
  switched: Switched,
  root: Place,
): void {
  const steps = bodies.flatMap((body) => allSteps(body.steps));
  const words = [
    ...check.wordsRead(),
    ...steps.flatMap(({ save, until, say = '' }) => [save, until?.save, ...numbersSaid(say)]),
    ...draft.rules.flatMap(partsOfRule).flatMap(({ cost = [] }) => cost.map(([name]) => name)),
    ...(draft.nearest('shows') ?? []).map(({ word }) => word),
    // These have a warning of their own, where the fighter gives them.
    ...new Set(gathered(loadoutsIn(fighters), ({ keys }) => Object.keys(keys))),
  ];
  const used = new Set([HP, ...words.map((word = '') => check.glossary.find(splitName(word).word)?.name)]);
  const keys = [...draft.scores, ...draft.formulas];
  const others = new Vocabulary(keys.map(({ name }) => name).filter((name) => used.has(name)));
  for (const { name, place } of keys) {
    if (used.has(name) || place.origin !== root.origin) continue;
    const near = others.near(name);
    place.warn(`Nothing reads ${name}, so it changes nothing.${near ? ` Did you mean "${near}"?` : ''}`);
  }
  const stated = statedOptions(draft, fighters, switched);
  const given = bodies.flatMap(({ rule, steps: own }) =>
    allSteps(own)
      .flatMap(({ give }) => (give === undefined ? [] : wordsFor(give, rule, stated)))
      .map(({ amount }) => String(amount)),
  );
  for (const rule of draft.rules.filter(({ kind, id }) => kind === 'condition' && !switched.asked.has(id)))
    if (placeIn(rule).origin === root.origin && !has(given, nameOfRule(rule)))
      placeIn(rule).warn(`No step gives the condition ${nameOfRule(rule)}, so nobody ever has it.`);
}
