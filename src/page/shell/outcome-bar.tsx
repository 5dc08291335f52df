import type { VNode } from 'preact';
import { decimalsFor } from '../../analysis/run/decimals.js';
import { outcomesOf } from '../../analysis/run/outcomes.js';
import { percent, percentRange } from '../../base/numbers.js';
import { inReadingOrder } from '../../base/printable.js';
import type { RunSummary } from '../../summary/summary.js';

/** Every way that it can end, side by side. */
export function OutcomeBar({ summary }: { readonly summary: RunSummary }): VNode {
  const outcomes = outcomesOf(summary).filter(({ count }) => count > 0);
  const decimals = decimalsFor(summary);
  return (
    <div class="outcomes">
      <div class="outcome-bar" aria-hidden="true">
        {outcomes.map(({ rate, colour }, at) => (
          <i key={at} style={{ flexGrow: rate, background: colour }} />
        ))}
      </div>
      <ul>
        {outcomes.map(({ label, rate, interval, colour }, at) => (
          <li key={at} style={{ borderColor: colour }}>
            <b>{percent(rate, decimals)}</b> <span>{inReadingOrder(label)}</span>{' '}
            <small>{percentRange(interval, decimals)}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
