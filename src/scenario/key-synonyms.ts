/** Other words for the keys of a scenario. */
export const KEY_SYNONYMS = {
  name: ['title'],
  description: ['notes'],
  sides: ['teams'],
  field: ['battlefield', 'terrain'],
  maxRounds: ['round limit'],
  templates: ['monsters', 'bestiary'],
};

export const SIDE_KEY_SYNONYMS = { fighters: ['combatants'], tactics: ['tactic'] };
