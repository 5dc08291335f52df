import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Field } from '../../../ui/field.js';

interface Props {
  readonly label: string;
  readonly name: string;
  /** Why a name will not do, if it will not. */
  readonly refusal: (name: string) => string | undefined;
  readonly onRename: (name: string) => void;
}

/** For a key of the scenario, which is changed only once the whole of it has been typed. */
export function NameBox({ label, name, refusal, onRename }: Props): VNode {
  const typed = useSignal<string | undefined>(undefined);
  const wanted = typed.value?.trim() ?? name;
  const isNew = wanted !== name && wanted !== '';
  const message = isNew ? refusal(wanted) : undefined;
  const finish = (): void => {
    if (message !== undefined) return;
    typed.value = undefined;
    if (isNew) onRename(wanted);
  };
  return (
    <Field label={label} problems={message === undefined ? [] : [{ message }]}>
      {(ties) => (
        <input
          {...ties}
          autocomplete="off"
          value={typed.value ?? name}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          onChange={finish}
        />
      )}
    </Field>
  );
}
