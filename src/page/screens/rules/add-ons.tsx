import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { counted } from '../../../base/numbers.js';
import { entrySpot } from '../../forms/entries.js';
import { revealed } from '../../forms/folds.js';
import { Fold } from '../../forms/parts.js';
import { isWithin } from '../../forms/places.js';
import { matches } from '../../forms/wording.js';
import { labelOf } from '../../ui/words.js';
import { Field } from '../../ui/field.js';
import { type Bench, RuleRow, type Shown } from './rule-row.js';

interface Props {
  readonly bench: Bench;
  /** Under the title of each. */
  readonly shelves: Readonly<Record<string, readonly Shown[]>>;
  /** A search finds these too, and says which menu has them. */
  readonly inSlots: readonly (Shown & { readonly slot: string })[];
}

const search = signal('');

export function AddOns({ bench, shelves, inSlots }: Props): VNode {
  const typed = search.value.trim();
  const pathOf = ({ id }: Shown): ReturnType<typeof entrySpot>['path'] => entrySpot(bench.rules, id).path;
  const isFound = (rule: Shown): boolean => matches(typed, rule.id, rule.summary);
  const isSought = (rule: Shown): boolean => revealed.value.some((path) => isWithin(path, pathOf(rule)));
  const row = (rule: Shown): VNode => <RuleRow key={rule.id} bench={bench} rule={rule} />;
  const found = Object.values(shelves)
    .flat()
    .filter((rule) => isFound(rule) || isSought(rule))
    .toSorted((a, b) => Number(matches(typed, b.id)) - Number(matches(typed, a.id)));
  const elsewhere = inSlots
    .filter(({ id }) => matches(typed, id))
    .map(({ id, slot }) => `${labelOf(id)} (under ${labelOf(slot)})`);
  return (
    <>
      <h3>Add-ons</h3>
      <Field label="Find a rule">
        {(ties) => (
          <input
            {...ties}
            type="search"
            placeholder="such as shield"
            value={search.value}
            onInput={({ currentTarget }) => (search.value = currentTarget.value)}
          />
        )}
      </Field>
      <p class="note" role="status">
        {typed &&
          (found.length > 0 ? `${counted(found.length, 'add-on')} found.` : 'No add-on has those words.')}
        {typed && elsewhere.length > 0 && ` In the menus above: ${elsewhere.join(', ')}.`}
      </p>
      {typed
        ? found.map(row)
        : Object.entries(shelves)
            .filter(([, rules]) => rules.length > 0)
            .map(([title, rules]) => (
              <Fold
                key={title}
                home={['rules']}
                title={title}
                gist={`${rules.filter(({ id }) => id in bench.inForce).length} of ${rules.length} ticked`}
                holds={rules.map(pathOf)}
              >
                {rules.map(row)}
              </Fold>
            ))}
    </>
  );
}
