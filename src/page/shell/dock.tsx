import type { VNode } from 'preact';
import { decimalsFor } from '../../analysis/run/decimals.js';
import { outcomesOf } from '../../analysis/run/outcomes.js';
import { percent } from '../../base/numbers.js';
import { inReadingOrder } from '../../base/printable.js';
import { isAnswerStale, odds, shownOdds } from '../state/odds.js';
import { openPane, type Pane } from '../state/place.js';
import { findings } from '../state/reading.js';
import { excuse } from './answer.js';
import { PANE_LABELS } from './pane.js';

function gist(): string {
  const summary = shownOdds.value?.summary;
  const first = summary && outcomesOf(summary)[0];
  if (!first) return excuse();
  const about = odds.state.value.status === 'done' ? '' : 'about ';
  return `${first.label}: ${about}${percent(first.rate, decimalsFor(summary))}`;
}

/** On a phone it keeps the answer in sight, and switches between the panes. */
export const Dock = (): VNode => (
  <nav class="dock" aria-label="Panes">
    <button
      type="button"
      class={`gist ${findings.value[0]?.kind ?? ''} ${isAnswerStale.value ? 'stale' : ''}`}
      onClick={() => scrollTo(0, 0)}
    >
      {inReadingOrder(gist())}
      {findings.value[0]?.kind === 'warning' && ', with a warning'}
    </button>
    {(Object.keys(PANE_LABELS) as Pane[]).map((pane) => (
      <button
        key={pane}
        type="button"
        aria-pressed={openPane.value === pane}
        onClick={() => (openPane.value = pane)}
      >
        {PANE_LABELS[pane]}
      </button>
    ))}
  </nav>
);
