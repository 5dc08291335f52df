import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { counted } from '../../../base/numbers.js';
import { inReadingOrder } from '../../../base/printable.js';
import { labelOf } from '../../ui/words.js';
import type { Reel } from './reel.js';

/** More would make each step slow to draw. */
const LINES_AT_ONCE = 200;

/** The story so far, which ends with the present line. */
export function Story({ reel, hasDice }: { readonly reel: Reel; readonly hasDice: boolean }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const most = useSignal(LINES_AT_ONCE);
  const reached = reel.reached.value;
  useLayoutEffect(() => {
    most.value = LINES_AT_ONCE;
    box.current?.scrollTo({ top: 0 });
  }, [reel, reached]);
  const from = Math.max(0, reached - most.value);
  const lines = reel.lines.value.slice(from, reached);
  const showEarlier = (): void => {
    most.value += 5 * LINES_AT_ONCE;
    box.current?.focus();
  };
  return (
    <div ref={box} class="watch-story" role="group" aria-label="The story so far" tabIndex={0}>
      <div>
        {from > 0 && (
          <button type="button" class="quiet" onClick={showEarlier}>
            Show more of the {counted(from, 'earlier line')}
          </button>
        )}
        {reel.at.value === reel.film.opening && lines.length === 0 && (
          <p class="note">All are in their places. Step on to see what happens.</p>
        )}
        <ol>
          {lines.map(({ seq, text, heading, isTold, rule }, at) => (
            <li
              key={seq}
              value={seq}
              class={isTold ? undefined : 'working'}
              aria-current={at === lines.length - 1 ? 'step' : undefined}
            >
              {heading !== lines[at - 1]?.heading && <b>{inReadingOrder(heading)}</b>}
              <p>
                {hasDice && <small class="seq">{seq}</small>}
                <span>{inReadingOrder(text)}</span> {hasDice && rule && <small>{labelOf(rule)}</small>}
              </p>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
