import { percent } from '../../../base/numbers.js';
import { listed } from '../../../base/spelling.js';
import { sideColours } from '../../../views/colours.js';
import { figure, paragraph, section, type Block } from '../../../views/document.js';
import { nounOf } from '../verdict.js';
import type { Sample } from './sample.js';
import { basisOf } from './wording.js';
import type { Reported } from './reported.js';

const MOST_POINTS = 200;
const MOST_SIDES = 8;

/** The share of a side's fighters who are still in the fight at the end of this round. */
export function shareLeft({ summary }: Reported, sample: Sample, side: number, round: number): number {
  let out = 0;
  for (const [when, dropped] of sample.dropped[side] ?? []) if (when <= round) out += dropped;
  return 1 - out / (sample.combats * (summary.sides[side]?.fighters ?? 1));
}

export function survival(run: Reported, sample: Sample): Block {
  const { sides, rounds, expedition } = run.summary;
  const last = Math.max(1, rounds.percentiles.p99);
  const points = Math.min(last, MOST_POINTS);
  const shown = sides.slice(0, expedition ? 1 : MOST_SIDES);
  const colourOf = sideColours(sides.map(({ name }) => name));
  const series = shown.map((_, side) => ({
    colour: colourOf(side),
    points: Array.from({ length: points + 1 }, (_, point) => {
      const round = Math.round((point * last) / points);
      return { x: round, y: shareLeft(run, sample, side, round) };
    }),
  }));
  const ends = shown.map(
    ({ name }, side) => `${percent(shareLeft(run, sample, side, Infinity), 0)} for ${name}`,
  );
  const answer = `The share of fighters still in the fight at the end averages ${listed(ends, 'and')}.`;
  return section('Survival by round', [
    paragraph(answer),
    figure({
      type: 'lines',
      x: 'End of round',
      y: 'Share still in the fight',
      rates: true,
      series,
      alt: `A line for each side, by round. ${answer}`,
      legend: shown.map(({ name }, side) => ({ label: name, colour: colourOf(side) })),
      caption:
        `The dead, down, helpless and fled are out; those yet to arrive are in. A finished ${nounOf(run.summary)} counts as it ended. ` +
        `The chart stops where 99 in 100 are over. ` +
        (!expedition && sides.length > MOST_SIDES ? `Only the first ${MOST_SIDES} sides are shown. ` : '') +
        basisOf(run, sample),
    }),
  ]);
}
