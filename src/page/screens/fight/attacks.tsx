import type { VNode } from 'preact';
import type { Keys } from '../../forms/form.js';
import { KeyFields, spotsOf } from '../../forms/key-field.js';
import { Fold, Holder, MoreInText } from '../../forms/parts.js';
import { focusOn } from '../../forms/seeking.js';
import { itemsOf, keysBesides, reshaped, type Spot, within } from '../../forms/spot.js';
import { textOf } from '../../forms/wording.js';
import { isMapping, keysOf } from '../../state/plain-data.js';
import { insertInto, remove } from './list-actions.js';

interface Props {
  readonly spot: Spot;
  readonly keys: Keys;
  readonly inherited: string | undefined;
}

/** An attack with nothing but damage is written as its dice. */
const inFull = (attack: Spot): Spot =>
  reshaped(
    attack,
    (value) => (isMapping(value) ? value : { damage: value }),
    (value) => (isMapping(value) && keysOf(value).join() === 'damage' ? value['damage'] : (value ?? {})),
  );

export function Attacks({ spot, keys, inherited }: Props): VNode {
  const attacks = itemsOf(spot);
  const gist = attacks
    .map(inFull)
    .map((attack) => textOf(within(attack, 'name').value ?? within(attack, 'damage').value));
  return (
    <Fold home={spot.path} title="Attacks" gist={gist.join(', ') || (inherited ?? '')} holds={[spot.path]}>
      <Holder path={spot.path}>
        {attacks.map((attack, at) => (
          <Holder key={at} path={attack.path} class="fight-pick">
            <div class="fight-attack" role="group" aria-label={`Attack ${at + 1}`}>
              <KeyFields holder={inFull(attack)} keys={keys} />
              <button
                type="button"
                class="quiet"
                aria-label={`Remove attack ${at + 1}`}
                onClick={() => remove(attack)}
              >
                Remove
              </button>
            </div>
            <MoreInText keys={keysBesides(attack, spotsOf(attack, keys))} />
          </Holder>
        ))}
        <p class="note">
          {inherited && attacks.length === 0
            ? `Now: ${inherited}. Any that you add take their place, and that of their powers.`
            : 'All of these are made in each turn, in place of the usual attack.'}
        </p>
        <button type="button" onClick={() => focusOn(insertInto(spot, attacks.length, '1d6'))}>
          Add an attack
        </button>
      </Holder>
    </Fold>
  );
}
