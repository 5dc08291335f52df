import { lowestBit } from '../base/bits.js';
import type { LiveState } from './live-state.js';
import { standingAt } from './selectors.js';
import type { CombatState, FighterState } from './state.js';

/** Of some fighters who can be attacked: how many there are, and the fewest hit points with the place of the first to have them. */
interface Weakest {
  /** It is the same for as long as they are. */
  version: unknown;
  count: number;
  hp: number;
  place: number;
}

/** `standing` has a bit for each of the chunk who counts. Sums stand in for tests whose answers a processor could not guess. */
function scan(chunk: readonly FighterState[], standing: number, side: number, known: Weakest): void {
  let count = 0;
  let hp = 0;
  let place = 0;
  for (let left = standing; left !== 0; left &= (left - 1) | 0) {
    const each = chunk[lowestBit(left)] as FighterState;
    if (each.side === side) continue;
    const isWeaker = +(count === 0) | +(each.hp < hp);
    hp += Math.imul(isWeaker, each.hp - hp);
    place += Math.imul(isWeaker, count - place);
    count++;
  }
  known.count = count;
  known.hp = hp;
  known.place = place;
}

/**
 * Makes a selector for the place, among a side's standing foes, of the first with the fewest hit points.
 * It looks again only at the chunks that changed since it was last asked, so that a pick does not scan an army.
 */
export function weakestFoeSelector(
  side: number,
  post: string | undefined,
  live?: LiveState,
): (state: CombatState) => number {
  const seen: Weakest[] = [];
  return (state) => {
    const { fighters } = state;
    const { bits } = standingAt(state, post);
    let before = 0;
    let fewest = 0;
    let place = 0;
    for (let index = 0; index < fighters.length; index++) {
      const chunk = fighters[index] as readonly FighterState[];
      const version = live ? live.chunkVersions[index] : chunk;
      const known = (seen[index] ??= { version: undefined, count: 0, hp: 0, place: 0 });
      if (known.version !== version) scan(chunk, bits[index] ?? 0, side, known);
      known.version = version;
      if (known.count > 0 && (before === 0 || known.hp < fewest)) {
        fewest = known.hp;
        place = before + known.place;
      }
      before += known.count;
    }
    return place;
  };
}
