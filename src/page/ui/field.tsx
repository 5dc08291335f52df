import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

/** What ties a control to its label, its hint and its problems. */
export interface Ties {
  readonly id: string;
  readonly 'aria-describedby': string;
  readonly 'aria-invalid': boolean;
}

export interface FieldProps {
  readonly label: string;
  readonly hint?: ComponentChildren;
  readonly problems?:
    readonly { readonly message: string; readonly kind?: 'error' | 'warning' }[] | undefined;
  /** It takes a whole row of its `.fields`. */
  readonly wide?: boolean;
}

/** A labelled control, with whatever is wrong with it beneath. */
export function Field(props: FieldProps & { readonly children: (ties: Ties) => VNode }): VNode {
  const { label, hint, problems = [], wide, children } = props;
  const id = useId();
  const isWrong = problems.some(({ kind }) => kind !== 'warning');
  return (
    <div class={wide || problems.length > 0 ? 'field wide' : 'field'}>
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-about`, 'aria-invalid': isWrong })}
      <div id={`${id}-about`}>
        {problems.map(({ message, kind = 'error' }, at) => (
          <p key={at} class={`problem ${kind}`}>
            {message}
          </p>
        ))}
        {hint && <p class="note">{hint}</p>}
      </div>
    </div>
  );
}
