import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { wholeNumber } from '../../analysis/registry/from-text.js';
import { failureOf } from '../../base/failure.js';
import { count } from '../../base/numbers.js';
import { Field, type FieldProps } from './field.js';

interface Props extends Omit<FieldProps, 'problems'> {
  readonly value: Signal<number>;
  readonly least: number;
  readonly most?: number;
}

/** A whole number, typed as the command takes it. While what is typed is no such number, the value stays as it was. */
export function CountField({ value, least, most, ...field }: Props): VNode {
  const typed = useSignal<{ readonly text: string; readonly wrong?: string } | undefined>(undefined);
  useSignalEffect(() => {
    if (value.value >= least && typed.peek()?.wrong !== undefined) typed.value = undefined;
  });
  const take = (text: string): void => {
    try {
      value.value = wholeNumber(least, most)(text);
      typed.value = { text };
    } catch (error) {
      typed.value = { text, wrong: failureOf(error).message };
    }
  };
  const wrong = typed.value?.wrong;
  return (
    <Field {...field} problems={wrong === undefined ? [] : [{ message: wrong }]}>
      {(ties) => (
        <input
          {...ties}
          inputMode="numeric"
          value={typed.value?.text ?? count(value.value)}
          onInput={({ currentTarget }) => take(currentTarget.value)}
          onBlur={() => wrong ?? (typed.value = undefined)}
        />
      )}
    </Field>
  );
}
