import type { Slice } from '../../reducers/slice.js';
import { playedAs } from '../game/system.js';

/** The events of the system `delve`, and what their fields hold. */
const DELVE_EVENTS = {
  'monster-struck-back': 'actor strikes at target, who rolled value; purpose is the harm done, or none.',
  'treasure-dropped': 'target drops value treasures, and has basis left.',
  'turns-lost': 'target loses value turns of the board game, and their tally stands at basis.',
  'hero-retreated':
    'target retreats from actor. value is 1 if that uses up one of a limited number of attempts.',
} as const;

const DROPPED = 'treasure-dropped';
const TURNS_LOST = 'turns-lost';
const ATTEMPTS_USED = 'attempts-used';

const delveSlice: Slice = {
  'treasure-dropped': ({ value }, counter) => ({ [DROPPED]: counter(DROPPED) + value }),
  'turns-lost': ({ basis }) => ({ [TURNS_LOST]: basis }),
  'hero-retreated': ({ value }, counter) => ({ [ATTEMPTS_USED]: counter(ATTEMPTS_USED) + value }),
};

declare module '../../events/event.js' {
  interface EventTypes {
    readonly delve: keyof typeof DELVE_EVENTS;
  }
}

/** games/delve.yaml plays it. Its events keep their reducers, since a stored log may have nothing else to change the state. */
export const delve = playedAs({
  id: 'delve',
  symmetric: false,
  events: DELVE_EVENTS,
  reducers: delveSlice,
});
