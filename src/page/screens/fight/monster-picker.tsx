import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Menu } from '../../forms/controls.js';
import type { Form } from '../../forms/form.js';
import { matches } from '../../forms/wording.js';
import { labelOf } from '../../ui/words.js';
import { Field } from '../../ui/field.js';
import { Powers } from './powers.js';

interface Props {
  readonly monsters: Form['monsters'];
  readonly onAdd: (entry: object) => void;
  readonly onClose: () => void;
}

// They outlive the picker, so that it opens as it was left.
const search = signal('');
const wanted = signal<unknown>(undefined);
const howMany = signal('1');

const ROWS = 6;

function found(monsters: Form['monsters'], typed: string): Form['monsters'] {
  const rank = ({ id }: { readonly id: string }): number =>
    Number(matches(id, typed)) +
    Number(matches(typed, id)) +
    Number(labelOf(id).toLowerCase().startsWith(typed.toLowerCase()));
  return monsters
    .filter(({ id, name = '', powers }) =>
      matches(
        typed,
        id,
        name,
        ...powers.filter((power) => power.name !== 'immune').map((power) => power.name),
      ),
    )
    .toSorted((a, b) => rank(b) - rank(a));
}

export function MonsterPicker({ monsters, onAdd, onClose }: Props): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [added, setAdded] = useState('');
  useLayoutEffect(() => {
    // It is also drawn on coming back to the screen, when the focus is on the tab.
    if (document.activeElement?.closest('.fight-adding')) box.current?.select();
  }, []);
  const shown = found(monsters, search.value.trim());
  const chosen = shown.find(({ id }) => id === wanted.value) ?? shown[0];
  const choices = shown.map(({ id, isOwn }) => ({
    value: id,
    label: `${labelOf(id)}${isOwn ? ' (yours)' : ''}`,
  }));
  const add = (event: Event): void => {
    event.preventDefault();
    if (!chosen) return;
    const typed = howMany.value.trim() || '1';
    onAdd({ like: chosen.id, ...(typed !== '1' && { count: /^\d+$/.test(typed) ? Number(typed) : typed }) });
    setAdded(`Added ${typed} × ${labelOf(chosen.id)}.`);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') onClose();
    const step = event.target === box.current && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !chosen) return;
    event.preventDefault();
    wanted.value = (shown[shown.indexOf(chosen) + step] ?? chosen).id;
  };
  const find = (typed: string): void => {
    search.value = typed;
    wanted.value = undefined;
  };
  return (
    <form class="fight-picker" onSubmit={add} onKeyDown={onKeyDown}>
      <Field label="Find by name or power">
        {(ties) => (
          <input
            {...ties}
            ref={box}
            type="search"
            autocomplete="off"
            value={search.value}
            onInput={({ currentTarget }) => find(currentTarget.value)}
          />
        )}
      </Field>
      {chosen ? (
        <>
          <Menu
            aria-label="Those found"
            size={ROWS}
            choices={choices}
            chosen={{ value: chosen.id, label: '' }}
            onChoose={(id) => (wanted.value = id)}
          />
          <div class="fight-picker-adding">
            <Field label="How many to add">
              {(ties) => (
                <input
                  {...ties}
                  autocomplete="off"
                  value={howMany.value}
                  onInput={({ currentTarget }) => (howMany.value = currentTarget.value)}
                />
              )}
            </Field>
            <button class="primary">Add {labelOf(chosen.id)}</button>
          </div>
          <p class="note">{chosen.figures.join(' · ')}</p>
          <Powers of={chosen} />
        </>
      ) : (
        <p class="note">Nothing has that name or power. You can bring your own under Monsters.</p>
      )}
      <p class="unseen" role="status">
        {added}
      </p>
    </form>
  );
}
