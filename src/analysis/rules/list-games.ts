import * as E from 'fp-ts/lib/Either.js';
import { failure, orStop, type Failure } from '../../base/failure.js';
import { nameOfRule, type WrittenRule } from '../../language/written-rule.js';
import { readBounded, readRelative } from '../../load/read-file.js';
import { amountsOf } from '../../scenario/game/cast.js';
import type { WrittenKey } from '../../scenario/game/key-field.js';
import { openGame, type OpenedGame } from '../../scenario/game/open-game.js';
import { PRESETS } from '../../scenario/game/presets.js';
import { Findings } from '../../scenario/place.js';
import { decode } from '../../scenario/source/decode.js';
import { TARGET_TACTICS } from '../../systems/game/attacks.js';

/** A key of a fighter, or an option of the game. */
export interface GameKeyListing {
  readonly id: string;
  readonly kind: 'score' | 'dice' | 'formula' | 'option';
  readonly summary: string | null;
  /** A number, or dice or a formula. */
  readonly default: number | string;
  readonly min: number | null;
  readonly max: number | null;
  /** Words that it takes in place of a value. */
  readonly words: readonly string[];
}

/** A rule, an ability or a condition of a game. */
export interface GameRuleListing {
  readonly id: string;
  readonly summary: string | null;
  /** False if the game leaves it switched off. */
  readonly default: boolean;
  readonly options: Readonly<Record<string, number | string>>;
}

/** A preset or a game file, with all that it extends. */
export interface GameListing {
  /** What a scenario gives as its `game`. */
  readonly id: string;
  /** False for a game file. */
  readonly preset: boolean;
  readonly name: string;
  readonly summary: string | null;
  readonly credit: string | null;
  readonly rulings: readonly string[];
  readonly leavesOut: readonly string[];
  readonly keys: readonly GameKeyListing[];
  readonly options: readonly GameKeyListing[];
  /** The choices of each tactic. */
  readonly tactics: Readonly<Record<string, readonly string[]>>;
  /** What a rule can give with `then`. */
  readonly modifiers: readonly string[];
  readonly rules: readonly GameRuleListing[];
  readonly abilities: readonly GameRuleListing[];
  readonly conditions: readonly GameRuleListing[];
  readonly templates: readonly string[];
  /** The game as it was written. Null unless it was asked for by id. */
  readonly text: string | null;
}

function listKey(key: WrittenKey, kind: GameKeyListing['kind'], usual = key.default): GameKeyListing {
  const { name: id, summary = null, min = null, max = null, words = {} } = key;
  return { id, kind, summary, default: usual, min, max, words: Object.keys(words) };
}

/** A game keeps its hidden keys for itself, and refuses a fighter who gives one. */
const isGiven = ({ hidden }: WrittenKey): boolean => !hidden;

export function listOpened(id: string, { draft, keys, switched, templates }: OpenedGame): GameListing {
  const dice = draft.layers.flatMap(({ values }) => values.dice ?? []);
  const rulesOf = (kind: WrittenRule['kind']): GameRuleListing[] =>
    draft.rules
      .filter((rule) => rule.kind === kind)
      .map((rule) => {
        const stated = switched.rules.get(rule.id);
        const options = { ...rule.options, ...amountsOf(stated || {}) };
        return { id: nameOfRule(rule), summary: rule.summary ?? null, default: stated !== false, options };
      });
  return {
    id,
    preset: PRESETS.has(id),
    name: draft.nearest('name') ?? id,
    summary: draft.nearest('description') ?? null,
    credit: draft.nearest('credit') ?? null,
    rulings: draft.nearest('rulings') ?? [],
    leavesOut: draft.nearest('leavesOut') ?? [],
    keys: [
      ...keys.scores.filter(isGiven).map((key) => listKey(key, 'score')),
      ...keys.formulas.filter(isGiven).map((key) => listKey(key, dice.includes(key) ? 'dice' : 'formula')),
    ],
    options: draft.options.map((key) => listKey(key, 'option', switched.options[key.name]?.amount)),
    tactics: { ...Object.fromEntries(keys.decisions), target: TARGET_TACTICS },
    modifiers: draft.modifiers.map(({ word }) => word),
    rules: rulesOf(undefined),
    abilities: rulesOf('ability'),
    conditions: rulesOf('condition'),
    templates,
    text: null,
  };
}

function listGame(reference: string): E.Either<Failure, GameListing> {
  const findings = new Findings();
  const opened = openGame(reference, findings, readRelative);
  return opened ? E.right(listOpened(reference, opened)) : E.left(failure('bad-input', findings.errors()));
}

let presets: readonly GameListing[] | undefined;

export const listPresets = (): readonly GameListing[] =>
  (presets ??= [...PRESETS.keys()].map((id) => orStop(listGame(id))));

const textOf = (path: string): E.Either<Failure, string> =>
  E.flatMap(readBounded(path), (bytes) =>
    E.mapLeft((message: string) => failure('bad-input', [{ file: path, message }]))(decode(bytes)),
  );

/** A preset by its id, or a game file by its path, with its text. */
export function showGame(reference: string): E.Either<Failure, GameListing> {
  const preset = PRESETS.get(reference);
  return E.flatMap(listGame(reference), (game) =>
    E.map((text: string) => ({ ...game, text }))(preset === undefined ? textOf(reference) : E.right(preset)),
  );
}
