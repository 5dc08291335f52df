import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Film, Look, Player } from '../../../analysis/replay/film/film.js';
import { groupBy } from '../../../base/group-by.js';
import { count } from '../../../base/numbers.js';
import { inReadingOrder } from '../../../base/printable.js';
import { RANKS, STATUSES, type Status } from '../../../events/event.js';
import { statusIn } from '../../../systems/system-words.js';
import { labelOf } from '../../ui/words.js';

/** A side with more is shown by kind. */
const MOST_LISTED = 12;
/** With more, only its totals are shown unasked. */
const MOST_KINDS = 30;

export type Seen = Pick<Player, 'id' | 'name'> & Look;

type Health = NonNullable<Look['health']>;

function statusInWords(status: Status, { words }: Film): string {
  if (status === 'waiting') return 'yet to arrive';
  return status === 'standing' && !words.mortal ? 'still in' : statusIn(words, status);
}

/** What is left to those who are standing, out of what all had. */
function healthOf(fighters: readonly Seen[]): Health | undefined {
  let [left, full] = [0, 0];
  for (const { status, health } of fighters) {
    if (status === 'standing') left += Math.max(0, health?.left ?? 0);
    full += health?.full ?? 0;
  }
  return full > 0 ? { left, full } : undefined;
}

const outOf = ({ left, full }: Health): string => `${count(left)} of ${count(full)}`;

const Bar = ({ left, full }: Health): VNode => (
  <div class="watch-bar" aria-hidden="true">
    <i style={{ width: `${100 * Math.max(0, Math.min(1, left / full))}%` }} />
  </div>
);

interface RowProps {
  readonly name: string;
  readonly health: Health | undefined;
  readonly notes: readonly string[];
  readonly isOut: boolean;
  readonly isInvolved?: boolean;
}

const Row = ({ name, health, notes, isOut, isInvolved }: RowProps): VNode => (
  <li class={`${isOut ? 'out' : ''} ${isInvolved ? 'involved' : ''}`}>
    <div class="watch-name">
      <span>{inReadingOrder(name)}</span> {health && <span>{outOf(health)}</span>}
    </div>
    {health && <Bar {...health} />}
    <small>{inReadingOrder(notes.join(', '))}</small>
  </li>
);

interface Props {
  readonly film: Film;
  readonly fighters: readonly Seen[];
  /** The ids of those whom the present line is about. */
  readonly involved: readonly number[];
}

const isRank = (post: string): boolean => RANKS.some((rank) => rank === post);

function rowOf({ id, name, status, post, health, notes }: Seen, { film, involved }: Props): VNode {
  const isOut = status !== 'standing';
  const place = isOut
    ? statusInWords(status, film)
    : isRank(post)
      ? `${post} rank`
      : labelOf(post).toLowerCase();
  return (
    <Row
      key={id}
      {...{ name, health, isOut }}
      notes={[...(place && !notes.includes(place) ? [place] : []), ...notes]}
      isInvolved={involved.includes(id)}
    />
  );
}

const Each = (props: Props): VNode => <ul>{props.fighters.map((fighter) => rowOf(fighter, props))}</ul>;

function rowOfKind(kind: string, alike: readonly Seen[], film: Film): VNode {
  const inOrder = STATUSES.flatMap((status) => alike.filter((each) => each.status === status));
  return (
    <Row
      key={kind}
      name={`${kind} × ${count(alike.length)}`}
      health={healthOf(alike)}
      isOut={inOrder[0]?.status !== 'standing'}
      notes={[...groupBy(inOrder, ({ status }) => statusInWords(status, film))].map(
        ([status, { length }]) => `${count(length)} ${status}`,
      )}
    />
  );
}

/** Those who differ only by number share a row, and have one of their own while the story is about them. */
function Crowd(props: Props): VNode {
  const { film, fighters, involved } = props;
  const isOpen = useSignal(false);
  const all = [...groupBy(fighters, ({ name }) => name.replace(/ \d+$/, ''))];
  const kinds = all.length <= MOST_KINDS ? all : [];
  const alone = kinds.flatMap(([, alike]) => (alike.length === 1 ? alike : []));
  return (
    <>
      <ul>
        {kinds.map(([kind, alike]) =>
          alike.length === 1 ? rowOf(alike[0], props) : rowOfKind(kind, alike, film),
        )}
      </ul>
      <details onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
        <summary>Each of the {count(fighters.length)}</summary>
        {isOpen.value && (
          <div class="watch-all" role="group" aria-label="Every fighter" tabIndex={0}>
            <Each {...props} />
          </div>
        )}
      </details>
      <div class="watch-involved">
        <Each
          {...props}
          fighters={fighters.filter((each) => involved.includes(each.id) && !alone.includes(each))}
        />
      </div>
    </>
  );
}

export function SideCard({
  name,
  colour,
  ...props
}: Props & { readonly name: string; readonly colour: string }): VNode {
  const { film, fighters } = props;
  const standing = fighters.filter(({ status }) => status === 'standing');
  const health = healthOf(fighters);
  const ranks = RANKS.flatMap((rank) => {
    const { length } = standing.filter(({ post }) => post === rank);
    return length > 0 ? `${count(length)} ${rank}` : [];
  });
  return (
    <div class="watch-side" style={{ '--side': colour }} role="group" aria-label={inReadingOrder(name)}>
      <h4>{inReadingOrder(name)}</h4>
      <p class="watch-totals">
        <span>
          <b>{outOf({ left: standing.length, full: fighters.length })}</b> {statusInWords('standing', film)}
        </span>{' '}
        {health && (
          <span>
            with <b>{outOf(health)}</b> {inReadingOrder(film.health)}
          </span>
        )}
      </p>
      {ranks.length > 0 && <p class="note">Ranks: {ranks.join(', ')}</p>}
      {fighters.length > MOST_LISTED ? <Crowd {...props} /> : <Each {...props} />}
    </div>
  );
}
