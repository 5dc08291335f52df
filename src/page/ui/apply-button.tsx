import type { VNode } from 'preact';
import { draft } from '../state/scenario.js';

interface Props {
  readonly label: string;
  /** The scenario that the answer is about, and what it would become. */
  readonly from: string;
  readonly to: string;
  /** Other changes to the same scenario, which this one may replace. */
  readonly rivals?: readonly string[];
}

/** Makes a change as one step of undo, and then offers to take it back. It never overwrites a later edit. */
export function ApplyButton({ label, from, to, rivals = [] }: Props): VNode {
  const text = draft.text.value;
  const isApplied = text === to;
  const canApply = isApplied || text === from || rivals.includes(text);
  return (
    <div class="row">
      <button
        type="button"
        class={isApplied ? undefined : 'primary'}
        aria-disabled={!canApply}
        onClick={() => canApply && draft.write(isApplied ? from : to)}
      >
        {isApplied ? 'Take it back' : label}
      </button>
      <span class="note" role="status">
        {isApplied
          ? 'It is now in the scenario.'
          : !canApply && 'It was worked out for the scenario as it was.'}
      </span>
    </div>
  );
}
