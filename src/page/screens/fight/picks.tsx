import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fold } from '../../../base/spelling.js';
import type { Path } from '../../../scenario/place.js';
import { Menu } from '../../forms/controls.js';
import { entriesIn, entryNamed, withEntry } from '../../forms/entries.js';
import type { Offer } from '../../forms/form.js';
import { KeyField, KeyFields } from '../../forms/key-field.js';
import { Fold, Holder } from '../../forms/parts.js';
import { focusOn } from '../../forms/seeking.js';
import { reshaped, type Spot } from '../../forms/spot.js';
import { inProse, isOff, phraseOf } from '../../forms/wording.js';
import { labelOf, wordsOf } from '../../ui/words.js';
import { isMapping } from '../../state/plain-data.js';
import { Field } from '../../ui/field.js';

interface Props {
  readonly id: string;
  readonly spot: Spot;
  readonly offers: readonly Offer[];
  readonly alsoHolds: readonly Path[];
  readonly children: ComponentChildren;
}

const ONE_OF: Readonly<Record<string, string>> = {
  spells: 'a spell',
  abilities: 'an ability',
  traits: 'a trait',
};

interface PickProps {
  readonly list: Path;
  readonly spot: Spot;
  readonly name: string;
  readonly offer: Offer | undefined;
}

function Pick({ list, spot, name, offer }: PickProps): VNode {
  const { amount, options = {}, summary = '' } = offer ?? {};
  const stated = reshaped(
    spot,
    (value) => (value === true ? undefined : value),
    (value) => value ?? true,
  );
  const drop = (): void => {
    spot.change(() => undefined);
    focusOn([...list, 'another']);
  };
  return (
    <Holder path={spot.path} class="fight-pick">
      <div class="fight-pick-top" role="group" aria-label={labelOf(name)}>
        <span>
          <b>{labelOf(name)}</b>{' '}
          <small>{isOff(spot.value) ? 'They do not have this.' : inProse(summary)}</small>
        </span>
        {amount && !isMapping(spot.value) && (
          <KeyField id={name} of={amount} spot={{ ...stated, path: [...spot.path, 'amount'] }} />
        )}
        <button type="button" class="quiet" aria-label={`Remove ${wordsOf(name)}`} onClick={drop}>
          Remove
        </button>
      </div>
      {Object.keys(options).length > 0 && (spot.value === true || isMapping(spot.value)) && (
        <Fold home={[...list, name]} title="Options" gist={phraseOf(stated.value)} holds={[spot.path]}>
          <KeyFields holder={stated} keys={options} />
        </Fold>
      )}
    </Holder>
  );
}

/** A fighter's spells, abilities or traits. Choosing in the menu adds nothing, so a name can be typed there. */
export function Picks({ id, spot, offers, alsoHolds, children }: Props): VNode {
  const [wanted, setWanted] = useState<unknown>(undefined);
  const entries = entriesIn(spot.value);
  const choices = offers.map((offer) => ({ value: offer.id, label: labelOf(offer.id) }));
  const chosen = offers.find((offer) => offer.id === wanted) ?? offers[0];
  const isHad = chosen !== undefined && entryNamed(spot.value, chosen.id) !== undefined;
  // In a map, a spell has a number where a list has its bare name.
  const bare = id === 'spells' && isMapping(spot.value) ? 1 : true;
  const set = (name: string, how: (was: unknown) => unknown, source?: string): void =>
    spot.change((was) => {
      const value = how(entryNamed(was, name)?.value);
      return withEntry(was ?? [], name, value === true ? bare : value);
    }, source);
  return (
    <Fold
      home={spot.path}
      title={labelOf(id)}
      gist={entries
        .filter(({ value }) => !isOff(value))
        .map(({ name }) => wordsOf(name))
        .join(', ')}
      holds={[spot.path, ...alsoHolds]}
    >
      <Holder path={spot.path}>
        {entries.map(({ name, value, at }, index) => (
          <Pick
            key={index}
            list={spot.path}
            name={name}
            offer={offers.find((offer) => fold(offer.id) === fold(name))}
            spot={{ path: [...spot.path, ...at], value, change: (how, source) => set(name, how, source) }}
          />
        ))}
        <Holder path={[...spot.path, 'another']} class="fight-offer">
          <Field label={`Choose ${ONE_OF[id] ?? 'one'}`} hint={inProse(chosen?.summary ?? '')}>
            {(ties) => (
              <div class="fight-offer-row">
                <Menu
                  {...ties}
                  choices={choices}
                  chosen={{ value: chosen?.id, label: '' }}
                  onChoose={setWanted}
                />
                <button
                  type="button"
                  aria-label={`Add ${wordsOf(chosen?.id ?? '')}`}
                  aria-disabled={isHad}
                  onClick={() => chosen && !isHad && set(chosen.id, () => true)}
                >
                  Add
                </button>
              </div>
            )}
          </Field>
        </Holder>
      </Holder>
      {children}
    </Fold>
  );
}
