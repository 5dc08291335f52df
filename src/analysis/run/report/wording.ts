import { count, counted } from '../../../base/numbers.js';
import { nounOf } from '../verdict.js';
import type { Sample } from './sample.js';
import type { Reported } from './reported.js';

/** Which combats a figure from the events rests on. */
export function basisOf(run: Reported, { combats }: Sample): string {
  const all = counted(run.combats, nounOf(run.summary));
  const which = combats === run.combats ? `all ${all}` : `a sample: the first ${count(combats)} of ${all}`;
  const again = run.loggedCombats === 0 ? 'because the run kept no log' : 'where the run kept no log';
  return `From ${which}${combats <= run.loggedCombats ? '' : `, played again ${again}`}.`;
}

/** A mean, which gains digits rather than let a little read as none. */
export const mean = (value: number): string =>
  value === 0 ? '0' : Math.abs(value) < 0.01 ? value.toPrecision(1) : value.toFixed(value < 100 ? 2 : 0);
