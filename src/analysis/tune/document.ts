import { valueText } from '../../store/sweep/columns.js';
import { isDanger } from '../lab/dangers.js';
import { combatNoun, DANGERS_MEAN } from '../measure-words.js';
import { isRate } from './rate-goal.js';
import type { Trial, Tuning } from './tune.js';
import { listed } from '../../base/spelling.js';
import { counted, numberRange, percent, percentRange } from '../../base/numbers.js';
import { NEUTRAL, sideColours } from '../../views/colours.js';
import {
  blocksOf,
  figure,
  paragraph,
  section,
  table,
  warnings,
  type Block,
  type Document,
} from '../../views/document.js';
import { unreadBlocks } from '../../views/unread.js';

const MOST_LISTED = 10;

function figureName({ goal: { measure, own, side }, sides }: Tuning): string {
  if (own?.unit) return own.id === 'ruin' ? 'the chance of ruin' : `"${own.label}"`;
  const owner = `${sides[side ?? 0]}'s`.replace(/s's$/, "s'");
  return {
    share: `${owner} share of the wins`,
    win: `${owner} win rate`,
    deaths: `${owner} mean deaths`,
    anyDeath: `${owner} chance of any death`,
    wipeOut: `${owner} chance of a wipe-out`,
    draw: 'the draw rate',
    rounds: 'mean rounds',
    system: `"${own?.label}"${side === null ? '' : ` for ${sides[side]}`}`,
  }[measure];
}

function searchChart({ path, goal, trials, sides }: Tuning, name: string): Block {
  const numeric = trials.length > 1 && trials.every(({ value }) => typeof value === 'number');
  const points = trials.map(({ value, figure: y, interval }, place) => ({
    x: numeric ? Number(value) : place,
    y,
    interval,
  }));
  return figure({
    type: 'lines',
    x: path,
    y: name,
    rates: isRate(goal),
    ...(!numeric && { names: trials.map(({ value }) => valueText(value)) }),
    series: [
      {
        colour: goal.side === null ? NEUTRAL : sideColours(sides)(goal.side),
        points: points.sort((a, b) => a.x - b.x),
      },
    ],
    alt: `${name} at each value of ${path} that was tried`,
  });
}

export function tuneDocument(tuning: Tuning): Document {
  const { path, goal, verdict, best, below, above, alsoMet, trend, trials } = tuning;
  const rate = isRate(goal);
  const shown = (value: number): string => (rate ? percent(value) : value.toFixed(2));
  const stated = (value: number): string =>
    rate ? `${Number((Math.min(1, value) * 100).toFixed(6))}%` : String(Number(value.toFixed(6)));
  const name = figureName(tuning);
  const noun = combatNoun([goal.own ?? {}]);
  const evidence = ({ interval, combats }: Trial): string =>
    combats === null
      ? 'exact'
      : `${(rate ? percentRange : numberRange)(interval)} in ${counted(combats, noun)}`;
  const told = (trial: Trial): string =>
    `${valueText(trial.value)} gives ${shown(trial.figure)} (${trial.combats === null ? '' : '95% interval '}${evidence(trial)}).`;
  const aim = goal.measure === 'share' ? ['makes', 'an even fight'] : ['meets', 'the goal'];
  const headline = {
    met: `${path}=${valueText(best?.value)} ${aim.join(' ')}.`,
    none: `No value of ${path} that was tried ${aim.join(' ')}.`,
    unsure: `There were too few ${noun}s to tell whether a value of ${path} ${aim.join(' ')}. Raise --combats or --tolerance.`,
  }[verdict];
  const others = alsoMet
    .slice(0, MOST_LISTED)
    .map(valueText)
    .concat(alsoMet.length > MOST_LISTED ? `${alsoMet.length - MOST_LISTED} more` : []);
  const nearest = (side: string, trial: Trial | null): string =>
    trial ? `Nearest ${side}: ${told(trial)}` : `No value came ${side} the target. Try a wider range.`;
  const sentences = [
    `The goal: ${name} from ${stated(Math.max(0, goal.target - goal.tolerance))} to ${stated(goal.target + goal.tolerance)}.`,
    ...(!best
      ? ['Neither side won at any value.']
      : verdict === 'none'
        ? [nearest('under', below), nearest('over', above)]
        : [`Nearest: ${told(best)}`]),
    ...(isDanger(goal.measure) ? [DANGERS_MEAN] : []),
    ...(others.length > 0 ? [`Also within the goal: ${listed(others, 'and')}.`] : []),
    ...(trend === 'both' && trials.every(({ value }) => typeof value === 'number')
      ? ['The figure both rises and falls along these values, so do not guess at others from them.']
      : []),
    ...([best, below, above].some((trial) => trial?.method === 'sampled')
      ? ['The nearest were played again on new dice, so they may differ a little from the search below.']
      : []),
  ];
  const rows = trials.map((trial) => [valueText(trial.value), shown(trial.figure), evidence(trial)]);
  return {
    title: `Tuning: ${path}`,
    headline,
    blocks: blocksOf(
      unreadBlocks(tuning),
      sentences.map((sentence) => paragraph(sentence, { tight: true })),
      warnings(tuning.warnings),
      best &&
        section('The search', [
          searchChart(tuning, name),
          table(rows, { header: [path, name, '95% interval'], align: ['right', 'right'] }),
        ]),
    ),
  };
}
