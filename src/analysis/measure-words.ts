import type { Measure } from './lab/measures.js';
import { isDanger } from './lab/dangers.js';
import { isOfCampaign } from './lab/told.js';
import { counted, percent } from '../base/numbers.js';
import type { Method } from './audit/subject.js';
import { victoryOf, type SystemWords } from '../systems/system-words.js';

/** What decides how a figure is written. */
export type Written = Pick<Measure, 'kind' | 'unit'>;

/** What one combat is called, going by its measures. */
export const combatNoun = (measures: readonly Pick<Measure, 'unit'>[], words?: SystemWords): string =>
  measures.some(isOfCampaign) ? 'campaign' : (words?.combat ?? 'combat');

/** Whether a figure of this kind is a share of the combats, and so is given in percent. */
export const isRate = ({ kind, unit }: Written): boolean =>
  unit === 'rate' || kind === 'win' || kind === 'draw' || kind === 'unresolved' || isDanger(kind);

/** They are keys in stored baselines too, and so cannot be reworded. */
export const NOUNS: Readonly<Record<Exclude<Measure['kind'], 'system'>, string>> = {
  win: 'wins',
  draw: 'draws',
  unresolved: 'unresolved',
  rounds: 'rounds',
  deaths: 'deaths',
  fled: 'fled',
  dice: 'dice rolled',
  anyDeath: 'any death',
  wipeOut: 'wipe-out',
};

/** What a measure that every system has is called, after the name of any side that it is about. */
export function nounFor(kind: keyof typeof NOUNS, side: number, words?: SystemWords): string {
  if (!words) return NOUNS[kind];
  const { draw, round, statuses } = words;
  const own: Partial<Record<typeof kind, string>> = {
    win: victoryOf(words, side)?.past,
    draw: draw.toLowerCase(),
    rounds: `${round}s`,
    deaths: statuses.dead,
    anyDeath: statuses.dead,
    fled: statuses.fled,
    wipeOut: words.lost ?? statuses.down,
  };
  return own[kind] ?? NOUNS[kind];
}

/** Whether it is news even that this never happens. Where combatants are not people, deaths are not. */
export const isTold = ({ kind }: Pick<Measure, 'kind'>, words?: SystemWords): boolean =>
  (words?.mortal ?? true) || !(kind === 'deaths' || isDanger(kind));

export const DANGERS_MEAN =
  'In a wipe-out everyone is dead or helpless. Those left down or paralysed do not count as deaths.';

/** The decimals for a figure, where a rate in percent would have `decimals`. */
export const placesFor = (measure: Written, decimals: number): number =>
  isRate(measure) ? decimals : measure.unit === 'gold' ? decimals - 1 : decimals + 1;

export const level = (measure: Written, value: number, decimals = 2): string =>
  isRate(measure) ? percent(value, decimals) : value.toFixed(placesFor(measure, decimals));

export function methodText({ method, combats }: Method, noun = 'combat'): string {
  if (combats === null) return 'exact';
  return `${method === 'mixed' ? 'partly exact, partly sampled' : 'sampled'}, ${counted(combats, noun)}`;
}
