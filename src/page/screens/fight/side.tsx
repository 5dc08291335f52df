import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { count } from '../../../base/numbers.js';
import { Box } from '../../forms/controls.js';
import { cardKey } from '../../forms/card-key.js';
import { cards, form } from '../../forms/current-form.js';
import { useOpen } from '../../forms/folds.js';
import { FindingList, Holder, MoreInText } from '../../forms/parts.js';
import { keyOf, usePlace } from '../../forms/places.js';
import { showPlace } from '../../forms/seeking.js';
import { keysBesides, lasting, listOf, type Spot, within } from '../../forms/spot.js';
import { FighterCard, countOf } from './fighter-card.js';
import { FirstFew } from './first-few.js';
import { insertInto, remove } from './list-actions.js';
import { MonsterPicker } from './monster-picker.js';
import { Tactics } from './tactics.js';

interface Props {
  readonly spot: Spot;
  /** What it is called, whether or not it has a name of its own. */
  readonly name: string;
  readonly colour: string;
  readonly canGo: boolean;
  /** Only in d20 can an encounter have tactics. */
  readonly isEncounter?: boolean;
  /** Further fields, and the spots that they show. */
  readonly children?: ComponentChildren;
  readonly shown?: readonly Spot[];
}

function Recruiting({ list }: { readonly list: Spot }): VNode | null {
  const [isPicking, setPicking] = useOpen([...list.path, 'picker'], () => false);
  const toggle = useRef<HTMLButtonElement>(null);
  if (!form.value) return null;
  const { kind, member, newcomer, monsters } = form.value;
  const add = (entry: unknown): ReturnType<typeof insertInto> =>
    insertInto(list, listOf(list.value).length, entry);
  const close = (): void => {
    setPicking(false);
    toggle.current?.focus();
  };
  return (
    <>
      <div class="fight-adding">
        <button type="button" class="quiet" onClick={() => showPlace([...add(newcomer), 'name'])}>
          Add a {member}
        </button>
        {monsters.length > 0 && (
          <button
            ref={toggle}
            type="button"
            class="quiet"
            aria-expanded={isPicking}
            onClick={() => setPicking(!isPicking)}
          >
            {kind === 'd20' ? 'Add a monster' : 'Add a ready-made one'}
          </button>
        )}
      </div>
      {isPicking && monsters.length > 0 && <MonsterPicker monsters={monsters} onAdd={add} onClose={close} />}
    </>
  );
}

/** Those who fight together: a side, or the foes of one encounter. */
export function Side({ spot, name, colour, canGo, isEncounter, children, shown = [] }: Props): VNode {
  const [found, mark] = usePlace(spot.path);
  const side = lasting(spot);
  const [title, tactics, list] = [within(side, 'name'), within(side, 'tactics'), within(side, 'fighters')];
  const heads = listOf(list.value).reduce<number>(
    (sum, entry) => sum + Number(countOf(entry, cards.value.get(cardKey(entry)))),
    0,
  );
  return (
    <div class="fight-side" role="group" aria-label={name} style={{ '--side': colour }} {...mark}>
      <div class="fight-side-top">
        <Holder path={title.path} class="fight-side-name">
          <Box spot={title} aria-label={`Name of ${name}`} placeholder={name} />
        </Holder>
        {heads > 1 && <span class="note">{count(heads)} in all</span>}
        {canGo && (
          <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={() => remove(spot)}>
            Remove
          </button>
        )}
      </div>
      <Holder path={list.path} class="fight-list">
        <FirstFew list={list} noun="line">
          {({ value }, at) => (
            <FighterCard key={at} list={keyOf(list.path)} at={at} written={JSON.stringify(value)} />
          )}
        </FirstFew>
        <Recruiting list={list} />
      </Holder>
      <FindingList found={found} />
      <div class="fight-side-foot form-folds">
        {children}
        {form.value && (
          <Tactics spot={tactics} keys={isEncounter && form.value.kind !== 'd20' ? {} : form.value.tactics} />
        )}
        <MoreInText keys={keysBesides(side, [title, tactics, list, ...shown])} />
      </div>
    </div>
  );
}
