import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly isTicked: boolean;
  readonly onChange: (isTicked: boolean) => void;
  readonly isDisabled?: boolean;
  /** Whether it takes a whole row among fields. */
  readonly isWide?: boolean;
  /** The id of what says more about it. */
  readonly describedBy?: string;
  /** Its label. */
  readonly children: ComponentChildren;
}

export function TickBox({ isTicked, onChange, isDisabled, isWide, describedBy, children }: Props): VNode {
  return (
    <label class={isWide ? 'choice field wide' : 'choice'}>
      <input
        type="checkbox"
        aria-describedby={describedBy}
        checked={isTicked}
        disabled={isDisabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {children}
    </label>
  );
}
