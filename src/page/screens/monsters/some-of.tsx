import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { count } from '../../../base/numbers.js';

interface Props<Item> {
  readonly items: readonly Item[];
  /** Gives an `li`. */
  readonly children: (item: Item, at: number) => VNode;
}

const AT_ONCE = 25;

/** A list that is drawn a part at a time, since it may have thousands of entries. */
export function SomeOf<Item>({ items, children }: Props<Item>): VNode {
  const shown = useSignal(AT_ONCE);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const first = shown.value > AT_ONCE && list.current?.children[shown.value - AT_ONCE];
    if (first instanceof HTMLElement) Object.assign(first, { tabIndex: -1 }).focus();
  }, [shown.value]);
  return (
    <>
      <ul ref={list} class="monster-list">
        {items.slice(0, shown.value).map(children)}
      </ul>
      {items.length > shown.value && (
        <button type="button" onClick={() => (shown.value += AT_ONCE)}>
          Show more ({count(items.length - shown.value)} left)
        </button>
      )}
    </>
  );
}
