import { counted, signed } from '../../base/numbers.js';
import { ownWordsOf } from '../../systems/system-words.js';
import { combatNoun, isRate, level, nounFor, placesFor, type Written } from '../measure-words.js';
import type { Comparison, MeasureChange, MeasureName } from './comparison.js';
import { isOfCampaign } from '../lab/told.js';

export function label({ kind, side, label: own = '' }: MeasureName, { sides, system }: Comparison): string {
  if (kind === 'system') return side === null ? own : `${own} (${side})`;
  const noun = nounFor(
    kind,
    sides.findIndex(({ name }) => name === side),
    ownWordsOf({ system }),
  );
  return side === null ? noun : `${side} ${noun}`;
}

/** Points for a rate. It gains digits rather than let a small amount read as none, short of the solver's rounding. */
export function amount(measure: Written, value: number): string {
  if (Math.abs(value) < 1e-9) return '0';
  const size = Math.abs(isRate(measure) ? value * 100 : value);
  return size.toFixed(Math.max(placesFor(measure, 2), -Math.floor(Math.log10(size))));
}

export function change(measure: Written, value: number): string {
  const size = amount(measure, value);
  return size === '0' ? size : signed(value, size);
}

const hasMoved = ({ finding }: MeasureChange): boolean => finding === 'beyond' || finding === 'moved';

/** For a campaign, whose figures mean little without their size. */
const fromAndTo = (each: MeasureChange, result: Comparison): string => {
  const decimals = [1, 2, 3].find(
    (places) => level(each, each.before, places) !== level(each, each.after, places),
  );
  return `${label(each, result).toLowerCase()} from ${level(each, each.before, decimals)} to ${level(each, each.after, decimals)}`;
};

/** The headline names no more measures than this. The tables have them all. */
const MOST_NAMED = 8;

const firstFew = (all: readonly string[]): string =>
  (all.length > MOST_NAMED + 1
    ? [...all.slice(0, MOST_NAMED), `and ${all.length - MOST_NAMED} more`]
    : all
  ).join(', ');

function movers(result: Comparison): string {
  const { measures, exact } = result;
  if (measures.some(isOfCampaign))
    return measures
      .filter(hasMoved)
      .map((each) => fromAndTo(each, result))
      .join('; ');
  const moved = measures.flatMap((each, index) =>
    hasMoved(each)
      ? [
          `${label(each, result)} ${change(each, exact?.measures[index]?.difference ?? each.difference)}${isRate(each) ? ' points' : ''}`,
        ]
      : [],
  );
  return firstFew(moved);
}

/** So that "equivalent" is not taken for "the same". */
function largestShift(result: Comparison): string {
  const { exact } = result;
  const [most] = (exact?.measures ?? [])
    .filter(isRate)
    .sort((a, b) => Math.abs(b.difference) - Math.abs(a.difference));
  if (!most || amount(most, most.difference) === '0') return '';
  return ` The rate that moves most is ${label(most, result)}, by ${change(most, most.difference)} points.`;
}

export function verdictText(result: Comparison): string {
  const points = Number((result.tolerance * 100).toPrecision(6));
  const inCampaign = result.measures.some(isOfCampaign);
  const tolerance = `the tolerance of ${inCampaign ? `${points}%` : counted(points, 'point')}`;
  const noun = combatNoun(result.measures, ownWordsOf(result));
  if (result.verdict === 'equivalent')
    return `Equivalent: every measure is within ${tolerance}.${largestShift(result)}`;
  if (result.verdict === 'undecided') {
    return `Undecided: not enough ${noun}s to tell. No change shows, but one past ${tolerance} is not ruled out. About ${counted(result.combatsNeeded ?? 0, noun)} ${inCampaign ? 'should' : 'would'} settle it.`;
  }
  const beyond = result.measures
    .filter((each) => each.finding === 'beyond')
    .map((each) => (inCampaign ? label(each, result).toLowerCase() : label(each, result)));
  const all = !result.measures.some((each) => each.finding === 'moved');
  const size = all
    ? `That is past ${tolerance}.`
    : beyond.length > 0
      ? `Surely past ${tolerance}: ${firstFew(beyond)}.`
      : `The change is real, but may yet be within ${tolerance}.`;
  return `Changed: ${movers(result)}. ${size}`;
}
