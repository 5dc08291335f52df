import type { VNode } from 'preact';
import { entryNamed, withEntry } from '../../forms/entries.js';
import { type Spot, within } from '../../forms/spot.js';
import { isOff } from '../../forms/wording.js';
import { TickBox } from '../../ui/tick-box.js';
import type { Band } from './fighters.js';

function lists(fighter: Spot, ability: string): boolean {
  const entry = entryNamed(within(fighter, 'abilities').value, ability);
  return entry !== undefined && !isOff(entry.value);
}

export const bearersOf = (bands: readonly Band[], ability: string): string[] =>
  bands.flatMap(({ fighters }) => fighters).flatMap(({ name, spot }) => (lists(spot, ability) ? [name] : []));

/** A tick box for each entry among the fighters. */
export const Bearers = ({
  bands,
  ability,
}: {
  readonly bands: readonly Band[];
  readonly ability: string;
}): VNode => (
  <div class="hr-bearers">
    {bands.map((band, place) => (
      <fieldset key={place}>
        <legend class="note">{band.name}</legend>
        {band.fighters.map(({ name, spot }, at) => {
          const abilities = within(spot, 'abilities');
          return (
            <TickBox
              key={at}

              isTicked={lists(spot, ability)}
              onChange={(isTicked) =>
                abilities.change((was) => withEntry(was ?? [], ability, isTicked || undefined))
              }
            >
              {name}
            </TickBox>
          );
        })}
      </fieldset>
    ))}
  </div>
);
