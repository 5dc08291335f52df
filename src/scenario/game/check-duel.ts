import type { Place } from '../place.js';
import type { WrittenSide } from './cast.js';
import type { Draft } from './draft.js';

/** The presets whose turn settles a round between two, and what to do about any more. */
const DUELS: ReadonlyMap<string | undefined, string> = new Map([
  [
    'odds',
    'In the game odds each of two sides is one unit. Give it all the men as its strength, in place of several units or a count.',
  ],
  ['delve', 'The game delve is a duel: one hero on the first side, and one monster on the second.'],
]);

/** Refuses a third fighter in such a preset, or in a game that extends it and keeps its turn. */
export function checkDuel(preset: string | undefined, draft: Draft, sides: readonly WrittenSide[]): void {
  const message = DUELS.get(preset);
  if (message === undefined || !draft.placeOf('turn')?.origin.borrowed) return;
  const extras = sides.map(({ fighters: [first, second] }, side): Place | undefined => {
    if (side > 1) return first?.place;
    return (first?.values.count ?? 1) > 1 ? first?.places['count'] : second?.place;
  });
  for (const place of extras.slice(0, 3)) place?.refuse(message);
}
