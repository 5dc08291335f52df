import { Stop } from '../../base/failure.js';
import { fold, show, Vocabulary } from '../../base/spelling.js';
import type { Interval } from '../../stats/interval.js';
import type { Contest } from './subject.js';

/** All that must hold. */
export interface BalanceGoal {
  /** The goal in words. */
  readonly text: string;
  /** The range for each side's share of the wins. Only an even fight has it. */
  readonly share?: Interval;
  /** The range for the win rate of each side or kit, in their order. */
  readonly ranges: readonly Interval[];
  /** The most that the spread may be. */
  readonly spread: number;
  /** Whether the audit's check `never-worth-taking` must pass, and its check `dominant`. */
  readonly noneDominated: boolean;
  readonly noneDominant: boolean;
}

/** How far from even, or from a single figure, will do. */
const TOLERANCE = 0.05;

const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+) ?(%|percent|points?)?`;
const RANGE = new RegExp(String.raw`^(?:between |from )?${NUMBER} ?(?:-|\.\.|to) ?${NUMBER}$`);
const BOUND = new RegExp(
  String.raw`^(at most|under|below|less than|within|<=?|at least|over|above|more than|>=?)? ?${NUMBER}$`,
);
const EVERYONE = /^(?:(?:every|each|all)(?: [a-z]+)?|everyone|everybody)?$/;
const NOBODY = String.raw`^(?:none|nothing|nobody|no(?: (?!dominat|dominan)[a-z]+)?|not)(?: is| are)? `;
const DOMINATED = new RegExp(`${NOBODY}(?:dominated|outclassed|never.worth.taking)(?: [a-z]+)?$`);
const DOMINANT = new RegExp(`${NOBODY}(?:dominant|dominates)(?: [a-z]+)?$`);

function refuse(clause: string, why: string): never {
  throw new Stop('bad-input', `The goal ${show(clause)} ${why}`);
}

const HOW =
  'cannot be read. Write even, "every entry wins 45-55%", "NAME wins 60-70%", "spread under 5%", "none is dominated" or "none is dominant", with commas between several.';

function rangeIn(figures: string, clause: string): Interval | undefined {
  const rate = (digits = '', unit?: string): number => {
    const value = Number((Number(digits) / (unit || Number(digits) > 1 ? 100 : 1)).toPrecision(12));
    return value <= 1 ? value : refuse(clause, 'asks for more than 100%.');
  };
  const [, low, lowUnit, high, highUnit] = RANGE.exec(figures) ?? [];
  if (high !== undefined) {
    const unit = highUnit ?? lowUnit ?? (Number(high) > 1 ? '%' : undefined);
    const range = [rate(low, unit), rate(high, unit)] as const;
    return range[0] < range[1] ? range : refuse(clause, 'needs a range from a lower figure to a higher one.');
  }
  const [, word, digits, unit] = BOUND.exec(figures) ?? [];
  if (digits === undefined) return undefined;
  const value = rate(digits, unit);
  if (word === undefined) return [Math.max(0, value - TOLERANCE), Math.min(1, value + TOLERANCE)];
  return /^(at least|over|above|more|>)/.test(word) ? [value, 1] : [0, value];
}

const figure = (rate: number): string => String(Number((rate * 100).toFixed(1)));

const rangeText = ([low, high]: Interval): string =>
  low === 0
    ? `at most ${figure(high)}%`
    : high === 1
      ? `at least ${figure(low)}%`
      : `${figure(low)}% to ${figure(high)}%`;

/** Cuts at commas and at "and", but not within a name or a range. */
function clausesOf(typed: string, names: readonly string[]): string[] {
  const tidy = (text: string): string =>
    text.toLowerCase().replace(/[–—−]/g, '-').replace(/\s+/g, ' ').trim();
  const joined = (text: string): string =>
    text.replace(/[,;]|\band\b/g, (mark) => (mark === 'and' ? '_and_' : ' '));
  return names
    .map(tidy)
    .reduce((text, name) => text.replaceAll(name, () => joined(name)), tidy(typed))
    .replace(/(between [\d.]+ ?%?) and /g, '$1 to ')
    .replace(/\.$/, '')
    .split(/[,;]|\band\b/)
    .map(tidy)
    .filter(Boolean);
}

const [NONE_DOMINATED, NONE_DOMINANT, BETWEEN_CLAUSES] = ['none is dominated', 'none is dominant', ', and '];

/** What a goal is about, from its `text`, which is all that a result keeps of that. */
export function topicsOf({
  text,
}: Pick<BalanceGoal, 'text'>): Record<'rates' | 'dominated' | 'dominant', boolean> {
  const clauses = text.split(BETWEEN_CLAUSES);
  return {
    rates: clauses.some((clause) => clause !== NONE_DOMINATED && clause !== NONE_DOMINANT),
    dominated: clauses.includes(NONE_DOMINATED),
    dominant: clauses.includes(NONE_DOMINANT),
  };
}

/** Reads a goal for the sides of a fight, or the kits of a roster. */
export function readGoal(typed: string, contest: Contest, names: readonly string[]): BalanceGoal {
  const noun = contest === 'fight' ? 'side' : 'kit';
  const field = contest === 'fight' ? '' : ' against the field';
  const words: string[] = [];
  let goal: Omit<BalanceGoal, 'text'> = {
    ranges: names.map(() => [0, 1]),
    spread: 1,
    noneDominated: false,
    noneDominant: false,
  };
  const limit = (range: Interval, who?: number): void => {
    const ranges = goal.ranges.map((old, index): Interval =>
      (who ?? index) === index ? [Math.max(old[0], range[0]), Math.min(old[1], range[1])] : old,
    );
    goal = { ...goal, ranges };
    words.push(`${who === undefined ? `every ${noun}` : names[who]} wins ${rangeText(range)}${field}`);
  };
  const clauses = clausesOf(typed, names);
  for (const clause of clauses.length > 0 ? clauses : refuse(typed, HOW)) {
    const spread = /^(?:a |the )?spread ?(?:is |of |= ?)?(.*)$/.exec(clause)?.[1];
    if (/^(even|fair|balanced)$/.test(clause)) {
      const middle = contest === 'fight' ? 1 / names.length : 0.5;
      const range = [Math.max(0, middle - TOLERANCE), middle + TOLERANCE] as const;
      if (contest === 'roster') limit(range);
      else {
        goal = { ...goal, share: range };
        words.push(`every side has ${rangeText(range)} of the wins`);
      }
    } else if (DOMINATED.test(clause) || DOMINANT.test(clause)) {
      if (contest === 'fight') refuse(clause, 'is for a roster, and this is a fight.');
      const isDominated = DOMINATED.test(clause);
      goal = { ...goal, ...(isDominated ? { noneDominated: true } : { noneDominant: true }) };
      words.push(isDominated ? NONE_DOMINATED : NONE_DOMINANT);
    } else if (spread !== undefined) {
      const [least, most] = rangeIn(/^[\d.]/.test(spread) ? `under ${spread}` : spread, clause) ?? [1, 1];
      if (least > 0) refuse(clause, HOW);
      goal = { ...goal, spread: Math.min(goal.spread, most) };
      words.push(`the spread is at most ${figure(most)} points`);
    } else {
      const bare = clause.replace(/ (?:of the time|against (?:the field|the rest|the others))/g, '');
      const [, who = '', figures = bare] =
        /^(.*?) ?(?:\b(?:should )?(?:wins?|scores?|rates?)\b|(?<![<>])=) ?(.*)$/.exec(bare) ?? [];
      const range = rangeIn(figures, clause) ?? refuse(clause, HOW);
      const named = names.findIndex((name) => fold(name.replace(/[,;]/g, ' ')) === fold(who));
      if (named < 0 && !EVERYONE.test(who))
        refuse(
          clause,
          `names ${show(who)}, which is not a ${noun}. ${new Vocabulary([...names]).advice(who)}`,
        );
      limit(range, named < 0 ? undefined : named);
    }
  }
  const total = (end: 0 | 1): number => goal.ranges.reduce((sum, range) => sum + range[end], 0);
  const whole = contest === 'fight' ? 1 : names.length / 2;
  if (goal.ranges.some(([low, high]) => low > high)) refuse(typed, 'contradicts itself.');
  if (total(0) > whole + 1e-9 || (contest === 'roster' && total(1) < whole - 1e-9))
    refuse(
      typed,
      `cannot be met: ${contest === 'fight' ? 'the win rates of the sides come to 100% at most' : 'the win rates of a roster average 50%'}.`,
    );
  return { text: words.join(BETWEEN_CLAUSES), ...goal };
}
