import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly tabs: readonly { readonly id: string; readonly label: string }[];
  readonly open: string;
  readonly onOpen: (id: string) => void;
  /** What the open tab holds. */
  readonly children: ComponentChildren;
}

/** One stop for the Tab key, with the arrows, Home and End to move along it. */
export function Tabs({ label, tabs, open, onOpen, children }: Props): VNode {
  const own = useId();
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = tabs.findIndex(({ id }) => id === open);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to);
    if (!next) return;
    event.preventDefault();
    onOpen(next.id);
    document.getElementById(`${own}-${next.id}`)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(({ id, label }) => (
          <button
            key={id}
            id={`${own}-${id}`}
            type="button"
            role="tab"
            aria-selected={id === open}
            aria-controls={own}
            tabIndex={id === open ? 0 : -1}
            onClick={() => onOpen(id)}
          >
            {label}
          </button>
        ))}
      </div>
      <div id={own} class="panel" role="tabpanel" aria-labelledby={`${own}-${open}`}>
        {children}
      </div>
    </>
  );
}
