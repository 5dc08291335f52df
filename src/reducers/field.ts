import type { Status } from '../events/event.js';
import type { Writable } from './editor.js';
import { indexOfPost } from './selectors.js';
import { standing } from './standing.js';
import { NO_ONE_STANDING, type FieldState, type FighterState } from './state.js';

const isFelled = (status: Status): number => (status === 'dead' || status === 'down' ? 1 : 0);
const isWaiting = (status: Status): number => (status === 'waiting' ? 1 : 0);

export function openField(state: FieldState, inPlace: boolean): Writable<FieldState> {
  return inPlace === true ? state : copyOfField(state);
}

function copyOfField(state: FieldState): Writable<FieldState> {
  const { posts, felled, waiting, encounter, roundsBefore, ledger } = state;
  return { posts, felled, waiting, encounter, roundsBefore, ledger };
}

function counted(counts: readonly number[], side: number, change: number, inPlace: boolean): number[] {
  const next = inPlace ? (counts as number[]) : counts.slice();
  next[side] = (next[side] ?? 0) + change;
  return next;
}

function post(
  next: Writable<FieldState>,
  name: string,
  id: number,
  now: FighterState,
  inPlace: boolean,
): void {
  const was = indexOfPost(next.posts, name);
  const stands = now.status === 'standing' && now.post === name;
  const index = standing(was, id, now.side, stands, inPlace && was !== NO_ONE_STANDING);
  if (index !== was) next.posts = { ...next.posts, [name]: index };
}

/** The slice that indexes who holds each post and counts each side's losses, given one fighter's change. */
export function field(
  state: FieldState,
  id: number,
  oldStatus: Status,
  oldPost: string,
  now: FighterState,
  inPlace = false,
): FieldState {
  if (oldStatus === now.status && oldPost === now.post) return state;
  const next = openField(state, inPlace);
  if (oldPost !== '') post(next, oldPost, id, now, inPlace);
  if (now.post !== '' && now.post !== oldPost) post(next, now.post, id, now, inPlace);
  const felled = isFelled(now.status) - isFelled(oldStatus);
  if (felled !== 0) next.felled = counted(next.felled, now.side, felled, inPlace);
  const waiting = isWaiting(now.status) - isWaiting(oldStatus);
  if (waiting !== 0) next.waiting = counted(next.waiting, now.side, waiting, inPlace);
  return next;
}
