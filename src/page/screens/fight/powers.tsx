import type { VNode } from 'preact';
import type { Portrait } from '../../forms/form.js';
import { inProse } from '../../forms/wording.js';
import { labelOf } from '../../ui/words.js';

/** What a fighter can do, and what was written of them that is not played. */
export const Powers = ({ of: { powers, unread } }: { readonly of: Portrait }): VNode => (
  <>
    {powers.length > 0 && (
      <ul class="fight-powers">
        {powers.map(({ name, summary }, at) => (
          <li key={at}>
            <b>{labelOf(name)}:</b> {inProse(summary)}
          </li>
        ))}
      </ul>
    )}
    {unread.length > 0 && <p class="problem warning">Not played: {unread.join('; ')}</p>}
  </>
);
