import { count, counted, numberRange } from '../../base/numbers.js';
import { capitalised } from '../../base/spelling.js';
import type { RunSummary } from '../../summary/summary.js';
import { wordsOf } from '../../systems/system-words.js';
import { figure, paragraph, section, type Block } from '../../views/document.js';
import { nounOf } from './verdict.js';

export function length(summary: RunSummary): Block {
  const { combats, meanRounds, rounds, unresolved } = summary;
  const [noun, { round }] = [nounOf(summary), wordsOf(summary)];
  const x = capitalised(`${round}s`);
  const ends = rounds.meanInterval && numberRange(rounds.meanInterval);
  const answer =
    `${x}: mean ${meanRounds.toFixed(2)}${ends ? ` (95% interval ${ends})` : ''}, ` +
    `median ${count(rounds.median)}, 9 in 10 within ${count(rounds.percentiles.p90)}, longest ${count(rounds.max)}.` +
    (unresolved > 0 ? ` Unresolved ${noun}s count as they stood at the limit.` : '');
  const bins = rounds.histogram?.map(({ from, to, count }) => ({ from, to, share: count / combats }));
  const step = bins?.[0] ? bins[0].to - bins[0].from + 1 : 1;
  return section('How long it lasts', [
    paragraph(answer, { only: 'terminal' }),
    paragraph(
      `Half are over within ${counted(rounds.median, round)}, and 9 in 10 within ${count(rounds.percentiles.p90)}.`,
      { only: 'report' },
    ),
    bins &&
      figure({
        type: 'histogram',
        x,
        y: `Share of ${noun}s`,
        bins,
        alt: `A histogram of ${round}s, from all ${counted(combats, noun)}`,
        caption: step > 1 ? `${answer} Each bar covers ${step} ${round}s.` : answer,
      }),
  ]);
}
