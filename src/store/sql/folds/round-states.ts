import type { Member, Scenario } from '../../../engine/scenario.js';
import { initialState, type CombatState, type FighterState, type Marks } from '../../../reducers/state.js';
import { isCampaign } from '../../../systems/campaign/campaign.js';
import { Cast } from '../../../systems/campaign/cast.js';
import { hasHitPoints, systemOf } from '../../../systems/index.js';
import { reduceAny } from '../../../systems/replay.js';
import { nested, type Fold } from './fold.js';

interface RoundState {
  readonly round: number;
  readonly seq: number;
  readonly id: number;
  readonly fighter: FighterState;
  readonly hp: number | null;
  readonly scores: () => Marks | undefined;
}

/** In a campaign, the party's sheets change with their levels and gear. */
function sheetFinder(scenario: Scenario): (id: number, state: CombatState) => Member {
  const cast = isCampaign(scenario) ? new Cast(scenario, systemOf(scenario).careers) : undefined;
  return (id, { field }) => {
    const career = field.ledger?.careers[id];
    return (
      cast && career ? cast.scenario.fighters[cast.roleOf(id, career)] : scenario.fighters[id]
    ) as Member;
  };
}

function mapText(marks: Marks | undefined): string | null {
  if (!marks) return null;
  const entries = Object.entries(marks).map(([name, value]) => `${nested(name)}=${value}`);
  return `{${entries.join(',')}}`;
}

/** Each fighter as the reducers leave them at the end of each round. */
export const ROUND_STATES: Fold<RoundState> = {
  columns: {
    round: ['int32', ({ round }) => round],
    seq: ['uint32', ({ seq }) => seq],
    fighter: ['int32', ({ id }) => id],
    status: ['text', ({ fighter }) => fighter.status],
    hp: ['int32', ({ hp }) => hp],
    conditions: ['text', ({ fighter }) => mapText(fighter.conditions)],
    scores: ['text', ({ scores }) => mapText(scores())],
    counters: ['text', ({ fighter }) => mapText(fighter.counters)],
  },
  follower(scenario, emit) {
    const [system, sheetOf] = [systemOf(scenario), sheetFinder(scenario)];
    const [hasHp, hasAbsentees] = [hasHitPoints(scenario), isCampaign(scenario)];
    return () => {
      let [state, told] = [initialState, -1];
      const endRound = (seq: number): void => {
        const now = state;
        // What comes between two fights bears the number of a round that is already over.
        if (now.round <= told) return;
        told = now.round;
        now.fighters.flat().forEach((fighter, id) => {
          if (hasAbsentees && fighter.status === 'waiting') return;
          const scores = (): Marks | undefined => system.scores?.(fighter, sheetOf(id, now));
          emit({ round: now.round, seq, id, fighter, hp: hasHp ? fighter.hp : null, scores });
        });
      };
      return (event) => {
        const { type, seq } = event;
        if (type === 'round-started' || type === 'encounter-started') endRound(seq - 1);
        state = reduceAny(state, event);
        if (type === 'fight-ended' || type === 'combat-ended') endRound(seq);
      };
    };
  },
};
