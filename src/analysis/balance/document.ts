import { count, counted, percent, percentRange } from '../../base/numbers.js';
import { valueText } from '../../store/sweep/columns.js';
import {
  blocksOf,
  code,
  figure,
  figuresTable,
  folded,
  list,
  note,
  paragraph,
  section,
  table,
  topic,
  warnings,
  type Block,
  type Blocks,
  type Document,
} from '../../views/document.js';
import { unreadBlocks } from '../../views/unread.js';
import type { Balance } from './balance.js';
import { topicsOf } from './goal.js';
import type { Proposal } from './proposal.js';
import type { Entrant, Standing } from './standing.js';

const points = (gap: number): string => `${(gap * 100).toFixed(1)} points`;
const linesOf = (text: string): string[] => text.trimEnd().split('\n');

interface Watched {
  readonly name: string;
  readonly of: (standing: Standing) => string;
}

/** A win rate if the goal bounds only one, and otherwise the spread. */
function rateWatched({ goal, before }: Balance): Watched {
  const [only, another] = goal.ranges.flatMap(([low, high], index) => (low > 0 || high < 1 ? [index] : []));
  if (only === undefined || another !== undefined)
    return { name: 'The spread', of: ({ spread }) => points(spread) };
  return {
    name: `The win rate of ${before.entries[only]?.name}`,
    of: ({ entries }) => percent(entries[only]?.winRate ?? 0),
  };
}

const DOMINATED: Watched = {
  name: 'The number of kits never worth taking',
  of: ({ dominated = [] }) => count(dominated.length),
};
const DOMINANT: Watched = {
  name: 'The number of dominant kits and weapons',
  of: ({ dominant = [] }) => count(dominant.length),
};

/** The figures that the goal is about. */
function watched(balance: Balance): Watched[] {
  const topics = topicsOf(balance.goal);
  return [
    ...(topics.rates ? [rateWatched(balance)] : []),
    ...(topics.dominated ? [DOMINATED] : []),
    ...(topics.dominant ? [DOMINANT] : []),
  ];
}

function inBrief({ spread, dominated = [], dominant = [] }: Standing, { goal }: Balance): string {
  const topics = topicsOf(goal);
  if (topics.rates) return `spread ${points(spread)}`;
  return [
    ...(topics.dominated ? [`${count(dominated.length)} never worth taking`] : []),
    ...(topics.dominant ? [`${count(dominant.length)} dominant`] : []),
  ].join(', ');
}

function headline(balance: Balance): string {
  const { verdict, before, of } = balance;
  const [best] = balance.proposals;
  const shown = watched(balance);
  const now = shown.map(({ name, of: figureOf }) => `${name} is ${figureOf(before)}.`).join(' ');
  if (verdict === 'already-met') return `No change is needed: the ${of} meets the goal already. ${now}`;
  if (!best)
    return verdict === 'unsure'
      ? `The sample cannot tell whether the ${of} meets the goal, and no change was found that does better.`
      : `Nothing in reach is enough, and no change that was tried comes nearer. ${now}`;
  const changes = counted(best.changes.length, 'change');
  const moves = shown
    .map(({ name, of: figureOf }) => {
      const [from, to] = [figureOf(before), figureOf(best)];
      return from === to ? `${name} stays at ${to}.` : `${name} goes from ${from} to ${to}.`;
    })
    .join(' ');
  if (best.verdict === 'missed')
    return `${verdict === 'none' ? 'Nothing in reach is enough' : 'No change was shown to meet the goal'}. The nearest has ${changes}. ${moves}`;
  if (verdict === 'unsure')
    return `${changes} may meet the goal, but the sample is too small to tell: raise -n. ${moves}`;
  const [only, another] = best.changes;
  return `${another ? `${changes} meet the goal` : `One change meets the goal (${only?.text})`}. ${moves}`;
}

const howFound = ({ method, combats }: Standing, { of }: Balance): string =>
  combats === null
    ? 'exact'
    : `${method === 'mixed' ? 'exact in part, and ' : ''}${counted(combats, 'fresh combat')}${of === 'roster' ? ' a pairing' : ''}`;

function faults({ dominated = [], dominant = [] }: Standing): Blocks {
  return [
    dominant.length > 0 && paragraph(`Dominant: ${dominant.join('; ')}.`, { tight: true }),
    dominated.length > 0 &&
      paragraph(`The audit finds ${counted(dominated.length, 'kit')} never worth taking.`, {
        tight: true,
      }),
  ];
}

