import { Stop, stopInCombat } from '../../base/failure.js';
import { count } from '../../base/numbers.js';
import { rangePlayer } from '../../batch/shard-player.js';
import { TableBuffer } from '../../events/arrow-buffer.js';
import { decodeEvents, type TableData } from '../../events/arrow-decode.js';
import type { TableName } from '../../events/arrow-schema.js';
import { loadSimulator } from '../../load/plugins/load-plugins.js';
import type { ShardTable } from '../../store/run/manifest.js';
import type { Cell, FoldedTable } from '../../store/sql/folds/fold.js';
import { rowsEach } from '../../store/tables/campaign-rows.js';
import { RowRecorder } from '../../store/tables/row-recorder.js';
import { fighterRows } from '../../store/tables/rows.js';
import { ownMeasuresOf } from '../../summary/own-measures.js';
import type { Batch } from '../worker/tasks/odds.js';
import { MOST_EVENTS, MOST_TABLE_ROWS } from './limits.js';
import { pieceOf, piecesOf } from './pieces.js';

const ROWS_A_BUFFER = 2 ** 16;
const STEPS_OF_PROGRESS = 200;

const NO_LOG =
  `The first combat alone has more than ${count(MOST_EVENTS)} events, which is the most that a browser keeps. ` +
  'Ask about combats, fates, measures, fighters, sheets or rules, or try a smaller fight.';

const tooManyRows = (table: string): Stop =>
  new Stop(
    'too-large',
    `The table ${table} would have more than ${count(MOST_TABLE_ROWS)} rows, which is the most that a browser keeps. ` +
      'Under Odds, play it fewer times.',
  );

class Full extends Error {}

/** How many of the first combats have no more events between them than are kept. */
function combatsThatFit({ scenario, seed, combats }: Batch): number {
  const simulate = loadSimulator(scenario, seed, []);
  let events = 0;
  const counter = {
    record(): void {
      if (++events > MOST_EVENTS) throw new Full();
    },
  };
  for (let combat = 0; combat < combats; combat++) {
    try {
      simulate(combat, counter);
    } catch (error) {
      if (error instanceof Full) return combat;
      throw stopInCombat(error, combat, seed);
    }
  }
  return combats;
}

/** A batch played again from its seed, as far as is needed for the tables that are asked of it. */
export class Replay {
  private logged: number | undefined;
  private played = 0;
  private readonly held = new Map<TableName, TableData[]>();
  private player: { readonly rows: RowRecorder; readonly play: ReturnType<typeof rangePlayer> } | undefined;

  constructor(private readonly batch: Batch) {}

  get loggedCombats(): number {
    return (this.logged ??= combatsThatFit(this.batch));
  }

  table(table: TableName, onProgress: (share: number) => void): readonly TableData[] {
    const { scenario, combats } = this.batch;
    if (table === 'fighters') {
      const buffer = new TableBuffer(table, scenario.fighters.length, () => undefined);
      for (const row of fighterRows(scenario)) buffer.append(row);
      return [pieceOf(buffer.columns, buffer.rows)];
    }
    if (!this.fits(table)) throw tooManyRows(table);
    if (table === 'events' && this.loggedCombats === 0) throw new Stop('too-large', NO_LOG);
    this.playUpTo(table === 'events' ? this.loggedCombats : combats, onProgress);
    return this.held.get(table) ?? [];
  }

  /** @param name That of the table which users know it by. */
  fold(name: string, fold: FoldedTable, onProgress: (share: number) => void): TableData[] {
    const log = this.table('events', () => undefined);
    const cells = fold.columns.map((): Cell[] => []);
    const takers = cells.map((column, position) => ({
      position,
      take: (cell: Cell) => void column.push(cell),
    }));
    const hear = fold.follow(this.batch.scenario, takers);
    const pieces: TableData[] = [];
    let rows = 0;
    for (const [index, piece] of log.entries()) {
      const events = decodeEvents(piece);
      for (let row = 0; row < events.rows; row++) {
        hear(events.at(row));
        if (rows + (cells[0]?.length ?? 0) > MOST_TABLE_ROWS) throw tooManyRows(name);
      }
      rows += cells[0]?.length ?? 0;
      pieces.push(...piecesOf(fold.columns, cells));
      for (const column of cells) column.length = 0;
      onProgress((index + 1) / log.length);
    }
    return pieces;
  }

  private fits(table: ShardTable): boolean {
    const { scenario, combats } = this.batch;
    const each: Record<ShardTable, number> = {
      // The log has its own limit.
      events: 0,
      combats: 1,
      fates: scenario.fighters.length,
      measures: ownMeasuresOf(scenario).length,
      downtimes: rowsEach(scenario, 'downtimes'),
      levels: rowsEach(scenario, 'levels'),
    };
    return each[table] * combats <= MOST_TABLE_ROWS;
  }

  private bufferFor<Table extends ShardTable>(table: Table): TableBuffer<Table> {
    const pieces: TableData[] = [];
    this.held.set(table, pieces);
    return new TableBuffer(table, ROWS_A_BUFFER, (columns, rows) => {
      if (this.fits(table)) pieces.push(pieceOf(columns, rows));
    });
  }

  private playUpTo(end: number, onProgress: (share: number) => void): void {
    if (this.played >= end) return;
    let { player } = this;
    if (!player) {
      const rows = new RowRecorder(this.batch.scenario, this.loggedCombats, (table) => this.bufferFor(table));
      player = { rows, play: rangePlayer({ ...this.batch, plugins: [] }, rows) };
    }
    const step = Math.ceil(end / STEPS_OF_PROGRESS);
    let first = this.played;
    // A player that has thrown must not be used again, so the next question would begin afresh.
    [this.player, this.played] = [undefined, 0];
    for (; first < end; first += step) {
      onProgress(first / end);
      player.play({ first, count: Math.min(step, end - first) });
    }
    player.rows.flush();
    [this.player, this.played] = [player, end];
  }
}
