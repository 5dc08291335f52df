import { fold } from '../../base/spelling.js';
import { partsOfRule, situationsOf } from '../../language/written-rule.js';
import { Place, type Findings } from '../place.js';
import type { ReadFile } from '../rulesets.js';
import { bodiesOf, type Body } from './bodies.js';
import { abilitiesIn, fighterKeysOf, readSides } from './cast.js';
import { GameCheck } from './check-game.js';
import { checkTurnCanHurt } from './check-harm.js';
import { Draft } from './draft.js';
import type { FighterKeys, WrittenFighter } from './fighter-field.js';
import { loadGame } from './load-game.js';
import { readSwitches, type Switched } from './switches.js';

/** A game by itself, with nobody to play it. */
export interface OpenedGame {
  readonly draft: Draft;
  readonly keys: FighterKeys;
  readonly switched: Switched;
  /** The name of each, as `like` takes it. */
  readonly templates: readonly string[];
}

function checkAlone(
  draft: Draft,
  bodies: readonly Body[],
  switched: Switched,
  templates: readonly WrittenFighter[],
): void {
  // Only a scenario can say which sides there are.
  const sides = draft.rules
    .flatMap(partsOfRule)
    .flatMap(situationsOf)
    .flatMap(({ side = [] }) => side);
  const check = new GameCheck(draft, bodies, { fighters: templates, sides, switched });
  check.all();
  checkTurnCanHurt(draft, bodies, check);
  abilitiesIn(templates, draft);
}

/** Reads a preset, a game file or a game's own map, and checks all that needs no scenario. Gives nothing after any error. */
export function openGame(
  game: string | object,
  findings: Findings,
  readFile?: ReadFile,
): OpenedGame | undefined {
  const root = new Place(findings, {});
  const layers = loadGame(game, root, readFile)?.layers;
  if (!layers) return undefined;
  const draft = new Draft(layers, layers.at(-1)?.place ?? root);
  const bodies = bodiesOf(draft);
  const switched = readSwitches(draft, []);
  const keys = fighterKeysOf(draft, bodies);
  const { templates } = readSides(draft, keys, undefined, undefined);
  // The tests check the presets, and a listing of them all should be quick.
  if (!draft.home.origin.borrowed) checkAlone(draft, bodies, switched, templates);
  if (findings.errorCount > 0) return undefined;
  const names = layers.flatMap(({ values }) => Object.keys(values.templates ?? {}));
  return { draft, keys, switched, templates: [...new Map(names.map((each) => [fold(each), each])).values()] };
}
