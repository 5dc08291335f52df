import type { VNode } from 'preact';
import { listed } from '../../../base/spelling.js';
import { entryNamed, entrySpot } from '../../forms/entries.js';
import type { Key, Keys } from '../../forms/form.js';
import { KeyFields } from '../../forms/key-field.js';
import { Holder, TextLink } from '../../forms/parts.js';
import { focusOn } from '../../forms/seeking.js';
import { keysBesides, reshaped, type Spot, within } from '../../forms/spot.js';
import { wordsOf } from '../../ui/words.js';
import { isMapping } from '../../state/plain-data.js';

interface Props {
  readonly root: Spot;
  readonly keys: Keys;
  readonly canStart: boolean;
}

/** It may be written as `full`, or as a bare number of days. */
const downtimeInFull = (value: unknown): unknown =>
  typeof value === 'number' ? { days: value } : value === undefined || value === 'full' ? {} : value;

export function Campaign({ root, keys, canStart }: Props): VNode | null {
  const [written, rules] = [within(root, 'campaign'), within(root, 'rules')];
  const start = (): void => {
    written.change(() => ({ expeditions: 10 }));
    focusOn(written.path);
  };
  if (written.value === undefined)
    return canStart ? (
      <div class="row fight-more">
        <button type="button" class="quiet" onClick={start}>
          Make it a campaign of many expeditions
        </button>
      </div>
    ) : null;
  const campaign = reshaped(
    written,
    (value) => (isMapping(value) ? value : {}),
    (value) => value ?? {},
  );
  // What is under `rules` has the last word, so that is what a field must show.
  const spotOf = (id: string, { aka }: Key): Spot => {
    const spot = entryNamed(rules.value, id) ? entrySpot(rules, id) : within(campaign, id, aka);
    return id === 'downtime' ? reshaped(spot, downtimeInFull) : spot;
  };
  const others = keysBesides(
    campaign,
    Object.entries(keys).map(([id, { aka }]) => within(campaign, id, aka)),
  );
  return (
    <>
      <h3>The campaign</h3>
      <Holder path={campaign.path}>
        <KeyFields holder={campaign} keys={keys} spotOf={spotOf} isExplained />
        <p class="note">
          The rest, such as income, spending, debt and ships, is set in <TextLink />.
          {others.length > 0 && ` This one has ${listed(others.map(wordsOf), 'and')} there.`}
        </p>
      </Holder>
    </>
  );
}
