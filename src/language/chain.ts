import type { Driver } from '../engine/driver.js';
import { Table } from '../engine/table.js';
import { combatEnded, nobody, ruleApplied, type Someone } from '../events/create.js';
import { CORE } from '../events/event.js';
import { MAX_FIRINGS, MAX_LAPS } from './limits.js';
import { RUNAWAY } from './logged.js';

const LAPS_A_FIRING = MAX_LAPS / MAX_FIRINGS;

/** Counts how often rules fire in a turn, and gives the combat up if they would go on for ever. It is no part of the state. */
export class Chain {
  /** By fighter, and the ids of those who have any. */
  private readonly laps: number[] = [];
  private readonly busy: number[] = [];
  private readonly late = new Set<Table>();

  /** @param interrupt Stops what is under way, to do this in its place. */
  constructor(
    private readonly driver: Driver,
    private readonly interrupt: (giveUp: () => void) => void,
  ) {}

  reset(): void {
    if (this.busy.length > 0) this.forget();
  }

  private forget(): void {
    for (let id = this.busy.pop(); id !== undefined; id = this.busy.pop()) this.laps[id] = 0;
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
    const total = (this.laps[fighter.id] ?? 0) + laps;
    if (total === laps) this.busy.push(fighter.id);
    this.laps[fighter.id] = total;
    if (total > MAX_LAPS / 2) this.late.add(table);
    if (total <= MAX_LAPS + LAPS_A_FIRING) return;
    this.interrupt(() => {
      for (const each of this.late) each.emit(ruleApplied(fighter, nobody, RUNAWAY));
      new Table(driver, CORE).emit(combatEnded('unresolved'));
      this.reset();
    });
  }
}
