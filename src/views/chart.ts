import type { Interval } from '../stats/interval.js';

/** What a chart shows, as plain data. Each renderer draws it in its own way. */
export type Chart = BarChart | IntervalChart | Histogram | LineChart | HeatMap;

export interface ChartWords {
  /** What the chart shows, for those who cannot see it. */
  readonly alt: string;
  readonly caption?: string;
  readonly legend?: readonly { readonly label: string; readonly colour: string }[];
}

export interface Bar {
  readonly label: string;
  /** Laid end to end. */
  readonly parts: readonly { readonly value: number; readonly colour: string }[];
  /** Written after the bar. */
  readonly text: string;
  readonly interval?: Interval;
}

/** Horizontal bars in the order given. They are their own `alt`. */
export interface BarChart extends Omit<ChartWords, 'alt'> {
  readonly type: 'bars';
  readonly axis: string;
  /** Whether values are shares of 1. */
  readonly rates?: boolean;
  readonly rows: readonly Bar[];
}

/** A dot and a bar for each row. Figures are given as rates, and drawn out of 100. */
export interface IntervalChart extends ChartWords {
  readonly type: 'intervals';
  readonly axis: string;
  /** The value that means no difference, which gets a line. */
  readonly even: number;
  /** How far to shade either side of that line. */
  readonly margin?: number;
  readonly rows: readonly {
    readonly label: string;
    readonly value: number;
    readonly interval: Interval;
    /** That of the side which it is about. */
    readonly colour?: string;
    /** Marked beside a sampled value. */
    readonly exact?: number | undefined;
    /** The figures in words. */
    readonly text?: string;
  }[];
}

/** Shares of a whole number. Each bin holds the values from `from` to `to`, both included. */
export interface Histogram extends ChartWords {
  readonly type: 'histogram';
  readonly x: string;
  readonly y: string;
  readonly bins: readonly { readonly from: number; readonly to: number; readonly share: number }[];
}

/** Lines along numbers, with bands for their intervals. */
export interface LineChart extends ChartWords {
  readonly type: 'lines';
  readonly x: string;
  readonly y: string;
  /** Whether `y` is a share of 1. */
  readonly rates?: boolean;
  /** Makes each `x` a place among these. Words have no order or distance, so they get dots with bars. */
  readonly names?: readonly string[];
  /** Points to pick out, each with a short label. */
  readonly rings?: readonly { readonly x: number; readonly y: number; readonly label: string }[];
  readonly series: readonly {
    readonly colour: string;
    readonly points: readonly { readonly x: number; readonly y: number; readonly interval?: Interval }[];
  }[];
}

export interface NamedAxis {
  readonly label: string;
  readonly ticks: readonly string[];
}

/** Rates on a fixed scale that has no colour at one half. */
export interface HeatMap extends Omit<ChartWords, 'legend'> {
  readonly type: 'heat-map';
  readonly x: NamedAxis;
  readonly y: NamedAxis;
  /** The colours of whoever is favoured by a high rate, and by a low one. */
  readonly high: string;
  readonly low: string;
  /** `x` and `y` are places among the ticks. `mark` goes before the figure. */
  readonly cells: readonly {
    readonly x: number;
    readonly y: number;
    readonly rate: number;
    readonly mark?: string;
  }[];
}
