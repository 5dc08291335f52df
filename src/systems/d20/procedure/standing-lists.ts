import { lowestBit } from '../../../base/bits.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';

/** Lists those who are standing. A batch keeps its lists until someone's status changes. */
export class StandingLists {
  private stood: readonly Combatant[] = [];
  private stoodBySide: readonly (readonly Combatant[])[] | undefined = undefined;
  private stoodAt = -1;

  constructor(private readonly arena: Arena) {}

  /** Everyone who is standing. The index spares a guess at each one's status. */
  all(): readonly Combatant[] {
    const { fighters, driver } = this.arena;
    const { bits, total } = driver.state.standing;
    if (total === fighters.length) return fighters;
    const version = driver.live?.statusVersion;
    if (version === this.stoodAt) return this.stood;
    const found = new Array<Combatant>(total);
    for (let index = 0, place = 0; place < total; index++)
      for (let word = bits[index] ?? 0; word !== 0; word &= (word - 1) | 0)
        found[place++] = fighters[(index << 5) | lowestBit(word)] as Combatant;
    if (version === undefined) return found;
    this.stoodAt = version;
    this.stoodBySide = undefined;
    return (this.stood = found);
  }

  /** Cuts that list into the sides that have anyone in it. */
  bySide(standing: readonly Combatant[]): readonly (readonly Combatant[])[] {
    if (standing === this.arena.fighters) return this.arena.sides;
    return standing === this.stood ? (this.stoodBySide ??= this.cut(standing)) : this.cut(standing);
  }

  private cut(standing: readonly Combatant[]): readonly (readonly Combatant[])[] {
    const { sides: count, bySide } = this.arena.driver.state.standing;
    const sides = new Array<readonly Combatant[]>(count);
    for (let side = 0, place = 0, first = 0; place < count; side++) {
      const size = bySide[side] ?? 0;
      const company = this.arena.sides[side] as readonly Combatant[];
      if (size > 0) sides[place++] = size === company.length ? company : standing.slice(first, first + size);
      first += size;
    }
    return sides;
  }
}
