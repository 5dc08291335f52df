import type { MeasureMean } from '../../summary/own-measures.js';
import type { Interval } from '../../summary/summary.js';
import { numberRange, percent, percentRange } from '../../base/numbers.js';
import { note, section, table, type Block } from '../../views/document.js';

/** It gains digits rather than let a small mean read as none. */
function amount(value: number, most: number, decimals: number): string {
  if (most === 1) return percent(Math.min(1, Number(value.toFixed(12))), decimals);
  return value > 0 && value < 10 ** -(decimals + 1) ? value.toPrecision(1) : value.toFixed(decimals + 1);
}

const amountRange = (interval: Interval, most: number, decimals: number): string =>
  most === 1 ? percentRange(interval, decimals) : numberRange(interval, decimals + 1);

/** A system's own measures, sampled or exact. Those that never came up are left out of the table. */
export function measuresSection(
  measures: readonly (MeasureMean & { readonly interval?: Interval })[],
  decimals: number,
  noun: string,
): Block {
  const seen = measures.filter(({ id }) => measures.some((each) => each.id === id && each.mean > 0));
  const unseen = new Set(measures.filter((each) => !seen.includes(each)).map(({ label }) => label));
  const rows = seen.map(({ label, side, most, mean, interval }) => [
    side === null ? label : `${label} (${side})`,
    amount(mean, most, decimals),
    ...(interval ? [amountRange(interval, most, decimals)] : []),
  ]);
  return section(`In an average ${noun}`, [
    seen.length > 0 &&
      table(rows, {
        header: ['Measure', 'Mean', ...(seen[0]?.interval ? ['95% interval'] : [])],
        align: ['left', 'right'],
      }),
    unseen.size > 0 && note(`These never came up: ${[...unseen].join('; ')}.`, { only: 'report' }),
  ]);
}
