import { plainly, type Scale, stepsAround } from '../../../analysis/balance/knobs/steps.js';
import type { Accepts } from '../../../engine/option.js';

/** The values that a menu offers for a setting. */
export interface Offer {
  readonly values: readonly unknown[];
  /** If the values are a run of numbers, the gap between them. The user may then give any other run. */
  readonly step?: number;
}

export const ON_OR_OFF: Offer = { values: [false, true] };

const DIE_SIZES = [4, 6, 8, 10, 12, 20];
const MOST_STEPS = 20;
/** How far each way a bonus is tried. */
const REACH = 4;

/** A score or so of round numbers that cover from `low` to `high`, and stay within the limits. */
export function runOf(low: number, high: number, { min = -Infinity, max = Infinity }: Scale = {}): Offer {
  const rough = (Math.min(high, max) - Math.max(low, min)) / MOST_STEPS;
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, rough)));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.ceil(Math.max(low, min) / step) * step || 0;
  const length = Math.floor((Math.min(high, max) - first) / step) + 1;
  return { step, values: Array.from({ length }, (_, index) => first + index * step) };
}

/** Values on both sides of a number or of dice. Anything else has none. */
export function around(value: unknown, scale: Scale = {}): Offer {
  const now = plainly(value);
  if (typeof now === 'boolean') return ON_OR_OFF;
  if (typeof now === 'number' && scale.isDie)
    return { values: [...new Set([...DIE_SIZES, now])].sort((a, b) => a - b) };
  if (typeof now === 'number' && Number.isInteger(now))
    return scale.isAmount === true || now > 20
      ? runOf(1, Math.max(2 * now, now + REACH), scale)
      : runOf(now - REACH, now + REACH, scale);
  const steps = stepsAround(now, { ...scale, isAmount: false });
  const all = steps.length > 0 ? [...steps, { to: now, at: 0 }] : [];
  return { values: all.sort((a, b) => (a.at ?? 0) - (b.at ?? 0)).map(({ to }) => to) };
}

/** The values of a declared option. */
export function ofOption({ number, words = [], flag, die, dice }: Accepts, now: unknown): Offer {
  if (words.length > 0 && !(number && typeof now === 'number'))
    return { values: [...(flag ? ON_OR_OFF.values : []), ...words] };
  if (flag) return ON_OR_OFF;
  const start = now ?? (number && Math.max(0, number.min));
  return number || die || dice ? around(start, { ...number, isDie: !!die }) : { values: [] };
}
