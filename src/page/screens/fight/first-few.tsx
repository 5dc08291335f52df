import type { VNode } from 'preact';
import { counted } from '../../../base/numbers.js';
import { useOpen } from '../../forms/folds.js';
import { isWithin } from '../../forms/places.js';
import { focusOn } from '../../forms/seeking.js';
import { itemsOf, type Spot } from '../../forms/spot.js';

const MOST_AT_FIRST = 25;

interface Props {
  readonly list: Spot;
  readonly noun: string;
  readonly children: (entry: Spot, at: number) => VNode;
}

/** The start of a long list, and the rest once it is asked for or has a finding. */
export function FirstFew({ list, noun, children }: Props): VNode {
  const [isWhole, setWhole] = useOpen(
    [...list.path, 'all'],
    (path) => isWithin(path, list.path) && Number(path[list.path.length]) >= MOST_AT_FIRST,
  );
  const all = itemsOf(list);
  const shown = isWhole ? all : all.slice(0, MOST_AT_FIRST);
  const showAll = (): void => {
    setWhole(true);
    focusOn([...list.path, MOST_AT_FIRST]);
  };
  return (
    <>
      {shown.map(children)}
      {shown.length < all.length && (
        <button type="button" class="quiet fight-rest" onClick={showAll}>
          Show {counted(all.length - shown.length, `more ${noun}`)}
        </button>
      )}
    </>
  );
}
