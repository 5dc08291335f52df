import type { Example } from '../analysis/rules/list-everything.js';

// The package's own YAML files, which the build writes in as JSON.
declare const EXAMPLE_FILES: string;
declare const GAME_FILES: string;
declare const RECIPE_FILES: string;

const shipped = (json: string): Example[] =>
  (JSON.parse(json) as [string, string][]).map(([name, text]) => ({ name, text }));

export const EXAMPLES: readonly Example[] = shipped(EXAMPLE_FILES);
export const EXAMPLE_GAMES: readonly Example[] = shipped(GAME_FILES);
export const RECIPES: readonly Example[] = shipped(RECIPE_FILES);
