import type { Scenario } from '../../engine/scenario.js';
import { byColumn, type ByColumn, type ColumnBuffer, type TableBuffer } from '../../events/arrow-buffer.js';
import type { Row } from '../../events/arrow-schema.js';
import { fighterAt } from '../../reducers/selectors.js';
import type { CombatState } from '../../reducers/state.js';
import { hasHitPoints } from '../../systems/index.js';

/**
 * Puts the rows that every combat has straight into their columns, which must have their full widths. A store that
 * meets one kind of array is several times quicker than `append`.
 */
export class EndingRecorder {
  private readonly fighters: number;
  private readonly hasHitPoints: boolean;
  private readonly ofCombats: ByColumn<'combats', ColumnBuffer>;
  private readonly ofFates: ByColumn<'fates', ColumnBuffer>;

  constructor(
    scenario: Scenario,
    private readonly combats: TableBuffer<'combats'>,
    private readonly fates: TableBuffer<'fates'>,
  ) {
    this.fighters = scenario.fighters.length;
    this.hasHitPoints = hasHitPoints(scenario);
    this.ofCombats = byColumn(combats.columns, (column) => column);
    this.ofFates = byColumn(fates.columns, (column) => column);
  }

  recordCombat(cells: Row<'combats'>): void {
    const { combat, winner, outcome, rounds, events, expedition } = cells;
    const columns = this.ofCombats;
    if (expedition !== null || winner === null || rounds > columns.rounds.width.most) {
      this.combats.append(cells);
      return;
    }
    const row = this.combats.addRow();
    columns.combat.values[row] = combat;
    columns.winner.values[row] = columns.winner.indexOf(winner);
    columns.winner.markPresent(row);
    columns.outcome.values[row] = columns.outcome.indexOf(outcome);
    columns.rounds.values[row] = rounds;
    if (events === null) return;
    columns.events.values[row] = events;
    columns.events.markPresent(row);
  }

  /** The `fateRow` of each fighter. */
  recordFates(combat: number, last: CombatState): void {
    const columns = this.ofFates;
    for (let id = 0; id < this.fighters; id++) {
      const { status, hp } = fighterAt(last, id);
      const row = this.fates.addRow();
      columns.combat.values[row] = combat;
      columns.fighter.values[row] = id;
      columns.status.values[row] = columns.status.indexOf(status);
      if (!this.hasHitPoints) continue;
      if ((hp | 0) !== hp) columns.hp.makeRoomFor(hp);
      columns.hp.values[row] = hp;
      columns.hp.markPresent(row);
    }
  }

  flush(): void {
    this.combats.flush();
    this.fates.flush();
  }
}
