import type { Interval, RunSummary } from '../batch/summary.js';
import { counted, percent, percentRange } from '../cli/text/numbers.js';
import { decimalsFor, verdict } from '../cli/text/verdict.js';
import { bars, type Bar } from './chart.js';
import { h, inWords, note, table, type Child } from './dom.js';

function length({
  meanRounds,
  rounds: { meanInterval, min, median, percentiles, max },
}: RunSummary): Child[] {
  const interval = meanInterval
    ? ` (95% interval ${meanInterval.map((end) => end.toFixed(2)).join(' to ')})`
    : '';
  const marks = {
    'The shortest': min,
    'Half are over in': median,
    '9 in 10 are over in': percentiles.p90,
    'The longest': max,
  };
  return [
    h('h3', {}, 'How long it takes'),
    bars(
      Object.entries(marks).map(([label, value]) => ({ label, value, text: counted(value, 'round') })),
      [0, Math.max(max, 1)],
    ),
    note(`The mean is ${meanRounds.toFixed(2)} rounds${interval}.`),
  ];
}

function casualties({ sides }: RunSummary): Child {
  const fates = (['dead', 'down', 'fled', 'floored', 'paralysed', 'asleep'] as const).filter((fate) =>
    sides.some((side) => side.casualties[fate] > 0),
  );
  return (
    fates.length > 0 &&
    table(
      'Share of fighters who end the fight…',
      ['Side', ...fates.map(inWords)],
      sides.map((side) => [side.name, ...fates.map((fate) => percent(side.casualties[fate]))]),
    )
  );
}

export function oddsOf(summary: RunSummary, isFinal: boolean): Child[] {
  const decimals = decimalsFor(summary);
  const bar = (label: string, value: number, interval: Interval, side?: number): Bar => ({
    ...{ label, value, interval, side },
    text: `${percent(value, decimals)} (${percentRange(interval, decimals)})`,
  });
  return [
    // A verdict looked at again and again as a run grows would be wrong more often than its interval says.
    h(
      'p',
      { class: 'lead' },
      isFinal ? verdict(summary) : `So far, after ${counted(summary.combats, 'fight')}:`,
    ),
    h(
      'div',
      { class: 'columns' },
      h(
        'div',
        {},
        h('h3', {}, 'Who wins'),
        bars([
          ...summary.sides.map((side, index) => bar(`${side.name} wins`, side.winRate, side.interval, index)),
          bar('Draw', summary.drawRate, summary.drawInterval),
          ...(summary.unresolved > 0
            ? [bar('Unresolved', summary.unresolvedRate, summary.unresolvedInterval)]
            : []),
        ]),
        note(
          `Brackets and black whiskers are 95% intervals. Sampled from ${counted(summary.combats, 'fight')}, seed ${summary.seed}.`,
        ),
        casualties(summary),
      ),
      h('div', {}, ...length(summary)),
    ),
  ];
}
