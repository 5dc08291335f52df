import type { LoggedEvent } from '../../../events/event.js';
import { fighterAt } from '../../../reducers/selectors.js';
import { type CombatState, initialState } from '../../../reducers/state.js';
import { TURNED_BACK } from '../../../systems/d20/expedition/result.js';
import { reduceAny } from '../../../systems/replay.js';
import { readyAt } from '../joining.js';

/** One encounter of an expedition, with any rest that follows it. */
export interface Fight {
  /** Counts through the campaign, from 1. */
  readonly number: number;
  readonly expedition: number;
  readonly name: string;
  /** The seqs of its first event, of the last that brings anyone in, and of its last. */
  readonly first: number;
  readonly ready: number;
  readonly last: number;
  /** The ids of those who are in it. */
  readonly party: readonly number[];
  readonly foes: readonly number[];
  /** The ids of all who joined with them, be they fallen by now or still to be met. */
  readonly mustered: readonly number[];
  /** The state when they are all in. */
  readonly start: CombatState;
  /** The state that it leaves, before any who have won it turn for home. */
  readonly end: CombatState;
  readonly rounds: number;
  /** For the party. Null if the log stops first. */
  readonly result: 'won' | 'lost' | 'drawn' | 'unresolved' | null;
}

type Span = Pick<Fight, 'first' | 'last'> & { readonly encounter: number };

/** The first follows the planning, and each lasts until it ends or the next starts. */
function spansOf(log: readonly LoggedEvent[]): Span[] {
  const spans: Span[] = [];
  let open: Omit<Span, 'last'> | undefined;
  const close = (last: number): void => {
    if (open && open.first <= last) spans.push({ ...open, last });
    open = undefined;
  };
  for (const { type, seq, value } of log) {
    if (type === 'encounter-planned') open = { first: seq + 1, encounter: 0 };
    else if (type === 'fight-ended') close(seq);
    else if (type === 'encounter-started') {
      close(seq - 1);
      open = { first: seq, encounter: value };
    }
  }
  close(log.length - 1);
  return spans;
}

const turnsBack = ({ type, purpose }: LoggedEvent): boolean =>
  type === 'counter-set' && purpose === TURNED_BACK;

function resultOf(events: readonly LoggedEvent[], next: LoggedEvent | undefined): Fight['result'] {
  const { type, purpose, value } = events.at(-1) as LoggedEvent;
  if (type !== 'fight-ended') return next ? 'won' : null;
  if (purpose === 'win') return value === 0 ? 'won' : 'lost';
  if (purpose === 'unresolved') return purpose;
  return events.some(turnsBack) ? 'won' : 'drawn';
}

const joining = (events: readonly LoggedEvent[], side: number): number[] =>
  events.flatMap(({ type, actor, basis }) => (type === 'fighter-joined' && basis === side ? [actor] : []));

/** All of an expedition may join in its first fight, or each fight's own in that. */
function findFights(log: readonly LoggedEvent[]): Fight[] {
  let [state, folded] = [initialState, 0];
  let plan: LoggedEvent[] = [];
  const stateAt = (seq: number): CombatState => {
    for (; folded <= seq; folded++) {
      const event = log[folded] as LoggedEvent;
      state = reduceAny(state, event);
      if (event.type === 'encounter-planned') plan = [...plan.slice(0, event.value), event];
    }
    return state;
  };
  let [party, ahead, mustered]: [number[], number[], number[]] = [[], [], []];
  return spansOf(log).map(({ first, last, encounter }, index): Fight => {
    const events = log.slice(first, last + 1);
    const ready = readyAt(events);
    const start = stateAt(ready);
    const end = stateAt(Math.max(ready, events.find(turnsBack)?.seq ?? last));
    const joined = joining(events, 0);
    if (joined.length > 0 || encounter === 0) {
      [party, ahead] = [joined, joining(events, 1).sort((a, b) => a - b)];
      mustered = [...party, ...ahead];
    }
    party = party.filter((id) => !['dead', 'fled'].includes(fighterAt(start, id).status));
    const { purpose: name, basis: size } = plan[encounter] as LoggedEvent;
    return {
      ...{ number: index + 1, expedition: start.field.ledger?.expedition ?? 0, name, first, ready, last },
      ...{ party, foes: ahead.splice(0, size), mustered, start, end },
      rounds: end.round - start.round,
      result: resultOf(events, log[last + 1]),
    };
  });
}

const known = new WeakMap<readonly LoggedEvent[], readonly Fight[]>();

/** The fights in a campaign's log, which is folded once however often they are asked for. */
export function fightsOf(log: readonly LoggedEvent[]): readonly Fight[] {
  const fights = known.get(log) ?? findFights(log);
  known.set(log, fights);
  return fights;
}
