import type { Balance } from '../../../analysis/balance/balance.js';
import type { Contest } from '../../../analysis/balance/subject.js';
import { kept } from '../../state/kept.js';
import { analysisJob } from '../../work/analysis-job.js';

export interface Brief {
  readonly of: Contest;
  /** `one` is a range for the side or kit called `who`, and `faults` asks only what is in `faults`. */
  readonly aim: 'even' | 'one' | 'every' | 'spread' | 'faults';
  readonly who: string;
  readonly low: string;
  readonly high: string;
  readonly spread: string;
  /** Goals that only a roster can have. */
  readonly faults: readonly string[];
  readonly locks: readonly string[];
}

export const balancing = analysisJob<Balance>('balance');

export const brief = kept<Brief>('balance', {
  of: 'roster',
  aim: 'even',
  who: '',
  low: '60',
  high: '70',
  spread: '10',
  faults: [],
  locks: [],
});

export function change(changes: Partial<Brief>): void {
  brief.value = { ...brief.peek(), ...changes };
}
