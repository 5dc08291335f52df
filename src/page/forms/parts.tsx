import type { ComponentChildren, VNode } from 'preact';
import { listed } from '../../base/spelling.js';
import { inReadingOrder } from '../../base/printable.js';
import type { Path } from '../../scenario/place.js';
import { goTo } from '../state/place.js';
import type { Finding } from '../state/reading.js';
import { draft } from '../state/scenario.js';
import { Problems } from '../ui/problems.js';
import { formJob, isGameUnreadable } from './current-form.js';
import { useOpen } from './folds.js';
import { isWithin, usePlace } from './places.js';
import { wordsOf } from '../ui/words.js';
import './forms.css';

export const FindingList = ({ found }: { readonly found: readonly Finding[] }): VNode => (
  <>
    {found.map(({ kind, message }, at) => (
      <p key={at} class={`problem ${kind}`}>
        {inReadingOrder(message)}
      </p>
    ))}
  </>
);

interface HolderProps {
  readonly path: Path;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Shows the findings at or under a place that have no field of their own. */
export function Holder({ path, children, ...rest }: HolderProps): VNode {
  const [found, mark] = usePlace(path);
  return (
    <div {...rest} {...mark}>
      <FindingList found={found} />
      {children}
    </div>
  );
}

interface FoldProps {
  /** The place that it belongs to. */
  readonly home: Path;
  readonly title: string;
  /** What is set inside it. */
  readonly gist?: string;
  readonly holds?: readonly Path[];
  readonly children: ComponentChildren;
}

/** What is seldom used. It is drawn only while it is open, and opens for a finding at a place that it holds. */
export function Fold({ home, title, gist, holds = [], children }: FoldProps): VNode {
  const [isOpen, setOpen] = useOpen([...home, title], (path) => holds.some((each) => isWithin(path, each)));
  const toggle = (event: Event): void => {
    event.preventDefault();
    setOpen(!isOpen);
  };
  return (
    <details class="form-fold" open={isOpen}>
      <summary onClick={toggle}>
        {title} {gist && !isOpen && <small>{gist}</small>}
      </summary>
      {isOpen && children}
    </details>
  );
}

export const TextLink = (): VNode => (
  <button
    type="button"
    class="link"
    onClick={() => {
      goTo('material', 'text');
      setTimeout(() => document.querySelector<HTMLElement>('#material [aria-selected="true"]')?.focus());
    }}
  >
    Text
  </button>
);

/** Names the keys that have no field, since they count in the odds all the same. */
export const MoreInText = ({ keys }: { readonly keys: readonly string[] }): VNode | null =>
  keys.length === 0 ? null : (
    <p class="note">
      There is more in <TextLink />: {listed(keys.map(wordsOf), 'and')}.
    </p>
  );

export const Unreadable = (): VNode => (
  <>
    <Problems problems={draft.unreadable} />
    <p>
      The forms will be back once that is mended in <TextLink />.
    </p>
  </>
);

/** Why there are no fields yet. */
export function NoForm(): VNode {
  const { problems } = formJob.state.value;
  if (problems.length > 0) return <Problems problems={problems} />;
  return isGameUnreadable.value ? (
    <p class="note">
      The fields depend on the game, which cannot be read. Mend it in <TextLink />.
    </p>
  ) : (
    <p class="note">Loading…</p>
  );
}
