import type { Example } from '../analysis/rules/list-everything.js';

// The package's own YAML files, which the build writes in as JSON.
declare const EXAMPLE_FILES: string;
declare const GAME_FILES: string;
declare const RECIPE_FILES: string;

/** A file's first line may point an editor to a schema beside it, which is of no use here. */
const shipped = (json: string): Example[] =>
  (JSON.parse(json) as [string, string][]).map(([name, text]) => ({
    name,
    text: text.replace(/^# yaml-language-server.*\n/, ''),
  }));

export const EXAMPLES: readonly Example[] = shipped(EXAMPLE_FILES);
export const EXAMPLE_GAMES: readonly Example[] = shipped(GAME_FILES);
export const RECIPES: readonly Example[] = shipped(RECIPE_FILES);
