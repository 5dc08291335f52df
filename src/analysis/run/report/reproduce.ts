import { MANIFEST_FILE } from '../../../store/run/manifest.js';
import { shellPath } from '../../../base/shell-word.js';
import { count } from '../../../base/numbers.js';
import type { Member, Scenario } from '../../../engine/scenario.js';
import {
  code,
  folded,
  note,
  paragraph,
  section,
  table,
  withCode,
  type Block,
} from '../../../views/document.js';
import { groupBy } from '../../../base/group-by.js';
import { isGame } from '../../../systems/game/scenario.js';
import { gameNameOf } from '../../../systems/game/shown.js';
import { recipeOf } from '../../../store/run/recipe.js';
import type { Reported } from './reported.js';

const RECIPE_FILE = 'recipe.json';

/** In characters. Escaping may double it, and the page must stay small enough to send. */
const LONGEST_RECIPE = 150_000;

const MOST_NAMED = 8;

/** A side's fighters, with those who differ only by number counted together. */
function musterOf(members: readonly Member[]): string {
  const groups = groupBy(members, ({ name }) => name.replace(/ \d+$/, ''));
  const all = [...groups].map(([stem, alike]) =>
    alike.length > 1 ? `${stem} × ${count(alike.length)}` : alike[0].name,
  );
  return all.slice(0, MOST_NAMED).join(', ') + (all.length > MOST_NAMED ? ' and others' : '');
}

function rulesOf(scenario: Scenario): string {
  const game = gameNameOf(scenario);
  if (isGame(scenario)) return game === undefined ? 'a game of its own' : `the game ${game}`;
  return `the ${scenario.ruleset === scenario.system ? 'system' : 'ruleset'} ${scenario.ruleset}`;
}

/** The page names no path, so that it can be shared and is the same wherever its run lies. */
export function reproduce(run: Reported): Block {
  const json = JSON.stringify(recipeOf(run));
  const { scenario, seed, combats, version, loggedCombats, plugins = [] } = run;
  const fits = json.length <= LONGEST_RECIPE;
  const command = [
    `tiltyard run ${fits ? RECIPE_FILE : MANIFEST_FILE} -n ${combats} --seed ${seed}`,
    ...plugins.map(({ name }) => `--plugin ${shellPath(name)}`),
    ...(loggedCombats === combats ? [] : [loggedCombats === 0 ? '--no-log' : `--log first:${loggedCombats}`]),
  ].join(' ');
  const how = fits
    ? `For the same results, save the recipe below as \`${RECIPE_FILE}\` and run:`
    : `The scenario is too large to print here. For the same results, take \`${MANIFEST_FILE}\` from the run's directory and run:`;
  return section('The scenario, and how to repeat it', [
    table(
      scenario.sides.map(({ name }, side) => [
        side > 0 && run.summary.campaign ? `${name}, at the most` : name,
        musterOf(scenario.fighters.filter((each) => each.side === side)),
      ]),
      { header: ['Side', 'Fighters'] },
    ),
    paragraph(
      [
        `It began from ${rulesOf(scenario)}, and was played by Tiltyard ${version} with seed ${seed}. `,
        withCode(how),
      ].flat(),
    ),
    code([command]),
    plugins.map(({ name, checksum }) => note(`It needs the plugin ${name} as it was then (${checksum}).`)),
    fits && folded('The recipe: every fighter, rule and option', code([json])),
  ]);
}
