import { computed, signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { count } from '../../../base/numbers.js';
import { Field } from '../../ui/field.js';
import { TickBox } from '../../ui/tick-box.js';
import { AddDialog } from './add-dialog.js';
import { monsters, sources } from './bestiary.js';
import { MonsterCard } from './monster-card.js';
import type { Card } from './reading/card.js';
import { SomeOf } from './some-of.js';

/** So few need no search, and have room for their details. */
const FEW = 3;

const search = signal('');
const wantsPartial = signal(false);

export function clearSearch(): void {
  search.value = '';
  wantsPartial.value = false;
}

const plainly = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** What was last given comes first. */
const indexed = computed(() => {
  const lotOf = new Map(sources.value.lots.flatMap((lot, at) => lot.map(({ name }) => [name, at] as const)));
  return (monsters.value?.cards ?? [])
    .map((card) => {
      const words = [card.name, ...card.modelled, ...card.unread.map(({ name }) => name)];
      const lot = lotOf.get(card.file ?? '') ?? 0;
      return { card, lot, name: plainly(card.name), words: plainly(words.join(' ')) };
    })
    .sort((a, b) => b.lot - a.lot);
});

/** Those whose names match come before those whose abilities do. */
const found = computed(() => {
  const sought = plainly(search.value).split(/[\s,]+/);
  const matches = (text: string): boolean => sought.every((word) => text.includes(word));
  return indexed.value
    .filter(({ card, words }) => matches(words) && (!wantsPartial.value || card.unread.length > 0))
    .sort((a, b) => Number(matches(b.name)) - Number(matches(a.name)))
    .map(({ card }) => card);
});

export function MonsterList(): VNode {
  const adding = useSignal<Card | undefined>(undefined);
  const [all, cards] = [indexed.value.length, found.value];
  return (
    <>
      {(all > FEW || cards.length < all) && (
        <div class="monster-search">
          <Field label="Find by name or ability">
            {(ties) => (
              <input
                {...ties}
                type="search"
                value={search.value}
                onInput={({ currentTarget }) => (search.value = currentTarget.value)}
              />
            )}
          </Field>
          <TickBox isTicked={wantsPartial.value} onChange={(isTicked) => (wantsPartial.value = isTicked)}>
            Only those with something not read
          </TickBox>
          <p class="note" role="status">
            {cards.length < all && `${count(cards.length)} of ${count(all)} found.`}
          </p>
        </div>
      )}
      <SomeOf key={`${wantsPartial.value} ${search.value}`} items={cards}>
        {(card) => (
          <MonsterCard
            key={`${card.game} ${card.name}`}
            card={card}
            isOpen={cards.length <= FEW}
            onAdd={(chosen) => (adding.value = chosen)}
          />
        )}
      </SomeOf>
      {adding.value && <AddDialog card={adding.value} onClose={() => (adding.value = undefined)} />}
    </>
  );
}
