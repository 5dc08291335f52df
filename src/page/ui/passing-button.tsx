import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A button that goes by itself, as Stop does. It leaves the focus with its parent, which needs a `tabIndex`. */
export function PassingButton({
  label,
  onClick,
}: {
  readonly label: string;
  readonly onClick: () => void;
}): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const [own, parent] = [button.current, button.current?.parentElement];
    return () => {
      if (document.activeElement === own) parent?.focus();
    };
  }, []);
  return (
    <button ref={button} type="button" onClick={onClick}>
      {label}
    </button>
  );
}
