import type { VNode } from 'preact';
import { groupBy } from '../../../base/group-by.js';
import { count, counted } from '../../../base/numbers.js';
import { inReadingOrder as plain } from '../../../base/printable.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { Field } from '../../ui/field.js';
import { change, type Lot, monsters, namesIn, sources, without } from './bestiary.js';
import { SomeOf } from './some-of.js';
import { sourceWords } from './source-words.js';

const SCALES = [
  [undefined, 'As each source suggests'],
  ['descending', 'Descending: lower is better'],
  ['ascending', 'Ascending: higher is better'],
] as const;

const MOST_NAMED = 2;

const someOf = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).join(', ') +
  (names.length > MOST_NAMED ? ` and ${count(names.length - MOST_NAMED)} more` : '');

const titleOf = (lot: Lot): string => someOf([...new Set(lot.map(({ name }) => name.replace(/\/.*/, '')))]);

/** Which way armour class runs, and what else was settled for whole sources. */
export function Settled(): VNode {
  const rulings = [...groupBy(monsters.value?.settled ?? [], ({ ruling }) => ruling)];
  const choose = (at: number): void => change((was) => ({ ...was, ac: SCALES[at]?.[0] }));
  return (
    <details open={rulings.length > 0 && rulings.length <= MOST_NAMED}>
      <summary>
        Armour class{rulings.length > 0 && `, and ${counted(rulings.length, 'ruling')} on whole sources`}
      </summary>
      <Field label="An old-school armour class given as one number is">
        {(ties) => (
          <select
            {...ties}
            value={SCALES.findIndex(([scale]) => scale === sources.value.ac)}
            onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
          >
            {SCALES.map(([, label], at) => (
              <option key={at} value={at}>
                {label}
              </option>
            ))}
          </select>
        )}
      </Field>
      <SomeOf items={rulings}>
        {([ruling, group]) => (
          <li key={ruling} class="note">
            <b>{plain(someOf(group.map(({ files }) => sourceWords(files))))}</b> {plain(ruling)}
          </li>
        )}
      </SomeOf>
    </details>
  );
}

/** @param onRemoving Moves the focus, since its button is about to go. */
export function SourceList({ onRemoving }: { readonly onRemoving: () => void }): VNode {
  const { lots } = sources.value;
  const byFile = groupBy(monsters.value?.cards ?? [], ({ file }) => file);
  const remove = (lot: Lot): void => {
    onRemoving();
    change(without(namesIn(lot)));
  };
  return (
    <details>
      <summary>Remove monsters</summary>
      <SomeOf items={lots.toReversed()}>
        {(lot) => (
          <li key={lot[0]?.name} class="monster-top">
            <span>
              {plain(titleOf(lot))}{' '}
              <small>{counted(lot.flatMap(({ name }) => byFile.get(name) ?? []).length, 'monster')}</small>
            </span>
            <ConfirmButton label="Remove" what={plain(titleOf(lot))} onConfirm={() => remove(lot)} />
          </li>
        )}
      </SomeOf>
      {lots.length > 1 && <ConfirmButton label="Remove them all" onConfirm={() => remove(lots.flat())} />}
    </details>
  );
}
