import type { VNode } from 'preact';
import { complain, say } from '../../state/notice.js';
import { requestOf } from '../../state/odds.js';
import { newPastId, remember } from '../../state/past.js';
import type { Batch, Odds } from '../../worker/tasks/odds.js';

export function KeepButton({
  batch,
  odds: { summary, document },
}: {
  readonly batch: Batch;
  readonly odds: Odds;
}): VNode {
  const keep = async (): Promise<void> => {
    await remember(newPastId(), {
      request: requestOf(batch),
      answer: { result: summary, document, warnings: [] },
    });
    say('These odds are kept under Past.');
  };
  return (
    <button type="button" onClick={() => void keep().catch(complain)}>
      Keep these odds
    </button>
  );
}
