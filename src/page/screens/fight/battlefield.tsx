import type { VNode } from 'preact';
import { nameKey } from '../../../base/names.js';
import { type Choice, Menu } from '../../forms/controls.js';
import type { Key, Keys } from '../../forms/form.js';
import { KeyField, KeyFields, spotsOf } from '../../forms/key-field.js';
import { Holder, MoreInText } from '../../forms/parts.js';
import { keyOf, usePlace } from '../../forms/places.js';
import { keysBesides, type Spot, within } from '../../forms/spot.js';
import { textOf } from '../../forms/wording.js';
import { Field } from '../../ui/field.js';

interface Props {
  readonly spot: Spot;
  readonly keys: Keys;
  /** The names of those who can be surprised. */
  readonly sides: readonly string[];
}

function Surprise({ spot, of, sides }: Omit<Props, 'keys'> & { readonly of: Key }): VNode {
  const [found, mark] = usePlace(spot.path);
  const choices: Choice[] = [
    { value: undefined, label: 'Nobody' },
    { value: 'roll', label: 'Roll for it' },
    ...sides.map((value) => ({ value, label: value })),
  ];
  const label = textOf(spot.value);
  const chosen = choices.find(({ value }) => nameKey(textOf(value)) === nameKey(label)) ?? {
    value: spot.value,
    label,
  };
  return (
    <div class="key-field" title={of.summary} {...mark}>
      <Field label={of.label ?? ''} problems={found}>
        {(ties) => (
          <Menu
            {...ties}
            choices={choices}
            chosen={chosen}
            onChoose={(value) => spot.change(() => value, keyOf(spot.path))}
          />
        )}
      </Field>
    </div>
  );
}

export function Battlefield({ spot, keys, sides }: Props): VNode {
  const { surprise, ...others } = keys;
  return (
    <Holder path={spot.path}>
      {surprise ? (
        <div class="key-fields fields">
          {Object.entries(others).map(([id, key]) => (
            <KeyField key={id} id={id} of={key} spot={within(spot, id, key.aka)} />
          ))}
          <Surprise spot={within(spot, 'surprise', surprise.aka)} of={surprise} sides={sides} />
        </div>
      ) : (
        <KeyFields holder={spot} keys={keys} isExplained />
      )}
      <MoreInText keys={keysBesides(spot, spotsOf(spot, keys))} />
    </Holder>
  );
}
