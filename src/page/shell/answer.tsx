import type { VNode } from 'preact';
import { nounOf } from '../../analysis/run/verdict.js';
import { count, counted } from '../../base/numbers.js';
import { inReadingOrder } from '../../base/printable.js';
import { isAnswerStale, odds, shownOdds } from '../state/odds.js';
import { reading } from '../state/reading.js';
import { PassingButton } from '../ui/passing-button.js';
import { Problems } from '../ui/problems.js';
import { Findings } from './findings.js';
import { OutcomeBar } from './outcome-bar.js';

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

/** Why there are no odds to show. */
export function excuse(): string {
  const { scenario, errors = [] } = reading.value ?? {};
  if (errors.length > 0) return `${counted(errors.length, 'thing')} to mend before this can be played.`;
  if (reading.value && !scenario) return 'This has a roster and no fight. Audit or balance it.';
  const { status } = odds.state.value;
  return status === 'failed'
    ? 'This could not be played.'
    : status === 'stopped'
      ? 'Stopped before any result.'
      : 'Rolling the dice…';
}

function Progress(): VNode {
  const { status, progress, input, output } = odds.state.value;
  const played = output ? `${count(output.summary.combats)} of ` : '';
  const size = input ? counted(input.combats, output ? nounOf(output.summary) : 'time') : '';
  if (status === 'done')
    return (
      <p class="progress note" tabIndex={-1}>
        From {size}, with 95% intervals.
      </p>
    );
  if (!input || status === 'failed') return <></>;
  const isRunning = status === 'running';
  return (
    <p class="progress note" tabIndex={-1}>
      {isRunning
        ? `An estimate: played ${played || '0 of '}${size}.`
        : `Stopped at ${played || '0 of '}${size}.`}
      {isRunning && <progress aria-label="Played so far" value={progress ?? 0} />}
      <PassingButton
        label={isRunning ? 'Stop' : 'Play them all'}
        onClick={() => (isRunning ? odds.stop() : odds.start(input))}
      />
    </p>
  );
}

/** The one answer that the page leads with. */
export function Answer(): VNode {
  const shown = shownOdds.value;
  const { status, problems } = odds.state.value;
  const headline = inReadingOrder(shown?.document.headline ?? excuse());
  const first = SENTENCES.segment(headline).containing(0)?.segment ?? '';
  return (
    <section class="answer" aria-label="The answer" aria-busy={status === 'running' || isAnswerStale.value}>
      <div class={isAnswerStale.value ? 'verdict stale' : 'verdict'}>
        <div>
          <p class="lead">{first}</p>
          <p class="more">{headline.slice(first.length)}</p>
          {shown?.summary.unread && (
            <p class="problem warning">
              Some of what these monsters can do is not played. The Odds tab says what.
            </p>
          )}
        </div>
        <div>
          {shown && <OutcomeBar summary={shown.summary} />}
          <Progress />
        </div>
      </div>
      <p class="unseen" role="status">
        {status === 'done' ? `Done. ${first}` : ''}
      </p>
      <Findings />
      <Problems problems={problems} />
    </section>
  );
}
