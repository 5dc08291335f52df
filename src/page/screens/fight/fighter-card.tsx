import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Path } from '../../../scenario/place.js';
import { cardKey } from '../../forms/card-key.js';
import { cards, form, isGameUnreadable } from '../../forms/current-form.js';
import { useOpen } from '../../forms/folds.js';
import type { Card } from '../../forms/form.js';
import { FindingList, NoForm } from '../../forms/parts.js';
import { isWithin, usePlace } from '../../forms/places.js';
import { focusOn } from '../../forms/seeking.js';
import { asList, reshaped, within } from '../../forms/spot.js';
import { spotAt } from '../../forms/spot-at.js';
import { textOf } from '../../forms/wording.js';
import { labelOf, wordsOf } from '../../ui/words.js';
import { keyIn } from '../../state/draft.js';
import { isMapping, isSame, partOf } from '../../state/plain-data.js';
import { findings } from '../../state/reading.js';
import { FighterForm } from './fighter-form.js';
import { insertInto, remove } from './list-actions.js';

/** They are all text and numbers, so that a card is drawn again only when its own entry changes. */
interface Props {
  /** The path of its list, and its entry, as JSON. */
  readonly list: string;
  readonly written: string;
  readonly at: number;
}

const own = (entry: unknown, key: string): string => textOf(partOf(entry, keyIn(entry, key)));

/** In a campaign it may be a roll. */
export const countOf = (entry: unknown, card: Card | undefined): string =>
  own(entry, 'count') || (card?.inherited['count'] ?? '1');

export function FighterCard({ list, written, at }: Props): VNode {
  const entry = JSON.parse(written) as unknown;
  const home = spotAt(JSON.parse(list) as Path, null);
  const spot = { ...within(asList(home), at), value: entry };
  const [found, mark] = usePlace(spot.path);
  const [isOpen, setOpen] = useOpen(spot.path, (path) => isWithin(path, spot.path));
  const fresh = form.value && cards.value.get(cardKey(entry));
  const last = useRef(fresh);
  // An open card keeps its fields while an edit is read. A closed one has changed by moving, so its last card is another's.
  const card = (last.current = fresh ?? (isOpen && form.value ? last.current : undefined));
  const isBrief =
    !isMapping(entry) || (fresh !== undefined && !isSame(fresh.inFull, JSON.parse(cardKey(entry))));
  const inFull = reshaped(
    spot,
    (value) => (isBrief && isSame(value, entry) ? fresh?.inFull : value),
    (value) => value ?? {},
  );
  const stated =
    own(entry, 'name') || card?.name || own(entry, 'like') || (typeof entry === 'string' ? entry : '');
  const name =
    own(entry, 'name') ||
    (/^[a-z][\w-]*$/.test(stated) ? labelOf(stated) : stated) ||
    labelOf(form.value?.member ?? 'fighter');
  const count = countOf(entry, card);
  // The figures leave out whatever was refused, so they would mislead.
  const isWrong = findings.value.some(({ kind, path = [] }) => kind === 'error' && isWithin(path, spot.path));
  const figures = [
    ...(card?.figures ?? []),
    ...(card?.powers ?? [])
      .filter((power) => !/^(immune|resists|vulnerable)$/.test(power.name))
      .map((power) => wordsOf(power.name)),
  ];
  return (
    <div class={isOpen ? 'fighter open' : 'fighter'} role="group" aria-label={name} {...mark}>
      <button type="button" class="fighter-top" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span class={count === '1' ? 'fighter-counter' : 'fighter-counter several'} aria-hidden>
          {/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase()}
        </span>
        <span class="fighter-words">
          <b>{name}</b> {count !== '1' && `× ${count} `}
          {card && card.unread.length > 0 && <small class="fighter-unread">partly played</small>}
          <small class="fighter-figures" aria-busy={!fresh && !isGameUnreadable.value}>
            {isWrong ? 'Needs mending' : figures.join(' · ') || '\u00a0'}
          </small>
        </span>
      </button>
      <FindingList found={found} />
      {isOpen && (
        <div class="fighter-body">
          {form.value && inFull.value ? (
            <FighterForm spot={inFull} form={form.value} card={card} />
          ) : (
            <NoForm />
          )}
          <div class="row">
            <button type="button" onClick={() => focusOn(insertInto(home, at + 1, entry))}>
              Duplicate
            </button>
            <button type="button" onClick={() => remove(spot)}>
              Remove
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
