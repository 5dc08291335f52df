import { type Markish, type PlotOptions, text } from '@observablehq/plot';
import { inReadingOrder } from '../../../base/printable.js';

export interface Size {
  readonly width: number;
  /** Whether it is as narrow as a phone. */
  readonly narrow: boolean;
}

/** An axis must be named. Null is for one whose ticks are names that speak for themselves. */
export type ChartOptions = PlotOptions & Readonly<Record<'x' | 'y', { readonly label: string | null }>>;

export const LETTER_WIDTH = 7;

/** A left margin for these tick labels, and a tick format that cuts those too long for it. */
export function labelRoom(
  labels: readonly string[],
  { width }: Size,
  share = 0.42,
): { margin: number; shorten: (label: string) => string } {
  const letters = (label: string): string[] => Array.from(inReadingOrder(label));
  const longest = labels.reduce((most, label) => Math.max(most, letters(label).length), 0);
  const most = Math.min(longest, Math.floor((width * share) / LETTER_WIDTH));
  return {
    margin: most * LETTER_WIDTH + 14,
    shorten: (label) =>
      letters(label).length > most
        ? `${letters(label)
            .slice(0, most - 1)
            .join('')}…`
        : label,
  };
}

/** Ticks for an axis of whole numbers, at steps of 1, 2 or 5 times a power of ten. */
export function wholeTicks(values: readonly number[], { narrow }: Size): number[] {
  const first = values.reduce((a, b) => Math.min(a, b), Infinity);
  const last = values.reduce((a, b) => Math.max(a, b), -Infinity);
  const least = Math.max(1, (last - first) / (narrow ? 6 : 14));
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  const ticks = [];
  for (let tick = Math.ceil(first / step) * step; tick <= last; tick += step) ticks.push(tick);
  return ticks;
}

const ROW_UNDER_NAME = 42;

interface NamedRows extends Pick<ChartOptions, 'height' | 'marginTop' | 'marginLeft' | 'y'> {
  readonly areAbove: boolean;
  readonly names: Markish;
}

/** A band for each row, by its number. Names stand to the left, or above their rows if they would be cut there. */
export function namedRows(
  rows: readonly { readonly label: string }[],
  size: Size,
  rowHeight: number,
): NamedRows {
  const labels = rows.map(({ label }) => label);
  const beside = labelRoom(labels, size);
  const areAbove = labels.some((label) => beside.shorten(label) !== label);
  const { shorten } = labelRoom(labels, size, 0.96);
  const places = [...labels.keys()];
  const placing = areAbove
    ? { textAnchor: 'start' as const, dy: -15 }
    : { textAnchor: 'end' as const, dx: -8 };
  return {
    areAbove,
    height: 48 + rows.length * (areAbove ? ROW_UNDER_NAME : rowHeight),
    marginTop: 8,
    marginLeft: areAbove ? 12 : beside.margin,
    y: { label: null, axis: null, type: 'band', domain: places, padding: 0 },
    names: text(places, { y: places, text: labels.map(shorten), frameAnchor: 'left', ...placing }),
  };
}
