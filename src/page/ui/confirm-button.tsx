import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  /** What it acts on, for those who cannot see what it is beside. */
  readonly what?: string;
  readonly onConfirm: () => void;
}

/** For what cannot be undone. It acts on the second press. */
export function ConfirmButton({ label, what = '', onConfirm }: Props): VNode {
  const isAsking = useSignal(false);
  const press = (): void => {
    isAsking.value = !isAsking.value;
    if (!isAsking.value) onConfirm();
  };
  return (
    <button
      type="button"
      class="quiet"
      aria-live="polite"
      onClick={press}
      onBlur={() => (isAsking.value = false)}
    >
      {isAsking.value ? `Really ${label.toLowerCase()}?` : label}
      <span class="unseen"> {what}</span>
    </button>
  );
}
