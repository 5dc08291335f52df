import { percent } from '../../../base/numbers.js';
import { NEUTRAL } from '../../../views/colours.js';
import {
  figure,
  figuresTable,
  folded,
  note,
  paragraph,
  section,
  withCode,
  type Block,
} from '../../../views/document.js';
import { nounOf } from '../verdict.js';
import type { Sample } from './sample.js';
import { basisOf, mean } from './wording.js';
import type { Reported } from './reported.js';

/** Left out for a system that is all one rule. */
export function rules(run: Reported, sample: Sample): Block | undefined {
  const all = [...sample.rules].sort(([, a], [, b]) => b.events - a.events);
  const busy = all.filter(([, { events }]) => events > 0);
  if (all.length < 2 || busy.length === 0) return undefined;
  const idle = all.slice(busy.length).map(([id]) => id);
  const noun = nounOf(run.summary);
  const each = (sum: number): string => mean(sum / sample.combats);
  const rows = busy.map(([id, { combats, dice, modifiers, absorbed }]) => [
    id,
    percent(combats / sample.combats),
    ...[dice, modifiers, absorbed].map(each),
  ]);
  return section('What each rule did', [
    paragraph(
      withCode('This is how busy each rule was. To see how far one moves the odds, use `tiltyard compare`.'),
    ),
    figure({
      type: 'bars',
      axis: `Events in each ${noun}`,
      rows: busy.map(([label, { events }]) => ({
        label,
        parts: [{ value: events / sample.combats, colour: NEUTRAL }],
        text: each(events),
      })),
      caption: basisOf(run, sample),
    }),
    folded(
      'Dice, modifiers and damage absorbed, by rule',
      figuresTable(['Rule', 'Acted in', 'Dice', 'Modifiers', 'Absorbed'], rows, {
        caption: `Means for each ${noun}`,
      }),
    ),
    idle.length > 0 && note(`In force, but logged nothing in these ${noun}s: ${idle.join(', ')}.`),
  ]);
}
