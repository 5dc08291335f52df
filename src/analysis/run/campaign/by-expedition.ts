import { count, counted } from '../../../base/numbers.js';
import type { Estimated } from '../../../stats/interval.js';
import type { ExpeditionSummary } from '../../../summary/campaign/summary.js';
import { INK, NEUTRAL, OKABE_ITO } from '../../../views/colours.js';
import { type Block, type Blocks, figure, figuresTable, note } from '../../../views/document.js';
import { AMOUNT, type CampaignRun, chanceFormat, type Format, GOLD, isAtSea } from './figures.js';

const MOST_ROWS = 12;
const MOST_POINTS = 200;

export type Key = Exclude<keyof ExpeditionSummary, 'expedition'>;

const LOOKS: Readonly<Record<Key, { readonly label: string; readonly colour: string }>> = {
  ruin: { label: 'Ruined by then', colour: INK },
  owned: { label: 'Ship owned by then', colour: OKABE_ITO.green },
  alive: { label: 'Characters alive', colour: NEUTRAL },
  lost: { label: 'Characters lost so far', colour: NEUTRAL },
  meanLevel: { label: 'Level of the living', colour: OKABE_ITO.green },
  purse: { label: 'Purse', colour: OKABE_ITO.orange },
  debt: { label: 'Debt', colour: OKABE_ITO.purple },
};

/** The first, the last, and between them every one whose number is a multiple of a round step. */
function thinned(all: readonly ExpeditionSummary[], most: number): readonly ExpeditionSummary[] {
  if (all.length <= most) return all;
  const least = all.length / (most - 2);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  return all.filter(
    ({ expedition }) => expedition === 1 || expedition === all.length || expedition % step === 0,
  );
}

/** Up to the expedition after which nothing changes, as when every campaign is over long before its last. */
function whileChanging({ campaign: { byExpedition: all } }: CampaignRun): readonly ExpeditionSummary[] {
  const last = all.at(-1) as ExpeditionSummary;
  const keys = Object.keys(LOOKS) as Key[];
  const changed = all.findLastIndex((each) => keys.some((key) => each[key]?.value !== last[key]?.value));
  return changed + 2 > all.length / 2 || all.length <= MOST_ROWS ? all : all.slice(0, changed + 2);
}

const figureOf = (each: ExpeditionSummary, key: Key): Estimated | undefined =>
  key === 'meanLevel' && each.alive.value === 0 ? undefined : each[key];

const headingOf = (summary: CampaignRun): string => (isAtSea(summary) ? 'Voyage' : 'Expedition');

export const everHas = ({ campaign }: CampaignRun, key: Key): boolean =>
  campaign.byExpedition.some((each) => (each[key]?.value ?? 0) > 0);

export function tableOf(summary: CampaignRun, keys: readonly Key[]): Block {
  const formats: Record<Key, Format> = {
    ...{
      ruin: chanceFormat(summary),
      owned: chanceFormat(summary),
      alive: AMOUNT,
      lost: AMOUNT,
      meanLevel: AMOUNT,
    },
    ...{ purse: GOLD, debt: GOLD },
  };
  return figuresTable(
    [headingOf(summary), ...keys.map((key) => LOOKS[key].label)],
    thinned(whileChanging(summary), MOST_ROWS).map((each) => [
      count(each.expedition),
      ...keys.map((key) => {
        const known = figureOf(each, key);
        return known ? formats[key].full(known) : 'nobody lives';
      }),
    ]),
  );
}

/** How to read the tables and the charts. */
export function noteOnTables(summary: CampaignRun): Block {
  const [all, shown] = [summary.campaign.byExpedition, whileChanging(summary)];
  const { hirelings, outing } = summary.campaign.terms;
  const notes = [
    'Means as each downtime ends, with 95% intervals. A campaign that has ended keeps its last figures.',
    hirelings > 0 && 'Hirelings do not count as characters.',
    shown.length < all.length && `Nothing changed after ${outing} ${count(shown.length)}.`,
    shown.length > MOST_ROWS && `The JSON has every ${outing}.`,
  ];
  return note(notes.filter((each) => each !== false).join(' '));
}

export function chartOf(summary: CampaignRun, y: string, keys: readonly Key[]): Blocks {
  const shown = thinned(whileChanging(summary), MOST_POINTS);
  const series = keys.map((key) => ({
    colour: LOOKS[key].colour,
    points: shown.flatMap((each) => {
      const known = figureOf(each, key);
      return known ? [{ x: each.expedition, y: known.value, interval: known.interval }] : [];
    }),
  }));
  // One point makes no line, and the table has it.
  return (
    series.some(({ points }) => points.length > 1) &&
    figure({
      ...{ type: 'lines', x: headingOf(summary), y, series },
      ...(keys.some((key) => key === 'ruin' || key === 'owned') && { rates: true }),
      ...(keys.length > 1 && { legend: keys.map((key) => LOOKS[key]) }),
      alt: `${y}, by ${summary.campaign.terms.outing}. The table has the figures.`,
      caption: `From all ${counted(summary.combats, 'campaign')}. A band is the 95% interval of the mean, and not the spread of single campaigns.`,
    })
  );
}
