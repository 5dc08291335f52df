import type { Scenario } from '../../engine/scenario.js';
import { byColumn, type ByColumn, type ColumnBuffer, type TableBuffer } from '../../events/arrow-buffer.js';
import { fighterAt } from '../../reducers/selectors.js';
import type { CombatState } from '../../reducers/state.js';
import { hasHitPoints } from '../../systems/index.js';

/** Puts each `fateRow` straight into its columns, which must have their full widths. Making the rows takes far longer. */
export class FateRecorder {
  private readonly fighters: number;
  private readonly hasHitPoints: boolean;
  private readonly columns: ByColumn<'fates', ColumnBuffer>;

  constructor(
    scenario: Scenario,
    private readonly buffer: TableBuffer<'fates'>,
  ) {
    this.fighters = scenario.fighters.length;
    this.hasHitPoints = hasHitPoints(scenario);
    this.columns = byColumn(buffer.columns, (column) => column);
  }

  record(combat: number, last: CombatState): void {
    const { buffer, columns } = this;
    for (let id = 0; id < this.fighters; id++) {
      const { status, hp } = fighterAt(last, id);
      const row = buffer.addRow();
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
    this.buffer.flush();
  }
}
