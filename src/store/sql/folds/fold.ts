import type { Scenario } from '../../../engine/scenario.js';
import type { StoredEvent } from '../../../events/arrow-decode.js';
import type { ColumnType, NamedColumn } from '../../../events/arrow-schema.js';
import { NOBODY, type LoggedEvent } from '../../../events/event.js';

export type Cell = number | string | null;

/** Rows that come of following each combat's events in order, which SQL could do only by copying the reducers. */
export interface Fold<Item> {
  /** They follow `combat`, and include `seq`. */
  readonly columns: Readonly<Record<string, readonly [ColumnType, (item: Item) => Cell]>>;
  /** Gives the way to begin a combat, which gives what hears its events. */
  follower(scenario: Scenario, emit: (item: Item) => void): () => (event: LoggedEvent) => void;
}

const someone = (id: number): number | null => (id === NOBODY ? null : id);

/** Columns of `events`, for a fold whose rows each stand for one. */
export const EVENT_COLUMNS: Fold<{ readonly event: LoggedEvent }>['columns'] = {
  seq: ['uint32', ({ event }) => event.seq],
  round: ['int32', ({ event }) => event.round],
  rule: ['text', ({ event }) => event.rule],
  actor: ['int32', ({ event }) => someone(event.actor)],
  target: ['int32', ({ event }) => someone(event.target)],
  type: ['text', ({ event }) => event.type],
  purpose: ['text', ({ event }) => event.purpose || null],
};

/** Text inside text that DuckDB will cast to a struct or a map. It is not JSON, which a browser's DuckDB cannot read. */
export const nested = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

/** A fold as a table, whatever its items are. */
export interface FoldedTable {
  readonly columns: readonly NamedColumn[];
  /** Gives what hears a log, combat after combat. Each row hands a cell to each taker, and no other column is read. */
  follow(scenario: Scenario, takers: readonly Taker[]): (event: StoredEvent) => void;
}

export interface Taker {
  /** The column's place in the table. */
  readonly position: number;
  readonly take: (cell: Cell) => void;
}

export function tableOf<Item>(fold: Fold<Item>): FoldedTable {
  const own = Object.entries(fold.columns).map(([name, [type]]) => ({ name, type, nullable: true }));
  return {
    columns: [{ name: 'combat', type: 'uint32', nullable: false }, ...own],
    follow(scenario, takers) {
      let combat = -1;
      const readers = [() => combat, ...Object.values(fold.columns).map(([, read]) => read)];
      const wanted = takers.map(({ position, take }) => ({ read: readers[position], take }));
      const begin = fold.follower(scenario, (item) => {
        for (const { read, take } of wanted) take(read?.(item) ?? null);
      });
      let hear = begin();
      return (event) => {
        if (event.combat !== combat) [combat, hear] = [event.combat, begin()];
        hear(event);
      };
    },
  };
}