const VERDICTS = {
  met: { status: 'pass', word: 'MEETS' },
  unsure: { status: 'unsure', word: 'UNSURE' },
  missed: { status: 'fail', word: 'SHORT' },
} as const;

function proposalTopic(proposal: Proposal, index: number, balance: Balance): Block {
  const { changes, diff, text, entries, verdict } = proposal;
  return topic(
    verdict === 'missed' ? 'The nearest' : `Proposal ${index + 1}`,
    [
      list(
        changes.map((change) => change.text),
        { tight: true },
      ),
      faults(proposal),
      { ...code(linesOf(diff).slice(2)), unwrapped: true },
      figure({
        type: 'intervals',
        axis: 'Win rate (%)',
        even: entries.reduce((total, { winRate }) => total + winRate, 0) / entries.length,
        rows: entries.flatMap(({ winRate, interval }, place) => {
          const now = balance.before.entries[place] as Entrant;
          return [
            { label: `${now.name}, now`, value: now.winRate, interval: now.interval },
            { label: `${now.name}, changed`, value: winRate, interval },
          ];
        }),
        alt: 'The win rate of each entry, now and with these changes',
        caption: proposal.combats === null ? 'The figures are exact.' : 'Bars are 95% intervals.',
      }),
      { ...folded('The whole file', code(linesOf(text))), only: 'report' },
    ],
    {
      verdict: VERDICTS[verdict],
      summary: inBrief(proposal, balance),
      aside: howFound(proposal, balance),
    },
  );
}

function rates(balance: Balance, proposals: readonly Proposal[]): Blocks {
  const standings = [balance.before, ...proposals];
  const cell = ({ entries, combats }: Standing, index: number): string => {
    const entry: Entrant | undefined = entries[index];
    if (!entry) return '-';
    return percent(entry.winRate) + (combats === null ? '' : ` (${percentRange(entry.interval)})`);
  };
  const isSampled = standings.some(({ combats }) => combats !== null);
  return [
    figuresTable(
      [
        balance.of === 'fight' ? 'side' : 'kit',
        'now',
        ...proposals.map(({ verdict }, index) =>
          verdict === 'missed' ? 'nearest' : `proposal ${index + 1}`,
        ),
      ],
      balance.before.entries.map(({ name }, index) => [name, ...standings.map((each) => cell(each, index))]),
    ),
    note(
      [
        topicsOf(balance.goal).rates && 'The spread is the gap between the best and worst win rates.',
        balance.of === 'roster' &&
          "A kit's win rate is its rating in the audit, which counts a draw as half.",
        isSampled &&
          `Brackets hold 95% intervals. Samples have seed ${balance.seed}, whose dice the search never saw.`,
      ]
        .filter(Boolean)
        .join(' '),
    ),
  ];
}

function method({ knobs, tried, verdict }: Balance): Blocks {
  if (verdict === 'already-met') return [];
  const advice =
    verdict === 'none'
      ? 'Add settings or wider values with --vary, lock less, raise --max-changes, or widen the goal.'
      : '--lock keeps a setting as it is, and --out writes the files.';
  const rows = knobs.map(({ path, from, values }) => [
    path,
    from === null ? '-' : valueText(from),
    values.map(valueText).join(', '),
  ]);
  return [
    note(
      `The search tried ${counted(tried, 'version')} of ${counted(knobs.length, 'setting')}, which is not every combination. ${advice}`,
    ),
    { ...folded('What could change', table(rows, { header: ['setting', 'now', 'values'] })), only: 'report' },
  ];
}

export function balanceDocument(balance: Balance): Document {
  const proposals = balance.proposals.filter(({ changes }) => changes.length > 0);
  return {
    title: `Balance: ${balance.name}`,
    headline: headline(balance),
    blocks: blocksOf(
      unreadBlocks(balance),
      paragraph(`The goal: ${balance.goal.text}.`, { tight: true }),
      balance.before.verdict === 'unsure' &&
        paragraph('It may be met already: the sample is too small to tell. Raise -n.', { tight: true }),
      warnings(balance.warnings),
      section(
        'Proposals',
        proposals.map((each, index) => proposalTopic(each, index, balance)),
      ),
      section('Win rates', rates(balance, proposals)),
      section('The search', method(balance)),
    ),
  };
}
