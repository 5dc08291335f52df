import type { Slice } from '../../reducers/slice.js';
import { playedAs } from '../game/system.js';

/** The events of the system `odds`, and what their fields hold. */
const ODDS_EVENTS = {
  'unit-mustered': 'target takes the field with value men, at morale grade basis.',
  'odds-reckoned':
    'actor, whose force is no smaller, will roll value dice against the basis dice of target. purpose is sure if actor cannot lose the round.',
  'clash-decided':
    'actor kept a die of value, and target one of basis. purpose is won if actor won the round, and otherwise tied.',
  'men-lost': 'target loses value men to actor; purpose is fighting, retreat or surrender.',
  'grade-changed': "target's morale grade changes by value, to basis.",
  'force-divided': "target's force is divided by value in the next round. With 1 it is whole again.",
} as const;

const MEN = 'men';
const GRADE = 'grade';
const CAPTURED = 'captured';
/** What the unit's force is divided by in the coming round. It is absent while the force is whole. */
const DIVISOR = 'force-divisor';

const oddsSlice: Slice = {
  'unit-mustered': ({ value, basis }) => ({ [MEN]: value, [GRADE]: basis }),
  'men-lost': ({ value, purpose }, counter) => ({
    [MEN]: counter(MEN) - value,
    [CAPTURED]: counter(CAPTURED) + (purpose === 'surrender' ? value : 0),
  }),
  'grade-changed': ({ basis }) => ({ [GRADE]: basis }),
  'force-divided': ({ value }) => ({ [DIVISOR]: value > 1 ? value : 0 }),
};

declare module '../../events/event.js' {
  interface EventTypes {
    readonly odds: keyof typeof ODDS_EVENTS;
  }
}

/** games/odds.yaml plays it. Its events keep their reducers, since a stored log may have nothing else to change the state. */
export const odds = playedAs({
  id: 'odds',
  symmetric: true,
  events: ODDS_EVENTS,
  reducers: oddsSlice,
});
