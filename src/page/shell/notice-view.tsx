import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { inReadingOrder } from '../../base/printable.js';
import { isForgetful } from '../state/kept.js';
import { complain, notice } from '../state/notice.js';

const MS_IN_VIEW = 7000;

/** An error stays until it is dismissed. */
export function NoticeView(): VNode {
  const shown = notice.value;
  const dismiss = (): void => void (notice.value = undefined);
  useSignalEffect(() => {
    if (isForgetful.value)
      complain('This browser will not keep your work through a reload. Use Save to download it.');
  });
  useSignalEffect(() => {
    const timer = notice.value && !notice.value.isError ? setTimeout(dismiss, MS_IN_VIEW) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <div role="status">
      {shown && (
        <p class={shown.isError ? 'notice problem error' : 'notice'}>
          {inReadingOrder(shown.text)}
          {shown.isError && (
            <button type="button" class="link" onClick={dismiss}>
              Dismiss
            </button>
          )}
        </p>
      )}
    </div>
  );
}
