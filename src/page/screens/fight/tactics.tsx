import type { VNode } from 'preact';
import type { Keys } from '../../forms/form.js';
import { KeyFields, spotsOf } from '../../forms/key-field.js';
import { Fold, Holder, MoreInText } from '../../forms/parts.js';
import { keysBesides, type Spot } from '../../forms/spot.js';
import { phraseOf } from '../../forms/wording.js';

interface Props {
  readonly spot: Spot;
  readonly keys: Keys;
  /** A fighter's tactics lie over their side's, so choosing a default is not the same as choosing nothing. */
  readonly isOwn?: boolean;
}

export function Tactics({ spot, keys, isOwn }: Props): VNode | null {
  if (Object.keys(keys).length === 0 && spot.value === undefined) return null;
  const [common = {}, rare = {}] = [false, true].map((isRare): Keys =>
    Object.fromEntries(
      Object.entries(keys)
        .filter(([, key]) => isRare === (key.isRare ?? false))
        .map(([id, key]) => [id, isOwn ? { ...key, default: null, blank: 'As the side' } : key]),
    ),
  );
  return (
    <Fold
      home={spot.path}
      title={isOwn ? 'Own tactics' : 'Tactics'}
      gist={phraseOf(spot.value)}
      holds={[spot.path]}
    >
      <Holder path={spot.path}>
        <KeyFields holder={spot} keys={common} isExplained />
        {Object.keys(rare).length > 0 && (
          <Fold
            home={spot.path}
            title="Special weapons and stunts"
            holds={spotsOf(spot, rare).map(({ path }) => path)}
          >
            <KeyFields holder={spot} keys={rare} isExplained />
          </Fold>
        )}
        <MoreInText keys={keysBesides(spot, spotsOf(spot, keys))} />
      </Holder>
    </Fold>
  );
}
