// A line here lets the page `ask` for a task. Each takes and gives plain data, and loads anything heavy when it runs.
export { analyse } from './analyse.js';
export { catalogue } from './catalogue.js';
export { fillIn, forms } from './forms.js';
export { enlist, gameOf, readMonsters, stockOf } from './monsters.js';
export { ownRules, withRecipe } from './house-rules.js';
export { odds } from './odds.js';
export { piece } from './piece.js';
export { read } from './read.js';
export { report } from './report.js';
export { scenarioForms } from './scenario-forms.js';
export * from './menus.js';
export { suggest } from './suggest.js';
export { aboutGame, exampleGames, gameFile, presetText, withRuleset } from './games.js';
export { sql, sqlListing } from './sql.js';
export { curve, watch } from './watch.js';
export { wholeReport } from './whole-report.js';
