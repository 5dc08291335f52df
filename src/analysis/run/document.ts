import { counted, percent } from '../../base/numbers.js';
import { programName, shellPath } from '../../base/shell-word.js';
import type { Casualties, RunSummary } from '../../summary/summary.js';
import {
  blocksOf,
  figuresTable,
  note,
  paragraph,
  section,
  table,
  type Block,
  type Blocks,
  type Document,
  warnings,
} from '../../views/document.js';
import { length } from './length.js';
import { encountersSection } from '../../systems/d20/expedition/document.js';
import { isParty } from '../../systems/narration/losses.js';
import { statusIn, wordsOf } from '../../systems/system-words.js';
import { withRisks } from './risk.js';
import { measuresSection } from './measures.js';
import { outcomes } from './outcomes.js';
import { campaignBlocks } from './campaign/document.js';
import { isCampaignRun } from './campaign/figures.js';
import { decimalsFor } from './decimals.js';
import { answerOf, chanceFormatOf, examplesOf, nounOf } from './verdict.js';
import { ruleWarnings } from './rule-warnings.js';
import { unreadBlocks } from '../../views/unread.js';

/** With more fighters than this, only the first side's are listed. --json always has them all. */
const MOST_FIGHTERS_LISTED = 12;

const FIRST_QUESTION = 'SELECT winner, avg(rounds) FROM combats GROUP BY winner';
const OF_CAMPAIGNS = 'SELECT expedition, median(purse) FROM downtimes GROUP BY 1 ORDER BY 1';

function casualties(summary: RunSummary): Block {
  const { sides, fighters } = summary;
  const words = wordsOf(summary);
  const statuses = (Object.keys(sides[0]?.casualties ?? {}) as (keyof Casualties)[]).filter((status) =>
    sides.some((side) => side.casualties[status] > 0),
  );
  if (statuses.length === 0)
    return paragraph(words.mortal ? 'Casualties: none.' : `Every ${words.member} ends as it began.`);
  const row = (label: string, shares: Casualties): string[] => [
    label,
    ...statuses.map((status) => percent(shares[status])),
  ];
  const rows = sides.flatMap((side, at) => {
    const listed = isParty(side.fighters) && (at === 0 || fighters.length <= MOST_FIGHTERS_LISTED);
    const members = listed ? fighters.filter((fighter) => fighter.side === side.name) : [];
    return [
      row(`${side.name} (${counted(side.fighters, words.member)})`, side.casualties),
      ...members.map((fighter) => row(`  ${fighter.name}`, fighter.casualties)),
    ];
  });
  return figuresTable(
    [`Share who end the ${nounOf(summary)}`, ...statuses.map((status) => statusIn(words, status))],
    rows,
  );
}

function nextSteps(summary: RunSummary): Blocks {
  const { directory, events, combats, loggedCombats, campaign, system } = summary;
  const named = examplesOf(summary);
  if (directory === null) {
    const numbers = named.map(({ label, combat }) => `${label} is number ${combat}.`).join(' ');
    return paragraph(`Nothing was stored. ${numbers} To replay them, run again with --out DIR.`);
  }
  const command = (name: string, rest: string | number): string =>
    `${programName()} ${name} ${shellPath(directory)} ${rest}`;
  const part =
    loggedCombats < combats
      ? ` of the first ${counted(loggedCombats, nounOf({ campaign, system }))}, and every outcome,`
      : '';
  const stored = events === 0 ? 'the outcomes, without events,' : counted(events, 'event') + part;
  return table(
    [
      ...named.map(({ label, combat }) => [`${label}:`, command('replay', combat)]),
      ['Ask in SQL:', command('query', `"${campaign ? OF_CAMPAIGNS : FIRST_QUESTION}"`)],
    ],
    { caption: `Stored ${stored} in ${directory}` },
  );
}

function fightBlocks(summary: RunSummary): Blocks {
  const { expedition, measures = [] } = summary;
  const [format, decimals] = [chanceFormatOf(summary), decimalsFor(summary)];
  const ends = [outcomes(summary), expedition && encountersSection(expedition, format)];
  return [
    withRisks(ends, summary, casualties(summary), format, decimals),
    length(summary),
    measuresSection(measures, decimals, nounOf(summary)),
  ];
}

export function runDocument(summary: RunSummary): Document {
  const { expedition, combats, name, game, seed } = summary;
  return {
    title: name,
    headline: answerOf(summary),
    blocks: blocksOf(
      unreadBlocks(summary),
      note(
        `${name} (${game === undefined ? '' : `${game}, `}${expedition ? `${counted(combats, 'expedition')}, ` : ''}seed ${seed})`,
        {
          unwrapped: true,
        },
      ),
      warnings(ruleWarnings(summary)),
      isCampaignRun(summary) ? campaignBlocks(summary) : fightBlocks(summary),
      section('What next', nextSteps(summary), { only: 'terminal' }),
    ),
  };
}
