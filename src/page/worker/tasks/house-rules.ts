import type { Addition, RecipeRequest } from '../../screens/house-rules/reader/add-recipe.js';
import type { OwnRules } from '../../screens/house-rules/reader/own-rules.js';

export const ownRules = async (text: string): Promise<OwnRules> =>
  (await import('../../screens/house-rules/reader/own-rules.js')).readOwnRules(text);

export const withRecipe = async (request: RecipeRequest): Promise<Addition> =>
  (await import('../../screens/house-rules/reader/add-recipe.js')).addRecipe(request);
