import { useSignal } from '@preact/signals';
import { isLeft, tryCatch } from 'fp-ts/lib/Either.js';
import type { VNode } from 'preact';
import { failureOf } from '../../base/failure.js';
import { fragmentOf } from '../state/link.js';
import { workInHand } from '../state/open-work.js';
import { Dialog } from '../ui/dialog.js';
import { Field } from '../ui/field.js';
import { Problems } from '../ui/problems.js';

export function ShareDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const link = tryCatch(() => new URL(`#${fragmentOf(workInHand())}`, location.href).href, failureOf);
  const outcome = useSignal('');
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = 'Copied.';
    } catch {
      outcome.value = 'The browser would not copy it. Select it above, and copy it yourself.';
    }
  };
  return (
    <Dialog title="Share" onClose={onClose}>
      {isLeft(link) ? (
        <Problems problems={link.left.problems} />
      ) : (
        <>
          <Field
            label="Link"
            hint="The scenario and its dice are all in the link, so whoever opens it gets the same answer. Nothing is uploaded."
          >
            {(ties) => (
              <input
                {...ties}
                readOnly
                value={link.right}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            )}
          </Field>
          <div class="row">
            <button type="button" class="primary" autofocus onClick={() => void copy(link.right)}>
              Copy the link
            </button>
            <span role="status">{outcome.value}</span>
          </div>
        </>
      )}
    </Dialog>
  );
}
