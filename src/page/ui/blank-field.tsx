import type { VNode } from 'preact';
import type { Filling } from '../state/forms.js';
import type { Blank } from '../worker/tasks/forms.js';
import { Field, type Ties } from './field.js';
import { TickBox } from './tick-box.js';
import { labelOf } from './words.js';

/** For the keys that say little by themselves. */
const LABELS: Readonly<Record<string, string>> = {
  combats: 'Times to play it',
  seed: 'Seed of the dice',
  maxChanges: 'Most changes',
  price: 'Price it for',
  ac: 'Armour class',
};

const sentenceOf = (help: string): string =>
  `${help.charAt(0).toUpperCase()}${help.slice(1)}.`
    .replace('(repeatable)', '(one to a line)')
    .replace('(repeatable;', '(one to a line;')
    .replace('default:', 'usually');

/** The control for a declared option of an analysis. */
export function BlankField({ blank, filling }: { readonly blank: Blank; readonly filling: Filling }): VNode {
  const { key, control, choices } = blank;
  const value = filling.typed.value[key] ?? '';
  const wrong = filling.filled.value?.wrong[key];
  if (control === 'tick')
    return (
      <TickBox
        isWide

        isTicked={value !== ''}
        onChange={(isTicked) => filling.type(key, isTicked ? 'yes' : '')}
      >
        {sentenceOf(blank.help)}
      </TickBox>
    );
  const onInput = ({ currentTarget }: { readonly currentTarget: { readonly value: string } }): void =>
    filling.type(key, currentTarget.value);
  const draw = (ties: Ties): VNode => {
    const props = { ...ties, value, onInput };
    if (control === 'line') return <input {...props} />;
    if (control !== 'menu') return <textarea {...props} rows={control === 'lines' ? 2 : 6} />;
    return (
      <select {...props}>
        <option value="">As usual</option>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {labelOf(choice)}
          </option>
        ))}
      </select>
    );
  };
  return (
    <Field
      label={LABELS[key] ?? labelOf(key)}
      hint={sentenceOf(blank.help)}
      problems={wrong === undefined ? [] : [{ message: wrong }]}
      wide={control !== 'line' && control !== 'menu'}
    >
      {draw}
    </Field>
  );
}
