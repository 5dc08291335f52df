import type { CombatEvent, OutcomeKind } from '../events/event.js';
import { withItem } from './chunked.js';
import { fighter, joinedFighter } from './fighter.js';
import { fighterAt } from './selectors.js';
import { standing } from './standing.js';
import type { CombatState, FighterState } from './state.js';

function withFighter(state: CombatState, id: number, next: FighterState): CombatState {
  return {
    round: state.round,
    fighters: withItem(state.fighters, id, next),
    beforeStep: state.beforeStep,
    standing: standing(state.standing, id, next),
    outcome: state.outcome,
  };
}

function withProgress(
  state: CombatState,
  round: number,
  beforeStep: CombatState['beforeStep'],
  outcome: CombatState['outcome'],
): CombatState {
  return { round, fighters: state.fighters, beforeStep, standing: state.standing, outcome };
}

/** The only way that state changes. It is pure, knows no rule, and returns `state` itself if nothing changed. */
export function reduce(state: CombatState, event: CombatEvent): CombatState {
  switch (event.type) {
    case 'step-started':
      return event.value > 1 ? withProgress(state, state.round, state.fighters, null) : state;
    case 'round-started':
      return withProgress(state, state.round + 1, null, null);
    case 'step-ended':
      return withProgress(state, state.round, null, null);
    case 'fighter-joined':
      return withFighter(state, event.actor, joinedFighter(event));
    case 'hit-points-lost':
    case 'status-changed':
    case 'hit-points-gained':
    case 'shield-broken':
    case 'condition-gained':
    case 'condition-lost':
    case 'counter-set':
      return withFighter(state, event.target, fighter(fighterAt(state, event.target), event));
    case 'combat-ended': {
      const kind = event.purpose as OutcomeKind;
      return withProgress(state, state.round, null, { kind, winner: kind === 'win' ? event.value : null });
    }
    default:
      return state;
  }
}
