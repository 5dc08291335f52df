import { type LoggedEvent, NOBODY } from '../../events/event.js';

/** A game's fighters join one after another, and nobody causes any of it. */
export const isJoining = ({ type, actor, target }: LoggedEvent): boolean =>
  type === 'fighter-joined' || type === 'die-rolled' || (actor === NOBODY && target !== NOBODY);

/** The seq of the last of these events that brings anyone in. */
export function readyAt(events: readonly LoggedEvent[]): number {
  let index = Math.max(
    0,
    events.findLastIndex(({ type }) => type === 'fighter-joined'),
  );
  while (events[index + 1] && isJoining(events[index + 1] as LoggedEvent)) index++;
  return (events[index] as LoggedEvent).seq;
}
