import { capitalised } from '../../base/spelling.js';
import { count, counted, percent, percentRange } from '../../base/numbers.js';
import type { Frequency, RunSummary } from '../../summary/summary.js';
import { expeditionEnds } from '../../systems/d20/expedition/document.js';
import { ownWordsOf, victoryLabel, wordsOf } from '../../systems/system-words.js';
import { GREY, INK, sideColours } from '../../views/colours.js';
import { figure, folded, section, table, type Block } from '../../views/document.js';
import { decimalsFor } from './decimals.js';
import { nounOf } from './verdict.js';

type Outcome = Frequency & { readonly label: string; readonly colour: string };

/** Every way that a combat of this run can end. */
export function outcomesOf(summary: RunSummary): Outcome[] {
  const { expedition, campaign, combats, sides, draws, drawRate, drawInterval } = summary;
  if (expedition)
    return expeditionEnds(sides, expedition).map(({ chance, ...look }) => ({ ...look, ...chance }));
  const words = wordsOf(summary);
  const colourOf = sideColours(sides.map(({ name }) => name));
  const wins = sides.map(({ name, wins, winRate, interval }, side) => ({
    label: victoryLabel(words, name, side),
    colour: colourOf(side),
    count: wins,
    rate: winRate,
    interval,
  }));
  const unresolved = {
    label: 'Unresolved',
    colour: GREY,
    count: summary.unresolved,
    rate: summary.unresolvedRate,
    interval: summary.unresolvedInterval,
  };
  if (!campaign)
    return [
      ...wins,
      { label: words.draw, colour: GREY, count: draws, rate: drawRate, interval: drawInterval },
      unresolved,
    ];
  const { value: rate, interval } = campaign.ruin;
  return [
    { label: 'Ruined', colour: INK, count: Math.round(rate * combats), rate, interval },
    { ...(wins[0] as Outcome), label: 'Not ruined' },
    unresolved,
  ];
}

export function outcomes(summary: RunSummary): Block {
  const { expedition, combats, sides } = summary;
  const [all, decimals, noun] = [outcomesOf(summary), decimalsFor(summary), nounOf(summary)];
  const chart = figure({
    type: 'bars',
    axis: `Share of ${noun}s`,
    rates: true,
    rows: all
      .filter((each, at) => at < sides.length || each.count > 0)
      .map(({ label, colour, rate, interval }) => ({
        label,
        parts: [{ value: rate, colour }],
        interval,
        text: percent(rate, decimals),
      })),
    caption: `From all ${counted(combats, noun)}. Whiskers are 95% intervals.`,
  });
  const counts = table(
    all.map((each) => [
      each.label,
      count(each.count),
      percent(each.rate, decimals),
      percentRange(each.interval, decimals),
    ]),
    {
      header: ['Result', capitalised(`${noun}s`), 'Rate', '95% interval'],
      align: ['left', 'right', 'right'],
    },
  );
  return section(expedition || ownWordsOf(summary) ? 'How it ends' : 'Who wins', [
    chart,
    folded('The counts', counts),
  ]);
}
