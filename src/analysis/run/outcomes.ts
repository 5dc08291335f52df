import { count, counted, percent, percentRange } from '../../base/numbers.js';
import type { Frequency, RunSummary } from '../../summary/summary.js';
import { GREY, OKABE_ITO, sideColours } from '../../views/colours.js';
import { figure, section, table, type Block } from '../../views/document.js';
import { decimalsFor } from './decimals.js';
import { chanceFormatOf, nounOf } from './verdict.js';
import { expeditionBlocks } from '../../systems/d20/expedition/document.js';

type Outcome = Frequency & { readonly label: string; readonly colour: string };

const UNRESOLVED = 'Unresolved';

export function outcomesOf(summary: RunSummary): Outcome[] {
  const { expedition, sides, draws, drawRate, drawInterval, unresolved, unresolvedRate, unresolvedInterval } =
    summary;
  if (expedition) {
    return [
      { label: 'Finished', colour: OKABE_ITO.blue, ...expedition.finished },
      { label: 'Turned back', colour: OKABE_ITO.sky, ...expedition.turnedBack },
      { label: 'Defeated', colour: OKABE_ITO.vermilion, ...expedition.defeated },
      { label: UNRESOLVED, colour: GREY, ...expedition.unresolved },
    ];
  }
  const colourOf = sideColours(sides.map(({ name }) => name));
  return [
    ...sides.map(({ name, wins, winRate, interval }, side) => ({
      label: `Won by ${name}`,
      colour: colourOf(side),
      count: wins,
      rate: winRate,
      interval,
    })),
    { label: 'Draw', colour: GREY, count: draws, rate: drawRate, interval: drawInterval },
    {
      label: UNRESOLVED,
      colour: GREY,
      count: unresolved,
      rate: unresolvedRate,
      interval: unresolvedInterval,
    },
  ];
}

export function outcomes(summary: RunSummary): Block {
  const { expedition, combats } = summary;
  const [all, decimals, noun] = [outcomesOf(summary), decimalsFor(summary), nounOf(summary)];
  const chart = figure({
    type: 'bars',
    axis: `Share of ${noun}s`,
    rates: true,
    rows: all
      .filter((each) => each.label !== UNRESOLVED || each.count > 0)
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
      header: ['Result', expedition ? 'Expeditions' : 'Fights', 'Rate', '95% interval'],
      align: ['left', 'right', 'right'],
    },
  );
  if (!expedition) return section('Who wins', [chart, counts]);
  return section('How it ends', [
    chart,
    expeditionBlocks(expedition, chanceFormatOf(summary)),
    section('The counts', counts, { folded: true, only: 'report' }),
  ]);
}
