import type { VNode } from 'preact';
import { formatProblem, type Problem } from '../../base/failure.js';
import { inReadingOrder } from '../../base/printable.js';

interface Props {
  readonly problems: readonly Problem[];
  readonly kind?: 'error' | 'warning';
}

export const Problems = ({ problems, kind = 'error' }: Props): VNode => (
  <>
    {problems.map((problem, at) => (
      <p key={at} class={`problem ${kind}`} role={kind === 'error' ? 'alert' : undefined}>
        {inReadingOrder(formatProblem(problem))}
      </p>
    ))}
  </>
);
