import type { Frequency, RunSummary, SideSummary } from '../../summary/summary.js';
import { withLosses, type ChanceFormat } from '../../systems/narration/losses.js';
import { counted, percent, percentRange } from '../../base/numbers.js';
import { expeditionVerdict } from '../../systems/d20/expedition/document.js';
import { isCampaignRun } from './campaign/figures.js';
import { campaignVerdict } from './campaign/verdict.js';
import { decimalsFor } from './decimals.js';
import { victoryLabel, wordsOf } from '../../systems/system-words.js';

/** What one combat of this run is called. */
export const nounOf = (summary: Pick<RunSummary, 'expedition' | 'campaign' | 'system'>): string =>
  summary.campaign ? 'campaign' : summary.expedition ? 'expedition' : wordsOf(summary).combat;

/** The combats that are worth a look. */
export function examplesOf(
  {
    examples: { typical, longest, upset },
    campaign,
    sides,
    system,
  }: Pick<RunSummary, 'examples' | 'campaign' | 'sides' | 'system'>,
  noun = nounOf({ campaign, system }),
): { label: string; combat: number }[] {
  const rarer =
    (sides[0]?.wins ?? 0) > (sides[1]?.wins ?? 0) ? 'One that ends in ruin' : 'One that escapes ruin';
  return [
    { label: `A typical ${noun}`, combat: typical },
    { label: campaign ? 'The one with most fighting' : `The longest ${noun}`, combat: longest },
    ...(upset === null ? [] : [{ label: campaign ? rarer : 'An upset', combat: upset }]),
  ];
}

export function chanceFormatOf(summary: RunSummary): ChanceFormat<Frequency> {
  const decimals = decimalsFor(summary);
  return {
    value: ({ rate }) => rate,
    interval: ({ interval }) => interval,
    brief: ({ rate }) => percent(rate, decimals),
    full: ({ rate, interval }) => `${percent(rate, decimals)} (${percentRange(interval, decimals)})`,
    note: ' (95% interval)',
  };
}

/** The answer in plain words. A side is called the stronger only if its interval lies above every other. */
export function verdict(summary: RunSummary): string {
  const { combats, draws, unresolved } = summary;
  const rate = (value: number): string => percent(value, decimalsFor(summary));
  const [first, second] = summary.sides.toSorted((a, b) => b.wins - a.wins) as [SideSummary, SideSummary];
  const words = wordsOf(summary);
  const fights = counted(combats, words.combat);
  const cutOff = `${rate(summary.unresolvedRate)} were ${summary.runaway ? 'left unresolved' : `still going at the ${words.round} limit`}.`;
  const isClear = first.interval[0] > second.interval[1];
  if (words.victories) {
    const told = summary.sides.map(
      ({ name, winRate }, side) =>
        `${victoryLabel(words, name, side)} in ${rate(winRate)}${side === 0 ? ` of ${fights}` : ''}`,
    );
    return [
      `${told.join(', and ')}.`,
      !isClear && first.wins > 0 && 'That is too close to call, as their 95% intervals overlap.',
      draws > first.wins && `${words.draw}: ${rate(summary.drawRate)}.`,
      unresolved > 0 && `Another ${cutOff}`,
    ]
      .filter(Boolean)
      .join(' ');
  }
  if (first.wins === 0) {
    const drawn = `${rate(summary.drawRate)} were drawn`;
    return `No side won in ${fights}: ${unresolved === 0 ? `${drawn}.` : draws === 0 ? cutOff : `${drawn}, and ${cutOff}`}`;
  }
  const answer = isClear
    ? `${first.name} won ${summary.sides.length > 2 ? 'most' : 'more'} often: ` +
      `${rate(first.winRate)} of ${fights}, against ${rate(second.winRate)} for ${second.name}.`
    : `Too close to call from ${fights}: ${first.name} won ${rate(first.winRate)} and ${second.name} ` +
      `${rate(second.winRate)}, and their 95% intervals overlap.`;
  if (unresolved > 0) return `${answer} Another ${cutOff}`;
  return draws > first.wins ? `${answer} A draw is commoner still, at ${rate(summary.drawRate)}.` : answer;
}

/** The first words about any run: a fight, an expedition or a campaign. */
export function answerOf(summary: RunSummary): string {
  if (isCampaignRun(summary)) return campaignVerdict(summary);
  const { expedition, sides } = summary;
  const format = chanceFormatOf(summary);
  return expedition
    ? expeditionVerdict(sides[0] as SideSummary, expedition, format)
    : withLosses(verdict(summary), summary, format);
}
