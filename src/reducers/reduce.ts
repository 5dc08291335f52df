import type { CombatEvent, OutcomeKind, Status } from '../events/event.js';
import { COPIER, type Editor } from './editor.js';
import { field, openField } from './field.js';
import { counterOf } from './live-fighter.js';
import { fighterAt } from './selectors.js';
import type { Slice } from './slice.js';
import { standing } from './standing.js';
import { type CombatState, SHIELD_BROKEN } from './state.js';

export function withJoiner(
  state: CombatState,
  id: number,
  side: number,
  hp: number,
  editor: Editor,
): CombatState {
  const next = editor.open(state);
  editor.join(next, id, side, hp);
  next.standing = standing(next.standing, id, side, true, editor.isInPlace);
  return next;
}

export function withHitPoints(state: CombatState, id: number, change: number, editor: Editor): CombatState {
  const next = editor.open(state);
  editor.fighter(next, id).hp += change;
  return next;
}

function withStation(
  state: CombatState,
  { type, target, purpose }: CombatEvent,
  editor: Editor,
): CombatState {
  const next = editor.open(state);
  const now = editor.fighter(next, target);
  const { status, post } = now;
  if (type === 'post-taken') editor.setStation(now, status, purpose);
  else {
    editor.setStation(now, purpose as Status, post);
    next.standing = standing(next.standing, target, now.side, purpose === 'standing', editor.isInPlace);
  }
  next.field = field(next.field, target, status, post, now, editor.isInPlace);
  return next;
}

export function withCondition(
  state: CombatState,
  id: number,
  name: string,
  value: number,
  editor: Editor,
): CombatState {
  const next = editor.open(state);
  editor.setCondition(editor.fighter(next, id), name, value);
  return next;
}

export function withCounter(
  state: CombatState,
  id: number,
  name: string,
  value: number,
  editor: Editor,
): CombatState {
  const next = editor.open(state);
  editor.setCounter(editor.fighter(next, id), name, value);
  return next;
}

function withEncounter(state: CombatState, encounter: number, editor: Editor): CombatState {
  const next = editor.open(state);
  next.field = Object.assign(openField(next.field, editor.isInPlace), {
    encounter,
    roundsBefore: next.round,
  });
  return next;
}

function withProgress(
  state: CombatState,
  rounds: number,
  isShared: boolean,
  outcome: CombatState['outcome'],
  editor: Editor,
): CombatState {
  const next = editor.open(state);
  next.round += rounds;
  editor.keepBeforeStep(next, isShared);
  next.outcome = outcome;
  return next;
}

export const withNextRound = (state: CombatState, editor: Editor): CombatState =>
  withProgress(state, 1, false, null, editor);

/** Only a step that several share changes anything. */
export const withStep = (state: CombatState, size: number, editor: Editor): CombatState =>
  size > 1 ? withProgress(state, 0, true, null, editor) : state;

export const withoutStep = (state: CombatState, editor: Editor): CombatState =>
  withProgress(state, 0, false, null, editor);

/** Picks the reducer for an event. Reducers are the only way that state changes. Each knows no rule, and writes only on what the editor gives it. */
export function fold(state: CombatState, event: CombatEvent, editor: Editor): CombatState {
  switch (event.type) {
    case 'hit-points-lost':
      return withHitPoints(state, event.target, 0 - event.value, editor);
    case 'status-changed':
    case 'post-taken':
      return withStation(state, event, editor);
    case 'counter-set':
      return withCounter(state, event.target, event.purpose, event.value, editor);
    case 'condition-gained':
    case 'condition-lost':
      return withCondition(state, event.target, event.purpose, event.value, editor);
    case 'fighter-joined':
      return withJoiner(state, event.actor, event.basis, event.value, editor);
    case 'step-started':
      return withStep(state, event.value, editor);
    case 'round-started':
      return withNextRound(state, editor);
    case 'step-ended':
      return withoutStep(state, editor);
    case 'combat-ended': {
      const kind = event.purpose as OutcomeKind;
      return withProgress(state, 0, false, { kind, winner: kind === 'win' ? event.value : null }, editor);
    }
    case 'hit-points-gained':
      return withHitPoints(state, event.target, event.value, editor);
    case 'shield-broken':
      return withCondition(state, event.target, SHIELD_BROKEN, 1, editor);
    case 'encounter-started':
      return withEncounter(state, event.value, editor);
    default:
      return state;
  }
}

export type Fold = typeof fold;

/** `fold` on copies. It is pure, and returns `state` itself for an event that changes nothing. */
export const reduce = (state: CombatState, event: CombatEvent): CombatState => fold(state, event, COPIER);

export type Reducer = typeof reduce;

/** `fold`, and the reducers for a system's own events. */
export function foldWith(slice: Slice): Fold {
  const own = new Map(Object.entries(slice));
  if (own.size === 0) return fold;
  return (state, event, editor) => {
    const changesOf = own.get(event.type);
    if (!changesOf) return fold(state, event, editor);
    const was = fighterAt(state, event.target);
    const changes = changesOf(event, (name) => counterOf(was, name));
    const next = editor.open(state);
    const now = editor.fighter(next, event.target);
    for (const name in changes) editor.setCounter(now, name, changes[name] as number);
    return next;
  };
}
