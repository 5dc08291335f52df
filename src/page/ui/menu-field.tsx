import type { VNode } from 'preact';
import { groupBy } from '../../base/group-by.js';
import { Field, type FieldProps } from './field.js';

export interface MenuItem {
  readonly value: string;
  readonly label: string;
  /** The heading that it is listed under. */
  readonly group?: string;
}

interface Props extends FieldProps {
  readonly items: readonly MenuItem[];
  readonly value: string;
  readonly onPick: (value: string) => void;
}

export function MenuField({ items, value, onPick, ...field }: Props): VNode {
  const groups = [...groupBy(items, ({ group = '' }) => group)].map(([group, own]) => {
    const options = own.map((item) => (
      <option key={item.value} value={item.value} selected={item.value === value}>
        {item.label}
      </option>
    ));
    return group === '' ? (
      options
    ) : (
      <optgroup key={group} label={group}>
        {options}
      </optgroup>
    );
  });
  return (
    <Field {...field}>
      {(ties) => (
        <select {...ties} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
          {groups}
        </select>
      )}
    </Field>
  );
}
