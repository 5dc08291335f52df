import type { EventType, LoggedEvent } from '../../../events/event.js';

const ATTACKS = new Set<EventType>(['attack-hit', 'attack-missed']);

/** These may name a foe, but do nothing to them. */
const PRELUDES = new Set<EventType>([
  'decision-made',
  'check-made',
  'modifier-applied',
  'rule-applied',
  'die-rolled',
]);

const BREAKS = new Set<EventType>(['round-started', 'step-started', 'step-ended', 'encounter-started']);

/**
 * The seq at which each blow has had its effect, in any system. A blow begins when a fighter does something to a foe,
 * and takes in all that is then told of that foe.
 */
export function blowsIn(
  events: readonly LoggedEvent[],
  isTold: (event: LoggedEvent) => boolean,
  sideOf: (id: number) => number | undefined,
): number[] {
  const ends: number[] = [];
  let open: LoggedEvent | undefined;
  for (const event of events) {
    const { type, actor, target, seq } = event;
    if (BREAKS.has(type)) open = undefined;
    if (!isTold(event) || PRELUDES.has(type)) continue;
    const [own, other] = [sideOf(actor), sideOf(target)];
    const isAtFoe = own !== undefined && other !== undefined && own !== other;
    const isAnother = isAtFoe && (ATTACKS.has(type) || type === open?.type || actor !== open?.actor);
    if (open?.target === target && !isAnother) ends[ends.length - 1] = seq;
    else if (isAtFoe) {
      open = event;
      ends.push(seq);
    }
  }
  return ends;
}
