import type { VNode } from 'preact';
import { Field, type FieldProps } from './field.js';

interface Props extends Omit<FieldProps, 'problems'> {
  readonly value: string;
  readonly onType: (text: string) => void;
  readonly placeholder?: string | undefined;
  /** What is wrong with the text, if anything. */
  readonly wrong?: string | false | undefined;
}

/** A line of text, kept just as it is typed. */
export const TypedField = ({ value, onType, placeholder, wrong, ...field }: Props): VNode => (
  <Field {...field} problems={wrong ? [{ message: wrong }] : []}>
    {(ties) => (
      <input
        {...ties}
        value={value}
        placeholder={placeholder}
        autoComplete="off"
        autoCapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
    )}
  </Field>
);
