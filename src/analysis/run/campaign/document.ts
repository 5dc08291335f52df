import { counted } from '../../../base/numbers.js';
import { type Blocks, figuresTable, folded, note, paragraph, section } from '../../../views/document.js';
import { chartOf, everHas, type Key, noteOnTables, tableOf } from './by-expedition.js';
import { AMOUNT, type CampaignRun, chanceFormat, isAtSea } from './figures.js';
import { termsTable } from './terms.js';

/** The measures that the other tables give already. */
const TOLD =
  /^(ruin|alive|final-purse|final-debt|highest-level|characters-lost|ship-owned|ship-lost|[a-z-]+-level-[23])$/;

/** Up to the first level that nobody rose to. */
function levelsTable(summary: CampaignRun): Blocks {
  const { byLevel, byExpedition } = summary.campaign;
  const highest = byLevel.findLastIndex(({ expeditions }) => expeditions !== null);
  if (highest < 0) return paragraph('Nobody gains a level in any campaign.');
  const rows = byLevel
    .slice(0, highest + 2)
    .map(({ level, reached, expeditions, deaths }) => [
      String(level),
      chanceFormat(summary).full(reached),
      ...[expeditions, deaths].map((each) => (each ? AMOUNT.full(each) : '')),
    ]);
  return [
    figuresTable(['Level', 'Anyone reaches it', 'Expeditions it takes', 'Deaths for each who does'], rows),
    note(
      `The expeditions are a character's own, and only of those who get there within the ${counted(byExpedition.length, 'expedition')}. ` +
        'The deaths are of characters who never do.',
    ),
  ];
}

function measuresTable(summary: CampaignRun): Blocks {
  const rows = (summary.measures ?? [])
    .filter(
      ({ id, mean, most }) => !TOLD.test(id) && mean > 0 && (!/-made$|^at-level/.test(id) || mean < most),
    )
    .map(({ label, mean: value, interval }) => [label, AMOUNT.full({ value, interval })]);
  return rows.length > 0 && figuresTable(['In a whole campaign', 'Mean (95% interval)'], rows);
}

const where = (holds: boolean, key: Key): Key[] => (holds ? [key] : []);

/** What a run of campaigns has in place of who wins a fight, how long it lasts and what it costs. */
export function campaignBlocks(summary: CampaignRun): Blocks {
  const { ship, terms } = summary.campaign;
  const hasLevels = !isAtSea(summary);
  // Where the dead are replaced, the number alive never changes.
  const toll = terms.replace ? 'lost' : 'alive';
  const chances = [
    ...where(everHas(summary, 'ruin') || !hasLevels, 'ruin'),
    ...where(ship !== undefined, 'owned'),
  ];
  const lives = [...chances, ...where(hasLevels, toll), ...where(hasLevels, 'meanLevel')];
  const wealth = [...where(true, 'purse'), ...where(everHas(summary, 'debt'), 'debt')];
  // With their intervals, more would be too wide for a terminal.
  const columns = wealth.length > 1 || lives.length > 3 ? [lives, wealth] : [[...lives, ...wealth]];
  return [
    section('The course of it', [columns.map((keys) => tableOf(summary, keys)), noteOnTables(summary)], {
      only: 'terminal',
    }),
    section(
      'Survival',
      [
        hasLevels && chartOf(summary, `Mean characters ${toll}`, [toll]),
        chartOf(summary, ship ? 'Chance by then' : 'Chance of ruin by then', chances),
        folded('The figures', [tableOf(summary, lives), noteOnTables(summary)]),
      ],
      { only: 'report' },
    ),
    hasLevels &&
      section('Level', [chartOf(summary, 'Mean level of the living', ['meanLevel']), levelsTable(summary)]),
    section(
      'Wealth',
      [chartOf(summary, 'Mean gold', wealth), folded('The figures', tableOf(summary, wealth))],
      { only: 'report' },
    ),
    section('In all', measuresTable(summary)),
    folded('What was assumed', termsTable(summary.campaign)),
  ];
}
