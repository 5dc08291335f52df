import type { Driver } from '../engine/driver.js';
import { Table } from '../engine/table.js';
import { combatEnded, nobody, ruleApplied, type Someone } from '../events/create.js';
import { CORE, NOBODY } from '../events/event.js';
import { MAX_FIRINGS, MAX_LAPS } from './limits.js';
import { RUNAWAY } from './logged.js';

export const LAPS_A_FIRING = MAX_LAPS / MAX_FIRINGS;

/** Counts how often rules fire in a turn, and gives the combat up if they would go on for ever. It is no part of the state. */
export class Chain {
  /** Those of the first fighter to have any, who is most often the only one, and those of the others by id. */
  private first = NOBODY;
  private laps = 0;
  private readonly others: number[] = [];
  private readonly busy: number[] = [];
  private readonly late = new Set<Table>();

  /** @param interrupt Stops what is under way, to do this in its place. */
  constructor(
    private readonly driver: Driver,
    private readonly interrupt: (giveUp: () => void) => void,
  ) {}

  reset(): void {
    if (this.laps > 0) this.forget();
  }

  private forget(): void {
    this.laps = 0;
    while (this.busy.length > 0) this.others[this.busy.pop() as number] = 0;
    if (this.late.size > 0) this.late.clear();
  }

  fired(fighter: Someone, table: Table): void {
    this.lapped(fighter, table, LAPS_A_FIRING);
  }

  lapped(fighter: Someone, table: Table, laps = 1): void {
    const { driver } = this;
    driver.hasLooked = true;
    if (!driver.playsInOrder) {
      driver.lapped(laps);
      return;
    }
    if (this.laps === 0) this.first = fighter.id;
    const total = fighter.id === this.first ? (this.laps += laps) : this.addToOther(fighter, laps);
    if (total > MAX_LAPS / 2) this.nearLimit(fighter, table, total);
  }

  private addToOther({ id }: Someone, laps: number): number {
    const total = (this.others[id] ?? 0) + laps;
    if (total === laps) this.busy.push(id);
    return (this.others[id] = total);
  }

  private nearLimit(fighter: Someone, table: Table, total: number): void {
    const { driver } = this;
    this.late.add(table);
    if (total <= MAX_LAPS + LAPS_A_FIRING) return;
    this.interrupt(() => {
      for (const each of this.late) each.emit(ruleApplied(fighter, nobody, RUNAWAY));
      new Table(driver, CORE).emit(combatEnded('unresolved'));
      this.reset();
    });
  }
}
